// Sets of ranks, by which hands are counted in bulk: suits matter only to a flush and his nobs.
// A rank's number runs from 1 for an ace to 13 for a king.

import { cardValue, RANKS, rankOf } from "crib/engine/cards";

/** @import { Card } from "crib/engine/cards" */
/** @import { Points } from "crib/data" */
/** @typedef {{ranks: number[], ways: number}} RankSet */

export const EVERY_RANK = [...RANKS].map(rankOf);
export const JACK = rankOf("J");
/** What each rank adds to a count. */
export const VALUES = [0, ...[...RANKS].map(cardValue)];

/** The ways to choose k of n. @param {number} n @param {number} k @returns {number} */
export const comb = (n, k) => (k ? (comb(n - 1, k - 1) * n) / k : 1);

/** @param {Card[]} cards */
export const ranksOf = (cards) => cards.map((card) => card[0]).join("");
/** @param {Card[]} cards */
export const rankNumbers = (cards) => cards.map(rankOf);

/** With one card of that rank taken out. @param {number[]} ranks @param {number} rank */
export function less(ranks, rank) {
  const rest = ranks.slice(1);
  for (let place = 0; ranks[place] !== rank; place++) rest[place] = ranks[place];
  return rest;
}

/** How many there are of each rank, with a 0 at each end. @param {number[]} ranks */
export function tally(ranks) {
  const counts = Array(RANKS.length + 2).fill(0);
  for (const rank of ranks) counts[rank] += 1;
  return counts;
}

/**
 * Each set of `size` ranks, lowest first, with the ways to draw it from the cards.
 * @param {Card[]} cards @param {number} size
 */
export function rankSets(cards, size) {
  const left = tally(rankNumbers(cards));
  /** @type {RankSet[]} */
  const sets = [];
  /** @param {number[]} ranks @param {number} ways @param {number} alike how many of its last rank */
  function grow(ranks, ways, alike) {
    if (ranks.length === size) {
      sets.push({ ranks, ways });
      return;
    }
    const last = ranks.at(-1);
    for (let rank = last ?? 1; rank <= RANKS.length; rank++) {
      const drawn = rank === last ? alike : 0;
      const more = left[rank] - drawn;
      if (more) grow(ranks.concat(rank), (ways * more) / (drawn + 1), drawn + 1);
    }
  }
  grow([], 1, 0);
  return sets;
}

/** @type {WeakMap<Points, Map<number, number[]>>} */
const COUNTED = new WeakMap();
// No rank is held five times, so the sum of these tells one set from another.
const KEYS = [0, ...EVERY_RANK.map((rank) => 5 ** (rank - 1))];

/**
 * A hand's fifteens, pairs and runs with a starter of each rank, worked out once.
 * @param {number[]} ranks @param {Points} points
 */
export function pointsByStarter(ranks, points) {
  let key = 0;
  for (let place = 0; place < ranks.length; place++) key += KEYS[ranks[place]];
  const known = COUNTED.get(points)?.get(key);
  if (known) return known;
  const byStarter = countByStarter(ranks, points);
  COUNTED.set(points, (COUNTED.get(points) ?? new Map()).set(key, byStarter));
  return byStarter;
}

/** The fifteens, pairs and runs in ranks such as "55J". @param {string} ranks @param {Points} points */
export function rankPoints(ranks, points) {
  const [starter = 0, ...hand] = rankNumbers([...ranks]);
  return pointsByStarter(hand, points)[starter];
}

/** @param {number[]} ranks @param {Points} points */
function countByStarter(ranks, points) {
  const waysToMake = Array(16).fill(0);
  waysToMake[0] = 1;
  const held = tally([]);
  let pairs = 0;
  for (const rank of ranks) {
    pairs += held[rank];
    held[rank] += 1;
    for (let total = 15; total >= VALUES[rank]; total--) {
      waysToMake[total] += waysToMake[total - VALUES[rank]];
    }
  }
  const runsInHand = inRuns(held);
  const byStarter = Array(VALUES.length).fill(0);
  for (let starter = 1; starter < VALUES.length; starter++) {
    const fifteens = waysToMake[15] + waysToMake[15 - VALUES[starter]];
    const paired = pairs + held[starter];
    held[starter] += 1;
    const runs = held[starter - 1] || held[starter + 1] ? inRuns(held) : runsInHand;
    held[starter] -= 1;
    byStarter[starter] = fifteens * points.fifteen + paired * points.pair + runs * points.run;
  }
  return byStarter;
}

/** The cards in every run, added up. @param {number[]} held a tally */
function inRuns(held) {
  let cards = 0;
  let length = 0;
  let runs = 1;
  for (let rank = 1; rank < held.length; rank++) {
    if (held[rank]) {
      length += 1;
      runs *= held[rank];
    } else {
      if (length >= 3) cards += length * runs;
      length = 0;
      runs = 1;
    }
  }
  return cards;
}
