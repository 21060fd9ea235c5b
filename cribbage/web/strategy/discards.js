// What each throw to the crib is worth, exactly. This follows strategy/discards.py.

import { CribbageError, choose, isJack, PACK, suitOf, sum, without } from "crib/engine/cards";
import { CRIB_SIZE } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { scoreSuits } from "crib/engine/show";
import { comb, rankPoints, rankSets, ranksOf } from "crib/strategy/ranks";

/** @import { Card } from "crib/engine/cards" */
/** @import { RuleSet } from "crib/data" */
/**
 * @typedef {{thrown: Card[], kept: Card[], hand: number, crib: number, value: number,
 *   low: number, high: number, byStarter: Record<Card, number>}} Throw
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
  checkDealt(dealt, rules);
  const unseen = without(PACK, dealt);
  const others = CRIB_SIZE - rules.thrown;
  const fillings = comb(unseen.length - 1, others);
  const ways = unseen.length * fillings;
  const sets = rankSets(unseen, others + 1);
  /** @param {Card} card */
  const suited = (card) => unseen.filter((each) => suitOf(each) === suitOf(card)).length;

  /** Summed over every starter and every way to fill the crib. @param {Card[]} thrown */
  function cribTotal(thrown) {
    const byRank = sum(
      sets.map((set) => set.ways * rankPoints(ranksOf(thrown) + set.ranks, rules.points)),
    );
    const alike = new Set(thrown.map(suitOf)).size === 1 ? suited(thrown[0]) : 0;
    const oddStarters = rules.crib_flush_needs_starter ? 0 : unseen.length - alike;
    const flushCards = comb(alike, others) * (5 * (alike - others) + 4 * oddStarters);
    const nobs =
      sum(thrown.filter(isJack).map(suited)) * fillings +
      sum(unseen.filter(isJack).map((jack) => suited(jack) - 1)) *
        comb(unseen.length - 2, others - 1);
    return byRank * (others + 1) + flushCards * rules.points.flush + nobs * rules.points.nobs;
  }

  const throws = choose(dealt, rules.thrown).map((thrown) => {
    const kept = without(dealt, thrown);
    const points = unseen.map(
      (starter) =>
        rankPoints(ranksOf([...kept, starter]), rules.points) +
        pointsOf(scoreSuits({ hand: kept, starter, crib: false, rules })),
    );
    const [hand, crib] = [sum(points) * fillings, cribTotal(thrown)];
    return {
      thrown,
      kept,
      hand: hand / ways,
      crib: crib / ways,
      value: (ownCrib ? hand + crib : hand - crib) / ways,
      low: Math.min(...points),
      high: Math.max(...points),
      byStarter: Object.fromEntries(unseen.map((starter, place) => [starter, points[place]])),
    };
  });
  return throws.sort((a, b) => (rules.lowball ? a.value - b.value : b.value - a.value));
}

/**
 * The same with no flush or nobs, so that throws of the same ranks are one. It gives ranks alone.
 * @type {typeof rankDiscards}
 */
export function rankDiscardsWithoutSuits(dealt, ownCrib, rules) {
  const suitless = { ...rules, points: { ...rules.points, flush: 0, nobs: 0 } };
  const throws = rankDiscards(dealt, ownCrib, suitless).map((each) => ({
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
