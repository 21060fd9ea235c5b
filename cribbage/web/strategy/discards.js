// What each throw to the crib is worth, exactly. This follows strategy/discards.py.

import {
  CribbageError,
  choose,
  isJack,
  PACK,
  rankOf,
  SUITS,
  suitOf,
  sum,
  without,
} from "crib/engine/cards";
import { CRIB_SIZE } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { scoreSuits } from "crib/engine/show";
import { comb, pointsByStarter, rankSets, rankNumbers, ranksOf, tally } from "crib/strategy/ranks";

/** @import { Card } from "crib/engine/cards" */
/** @import { Points, RuleSet } from "crib/data" */
/** @import { RankSet } from "crib/strategy/ranks" */
/**
 * @typedef {{thrown: Card[], kept: Card[], hand: number, crib: number, value: number,
 *   low: number, high: number, byStarter: Record<Card, number>, play?: number}} Throw
 */

/** A throw that gives up this many points, on average, is worth a word. */
export const POOR_THROW = 1.5;

/** @param {Card[]} dealt @param {RuleSet} rules */
export function checkDealt(dealt, rules) {
  if (dealt.length !== rules.dealt) {
    throw new CribbageError(
      `The ${rules.name} game deals ${rules.dealt} cards, not ${dealt.length}.`,
    );
  }
}

/** Best first. @param {Card[]} dealt @param {boolean} ownCrib @param {RuleSet} rules @returns {Throw[]} */
export function rankDiscards(dealt, ownCrib, rules) {
  const hands = handsFrom(dealt, rules);
  const unseen = without(PACK, dealt);
  const others = CRIB_SIZE - rules.thrown;
  const fillings = comb(unseen.length - 1, others);
  const ways = unseen.length * fillings;
  const byRank = cribByRank(rankSets(unseen, others), unseen, rules.points);
  /** @param {Card} card */
  const suited = (card) => unseen.filter((each) => suitOf(each) === suitOf(card)).length;
  const theirNobs =
    sum(unseen.filter(isJack).map((jack) => suited(jack) - 1)) *
    comb(unseen.length - 2, others - 1);

  /** Summed over every starter and every way to fill the crib. @param {Card[]} thrown */
  function cribTotal(thrown) {
    const alike = new Set(thrown.map(suitOf)).size === 1 ? suited(thrown[0]) : 0;
    const oddStarters = rules.crib_flush_needs_starter ? 0 : unseen.length - alike;
    const flushCards = comb(alike, others) * (5 * (alike - others) + 4 * oddStarters);
    const nobs = sum(thrown.filter(isJack).map(suited)) * fillings + theirNobs;
    return byRank(thrown) + flushCards * rules.points.flush + nobs * rules.points.nobs;
  }

  const throws = hands.map((each) => {
    // Whole numbers over one denominator, so that equal throws tie exactly.
    const [hand, crib] = [sum(Object.values(each.byStarter)) * fillings, cribTotal(each.thrown)];
    return { ...each, crib: crib / ways, value: (ownCrib ? hand + crib : hand - crib) / ways };
  });
  return throws.sort((a, b) => (rules.lowball ? a.value - b.value : b.value - a.value));
}

/** Each throw, with what the cards that it leaves will score. @param {Card[]} dealt @param {RuleSet} rules */
export function handsFrom(dealt, rules) {
  checkDealt(dealt, rules);
  const unseen = without(PACK, dealt);
  const starters = unseen.map((card) => ({ rank: rankOf(card), suit: SUITS.indexOf(card[1]) }));
  return choose(dealt, rules.thrown).map((thrown) => {
    const kept = without(dealt, thrown);
    const byRank = pointsByStarter(rankNumbers(kept), rules.points);
    // To a flush and his nobs, one starter of a suit is as good as another.
    const bySuit = [...SUITS].map((suit) =>
      pointsOf(scoreSuits({ hand: kept, starter: `A${suit}`, crib: false, rules })),
    );
    const points = starters.map(({ rank, suit }) => byRank[rank] + bySuit[suit]);
    return {
      thrown,
      kept,
      hand: sum(points) / unseen.length,
      low: Math.min(...points),
      high: Math.max(...points),
      byStarter: Object.fromEntries(unseen.map((starter, place) => [starter, points[place]])),
    };
  });
}

/**
 * Gives the fifteens, pairs and runs of a throw's crib, summed over these fillings and the starters.
 * @param {RankSet[]} fillings @param {Card[]} unseen @param {Points} points
 */
export function cribByRank(fillings, unseen, points) {
  const left = tally(rankNumbers(unseen));
  return (/** @type {Card[]} */ thrown) => {
    const ours = rankNumbers(thrown);
    let total = 0;
    for (const { ranks, ways } of fillings) {
      const byStarter = pointsByStarter(ours.concat(ranks), points);
      let score = 0;
      for (let rank = 1; rank < byStarter.length; rank++) score += left[rank] * byStarter[rank];
      // A card that is in the crib cannot be the starter too.
      for (const rank of ranks) score -= byStarter[rank];
      total += ways * score;
    }
    return total;
  };
}

/**
 * A ranking with no flush or nobs, so that throws of the same ranks are one. It gives ranks alone.
 * @param {Card[]} dealt @param {boolean} ownCrib @param {RuleSet} rules @returns {Throw[]}
 */
export function rankDiscardsWithoutSuits(dealt, ownCrib, rules, rank = rankDiscards) {
  const suitless = { ...rules, points: { ...rules.points, flush: 0, nobs: 0 } };
  const throws = rank(dealt, ownCrib, suitless).map((each) => ({
    ...each,
    thrown: [...ranksOf(each.thrown)],
    kept: [...ranksOf(each.kept)],
    byStarter: Object.fromEntries(
      Object.entries(each.byStarter).map(([starter, points]) => [starter[0], points]),
    ),
  }));
  const keys = throws.map((each) => [...each.thrown].sort().join(""));
  return throws.filter((_, place) => keys.indexOf(keys[place]) === place);
}

/** A throw's place, where equal throws share one, and what it gives up. @param {Throw[]} throws @param {Card[]} thrown */
export function judgeThrow(throws, thrown) {
  const chosen = throws.find((each) => !without(each.thrown, thrown).length) ?? throws[0];
  const place = throws.findIndex((each) => each.value === chosen.value) + 1;
  return { chosen, place, loss: Math.abs(throws[0].value - chosen.value) };
}
