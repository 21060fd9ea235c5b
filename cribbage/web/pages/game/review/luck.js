// How the deals and the starters compared with their averages.

import { choose, PACK, RANKS, SUITS, sample, suitOf, sum } from "crib/engine/cards";
import { keptOf, sideOf } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { scoreSuits } from "crib/engine/show";
import { breathe, endOf, stepsOf } from "crib/pages/game/review/played";
import { rankPoints, ranksOf } from "crib/strategy/ranks";

/** @import { RuleSet } from "crib/data" */
/** @import { Card } from "crib/engine/cards" */
/** @import { Played } from "crib/pages/game/review/played" */

/** Enough deals to put the average within about 0.05 of a point. */
const [BATCHES, DEALS_A_BATCH] = [40, 100];

/**
 * For each side, the points above average that came from the cards dealt, at their best, and from
 * the starter. Only hands that were counted are included.
 * @param {Played} played
 */
export async function luckIn(played) {
  const { rules, scores } = endOf(played);
  const averageOf = averager(rules);
  /** @param {Card[]} dealt */
  function bestOf(dealt) {
    const averages = choose(dealt, keptOf(rules)).map((hand) => averageOf(hand, false));
    return rules.lowball ? Math.min(...averages) : Math.max(...averages);
  }
  const usual = await averageDeal(rules, bestOf);
  const luck = scores.map(() => ({ deal: 0, starter: 0 }));
  for (const { after } of stepsOf(played)) {
    const [event] = after.events;
    if (event.type !== "turned" && event.type !== "shown") continue;
    const side = luck[sideOf(rules, event.seat)];
    const expected =
      event.type === "shown"
        ? averageOf(event.cards, event.crib)
        : rules.points.heels / RANKS.length;
    side.starter += pointsOf(event.score) - expected;
    if (event.type === "shown" && !event.crib) {
      side.deal += bestOf([...event.cards, ...after.throws[event.seat]]) - usual;
    }
  }
  return luck;
}

/** Gives a hand's average over every starter. @param {RuleSet} rules */
function averager(rules) {
  /** @type {Map<string, number>} */
  const byRanks = new Map();
  /** @param {string} ranks */
  function rankTotal(ranks) {
    const total =
      byRanks.get(ranks) ??
      sum(
        [...RANKS].map((rank) => {
          const left = SUITS.length - [...ranks].filter((each) => each === rank).length;
          return left && left * rankPoints(ranks + rank, rules.points);
        }),
      );
    byRanks.set(ranks, total);
    return total;
  }
  return (/** @type {Card[]} */ hand, /** @type {boolean} */ crib) => {
    const bySuit = [...SUITS].map((suit) => {
      const left = RANKS.length - hand.filter((card) => suitOf(card) === suit).length;
      return left * pointsOf(scoreSuits({ hand, starter: `A${suit}`, crib, rules }));
    });
    return (rankTotal(ranksOf([...hand].sort())) + sum(bySuit)) / (PACK.length - hand.length);
  };
}

/** The same deals are drawn each time, so that a review never changes. @param {RuleSet} rules @param {(dealt: Card[]) => number} worth */
async function averageDeal(rules, worth) {
  let state = 1;
  /** Park and Miller's generator. @param {number} limit */
  function below(limit) {
    state = (state * 48271) % 2147483647;
    return state % limit;
  }
  let total = 0;
  for (let batch = 0; batch < BATCHES; batch++) {
    await breathe();
    total += sum(
      Array.from({ length: DEALS_A_BATCH }, () => worth(sample(PACK, rules.dealt, below))),
    );
  }
  return total / (BATCHES * DEALS_A_BATCH);
}
