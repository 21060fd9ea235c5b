// What each throw to the crib is worth, exactly. This follows analysis/discards.py.

import {
  CribbageError,
  PACK,
  RANKS,
  choose,
  isJack,
  sum,
  suitOf,
  without,
} from "crib/engine/cards";
import { CRIB_SIZE } from "crib/engine/setup";
import { pointsOf, scoreRanks, scoreSuits } from "crib/engine/show";

/** @import { Card } from "crib/engine/cards" */
/** @import { RuleSet } from "crib/data" */
/**
 * @typedef {{thrown: Card[], kept: Card[], hand: number, crib: number, value: number,
 *   low: number, high: number, byStarter: Record<Card, number>}} Throw
 */

/** A throw that gives up this many points, on average, is worth a word. */
export const POOR_THROW = 1.5;

/** @type {Map<string, number>} */
const RANK_POINTS = new Map();

/** @param {string[]} ranks */
function rankPoints(ranks) {
  const key = ranks.toSorted().join("");
  if (!RANK_POINTS.has(key))
    RANK_POINTS.set(key, pointsOf(scoreRanks([...key].map((r, n) => r + n))));
  return RANK_POINTS.get(key) ?? 0;
}

/** @param {number} n @param {number} k @returns {number} */
const comb = (n, k) => (k ? (comb(n - 1, k - 1) * n) / k : 1);
/** @param {Card[]} cards */
const ranksOf = (cards) => cards.map((card) => card[0]);

/** Each set of `size` ranks, with the ways to draw it. @param {Card[]} cards @param {number} size */
function rankSets(cards, size) {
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
      sets.map((set) => set.ways * rankPoints([...ranksOf(thrown), ...set.ranks])),
    );
    const alike = new Set(thrown.map(suitOf)).size === 1 ? suited(thrown[0]) : 0;
    const oddStarters = rules.crib_flush_needs_starter ? 0 : unseen.length - alike;
    const flush = comb(alike, others) * (5 * (alike - others) + 4 * oddStarters);
    const nobs =
      sum(thrown.filter(isJack).map(suited)) * fillings +
      sum(unseen.filter(isJack).map((jack) => suited(jack) - 1)) *
        comb(unseen.length - 2, others - 1);
    return byRank * (others + 1) + flush + nobs;
  }

  const throws = choose(dealt, rules.thrown).map((thrown) => {
    const kept = without(dealt, thrown);
    const points = unseen.map(
      (starter) =>
        rankPoints(ranksOf([...kept, starter])) +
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
  return throws.sort((a, b) => b.value - a.value);
}

/** A throw's place, where equal throws share one, and what it gives up. @param {Throw[]} throws @param {Card[]} thrown */
export function judgeThrow(throws, thrown) {
  const chosen = throws.find((each) => !without(each.thrown, thrown).length) ?? throws[0];
  const place = throws.filter((each) => each.value > chosen.value).length + 1;
  return { chosen, place, loss: throws[0].value - chosen.value };
}
