// How many of all possible hands make each score. This follows strategy/census.py.

import { PACK, RANKS, rankOf, without } from "crib/engine/cards";
import { CRIB_SIZE, keptOf } from "crib/engine/rules";
import { JACK, pointsByStarter, rankSets } from "crib/strategy/ranks";

/** @import { RuleSet } from "crib/data" */

/** Item n is how many hands with a starter score n. @param {boolean} crib @param {RuleSet} rules */
export function census(crib, rules) {
  const { points } = rules;
  const size = crib ? CRIB_SIZE : keptOf(rules);
  const inHand = crib && rules.crib_flush_needs_starter ? 0 : size * points.flush;
  const withStarter = (size + 1) * points.flush;
  const bySuit = [0, points.nobs, inHand, withStarter, withStarter + points.nobs];
  /** @type {number[]} */
  const hands = [];
  for (const starter of RANKS) {
    for (const { ranks, ways } of rankSets(without(PACK, [`${starter}C`]), size)) {
      const byRank = pointsByStarter(ranks, points)[rankOf(starter)];
      for (const [place, suitings] of suitingsOf(ranks, ways, rankOf(starter)).entries()) {
        const score = byRank + bySuit[place];
        // The four suits of the starter all give the same figures.
        if (suitings) hands[score] = (hands[score] ?? 0) + 4 * suitings;
      }
    }
  }
  return Array.from(hands, (number) => number ?? 0);
}

/**
 * How many of the ways to suit a hand earn: nothing, nobs, a flush in hand, one with the starter,
 * and that with nobs.
 * @param {number[]} ranks @param {number} ways @param {number} starter its rank
 */
function suitingsOf(ranks, ways, starter) {
  const jacks = starter === JACK ? 0 : ranks.filter((rank) => rank === JACK).length;
  // Ranks that all differ can be in one of the three other suits, or in the starter's.
  const inHand = new Set(ranks).size === ranks.length ? 3 : 0;
  const withStarter = inHand && !ranks.includes(starter) ? 1 : 0;
  const both = jacks ? withStarter : 0;
  const nobsAlone = (ways * jacks) / 4 - both;
  return [ways - nobsAlone - inHand - withStarter, nobsAlone, inHand, withStarter - both, both];
}
