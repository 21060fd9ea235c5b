// How the deals and the starters compared with their averages.

import { choose, isJack, PACK, RANKS, SUITS, sample, suitOf, sum } from "crib/engine/cards";
import { keptOf, sideOf } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { scoreSuits } from "crib/engine/show";
import { breathe, endOf, stepsOf } from "crib/pages/game/review/played";
import { pointsByStarter, rankNumbers } from "crib/strategy/ranks";

/** @import { RuleSet } from "crib/data" */
/** @import { Card } from "crib/engine/cards" */
/** @import { Played } from "crib/pages/game/review/played" */

/** Enough to put the average deal within about a tenth of a point. */
const DEALS_SAMPLED = 2000;
const BUSY_MS = 15;

/**
 * For each side, the points above average that came from the cards dealt, at their best, and from
 * the starter. Only hands that were counted are included.
 * @param {Played} played
 */
export async function luckIn(played) {
  const { rules, scores } = endOf(played);
  /** @param {Card[]} dealt */
  function bestOf(dealt) {
    const averages = choose(dealt, keptOf(rules)).map((hand) => averageOf(hand, false, rules));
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
        ? averageOf(event.cards, event.crib, rules)
        : rules.points.heels / RANKS.length;
    side.starter += pointsOf(event.score) - expected;
    if (event.type === "shown" && !event.crib) {
      side.deal += bestOf([...event.cards, ...after.throws[event.seat]]) - usual;
    }
  }
  return luck;
}

/** Over every starter. @param {Card[]} hand @param {boolean} crib @param {RuleSet} rules */
function averageOf(hand, crib, rules) {
  const ranks = rankNumbers(hand);
  const byRank = pointsByStarter(ranks, rules.points);
  // Every card of the pack as the starter, less those that are in the hand.
  let total =
    SUITS.length * sum(byRank.slice(1, RANKS.length + 1)) - sum(ranks.map((rank) => byRank[rank]));
  if (hand.some(isJack) || hand.every((card) => suitOf(card) === suitOf(hand[0]))) {
    for (const suit of SUITS) {
      const left = RANKS.length - hand.filter((card) => suitOf(card) === suit).length;
      total += left * pointsOf(scoreSuits({ hand, starter: `A${suit}`, crib, rules }));
    }
  }
  return total / (PACK.length - hand.length);
}

/** The same deals are drawn each time, so that a review never changes. @param {RuleSet} rules @param {(dealt: Card[]) => number} worth */
async function averageDeal(rules, worth) {
  let state = 1;
  /** Park and Miller's generator. @param {number} limit */
  function below(limit) {
    state = (state * 48271) % 2147483647;
    return state % limit;
  }
  let [total, dealt] = [0, 0];
  while (dealt < DEALS_SAMPLED) {
    await breathe();
    const until = performance.now() + BUSY_MS;
    for (; dealt < DEALS_SAMPLED && performance.now() < until; dealt++) {
      total += worth(sample(PACK, rules.dealt, below));
    }
  }
  return total / DEALS_SAMPLED;
}
