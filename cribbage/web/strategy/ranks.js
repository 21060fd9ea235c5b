// Sets of ranks, by which hands are counted in bulk: suits matter only to a flush and his nobs.

import { RANKS } from "crib/engine/cards";
import { pointsOf } from "crib/engine/score";
import { scoreRanks } from "crib/engine/show";

/** @import { Card } from "crib/engine/cards" */
/** @import { Points } from "crib/data" */

/** @type {WeakMap<Points, Map<string, number>>} */
const TABLES = new WeakMap();

/** Points for fifteens, pairs and runs, worked out once. @param {string} ranks @param {Points} points */
export function rankPoints(ranks, points) {
  const table = TABLES.get(points) ?? new Map();
  const inOrder = [...ranks].sort();
  const key = inOrder.join("");
  if (!table.has(key)) TABLES.set(points, table.set(key, pointsOf(scoreRanks(inOrder, points))));
  return Number(table.get(key));
}

/** The ways to choose k of n. @param {number} n @param {number} k @returns {number} */
export const comb = (n, k) => (k ? (comb(n - 1, k - 1) * n) / k : 1);

/** @param {Card[]} cards */
export const ranksOf = (cards) => cards.map((card) => card[0]).join("");

/** Each set of `size` ranks, with the ways to draw it. @param {Card[]} cards @param {number} size */
export function rankSets(cards, size) {
  let sets = [{ ranks: "", ways: 1 }];
  for (const rank of RANKS) {
    const left = cards.filter((card) => card[0] === rank).length;
    sets = sets.flatMap(({ ranks, ways }) =>
      Array.from({ length: Math.min(left, size - ranks.length) + 1 }, (_, more) => ({
        ranks: ranks + rank.repeat(more),
        ways: ways * comb(left, more),
      })),
    );
  }
  return sets.filter(({ ranks }) => ranks.length === size);
}
