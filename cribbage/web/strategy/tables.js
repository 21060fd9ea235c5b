// What the expert knows before a card is dealt. `python -m tests.tables` makes the tables.

import { TABLES } from "crib/data";
import { comb, VALUES } from "crib/strategy/ranks";

/** @import { RuleSet } from "crib/data" */

/** Whether a deal under these rules is one that the tables describe. @param {RuleSet} rules */
export function isTabled(rules) {
  const made = Object.entries(TABLES.rules);
  const given = new Map([...Object.entries(rules), ...Object.entries(rules.points)]);
  return made.every(([name, value]) => given.get(name) === value);
}

/** The tables of the player who has the crib, or of the other. @param {boolean} isDealer */
export const habitsOf = (isDealer) => (isDealer ? TABLES.dealer : TABLES.pone);

/** How many sets of one, two, three and four cards there are of ranks below each rank. */
const SETS_BELOW = [1, 2, 3, 4].map((size) => VALUES.map((_, rank) => comb(rank + size - 2, size)));

/**
 * Where a set of ranks is in a table: AA, A2, 22, A3, 23, 33 and so on, and likewise for four.
 * @param {number[]} ranks lowest first
 */
export const placeOf = (ranks) =>
  ranks.reduce((place, rank, lower) => place + SETS_BELOW[lower][rank], 0);

/** @param {number[]} ranks */
export const lowestFirst = (ranks) => [...ranks].sort((a, b) => a - b);

/** What a hand pegs in the play and gives away, on average. @param {number[]} ranks @param {boolean} isDealer */
export function playOf(ranks, isDealer) {
  const { margins, conceded } = habitsOf(isDealer);
  const place = placeOf(lowestFirst(ranks));
  return { margin: margins[place] / 100, conceded: conceded[place] / 10 };
}
