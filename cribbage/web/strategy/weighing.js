// What each choice is worth to a seat, from its own view of the game.

import { PACK, sum, without } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { playable, scorePlay } from "crib/engine/play";
import { sideOf } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { rankDiscards } from "crib/strategy/discards";

/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/**
 * `value` is in points of margin for the seat's side, and higher is better, in lowball too.
 * Near the end there is also `winning`, the chance of it, and the value follows from that.
 * @typedef {{value: number, winning?: number}} Worth
 */
/** @typedef {Worth & {thrown: Card[], kept: Card[], hand: number, crib: number, play: number}} WeighedThrow */
/** @typedef {Worth & {card: Card}} WeighedCard */

/** Best first. @param {View} view @returns {WeighedThrow[]} */
export function weighThrows({ held, seat, cribOwner, rules }) {
  const ownCrib = sideOf(rules, cribOwner) === sideOf(rules, seat);
  return rankDiscards(held, ownCrib, rules).map(({ thrown, kept, hand, crib, value }) => ({
    thrown,
    kept,
    hand,
    crib,
    play: 0,
    value: rules.lowball ? -value : value,
  }));
}

/** Best first. @param {View} view @returns {WeighedCard[]} */
export function weighCards(view) {
  const { rules, pile, cardsHeld } = view;
  const laid = laidIn(view.events).map((event) => event.card);
  const unseen = without(PACK, [...view.held, ...view.thrown, view.starter ?? "", ...laid]);
  const opponentHolds = cardsHeld[(view.seat + 1) % cardsHeld.length];
  /** @param {Card[]} cards */
  const pegs = (cards) => pointsOf(scorePlay(cards, rules));
  /** @param {Card} card */
  function worth(card) {
    const after = [...pile, card];
    const replies = playable(after, unseen).map((reply) => pegs([...after, reply]));
    const stuck = (1 - replies.length / unseen.length) ** opponentHolds;
    return pegs(after) + stuck * rules.points.go - (sum(replies) / unseen.length) * opponentHolds;
  }
  return view.playable
    .map((card) => ({ card, value: rules.lowball ? -worth(card) : worth(card) }))
    .sort((a, b) => b.value - a.value);
}
