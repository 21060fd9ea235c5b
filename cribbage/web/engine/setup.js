// Before the starter is turned: the cut, who does what, dealing and throwing.

import { PACK, rankOf, without } from "crib/engine/cards";
import { CRIB_SIZE, sideOf, sidesOf } from "crib/engine/rules";

/** @import { Card } from "crib/engine/cards" */
/** @import { RuleSet } from "crib/data" */

/** Every seat, from the left of `seat` round to it. @param {number} players @param {number} seat */
export const roundFrom = (players, seat) =>
  Array.from({ length: players }, (_, step) => (seat + step + 1) % players);

/** One seat deals; several cut again. @param {Card[]} cuts */
export function lowestCuts(cuts) {
  const lowest = Math.min(...cuts.map(rankOf));
  return [...cuts.keys()].filter((seat) => rankOf(cuts[seat]) === lowest);
}

/** @param {RuleSet} rules @param {number} players @param {number} dealer */
export function setUp(rules, players, dealer, firstDeal = false) {
  const left = (dealer + 1) % players;
  return {
    dealt: rules.dealt,
    thrown: rules.thrown,
    added: CRIB_SIZE - players * rules.thrown,
    crib_owner: rules.crib_to_dealers_left ? left : dealer,
    leader: left,
    next_dealer: left,
    head_start: Array.from({ length: sidesOf(rules, players) }, (_, side) =>
      firstDeal && side === sideOf(rules, left) ? rules.head_start : 0,
    ),
  };
}

/** @param {RuleSet} rules @param {number} players @param {number} dealer @param {Card[]} pack */
export function dealOut(rules, players, dealer, pack) {
  const order = roundFrom(players, dealer);
  const top = pack.slice(0, players * rules.dealt);
  return order.map((_, seat) => top.filter((_, place) => order[place % players] === seat));
}

/**
 * A pack that deals these hands, and then adds these cards to the crib.
 * @param {number} dealer @param {Card[][]} hands @param {Card[]} added
 */
export function stacked(dealer, hands, added) {
  const order = roundFrom(hands.length, dealer);
  const top = [
    ...hands[0].flatMap((_, place) => order.map((seat) => hands[seat][place])),
    ...added,
  ];
  return [...top, ...without(PACK, top)];
}

/** The cards kept, or null for no legal throw. @param {RuleSet} rules @param {Card[]} dealt @param {Card[]} thrown */
export function keep(rules, dealt, thrown) {
  const kept = without(dealt, thrown);
  return thrown.length === rules.thrown && kept.length === dealt.length - rules.thrown
    ? kept
    : null;
}
