// What each choice is worth to a seat, from its own view of the game.

import { rankOf, sum } from "crib/engine/cards";
import { sideOf } from "crib/engine/rules";
import { rankDiscards } from "crib/strategy/discards";
import {
  chancesOfThrows,
  goalOfWinning,
  isNearTheEnd,
  needsOf,
  valueAtTheEnd,
} from "crib/strategy/endgame";
import { glanceAt, shareOf } from "crib/strategy/glance";
import { likelyHands, thinned } from "crib/strategy/opponent";
import { pileOf } from "crib/strategy/pile";
import { rankNumbers } from "crib/strategy/ranks";
import { goalOfPoints, searchFor } from "crib/strategy/search";
import { rankSkilledDiscards } from "crib/strategy/skilled";
import { isTabled, lowestFirst } from "crib/strategy/tables";

/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/**
 * `value` is in points of margin for the seat's side, and higher is better, in lowball too.
 * Near the end there is also `winning`, the chance of it, and the value follows from that.
 * @typedef {{value: number, winning?: number}} Worth
 */
/** @typedef {Worth & {thrown: Card[], kept: Card[], hand: number, crib: number, play: number}} WeighedThrow */
/** @typedef {Worth & {card: Card}} WeighedCard */

// These bound the search's work: the orders in which our cards can be laid, times their hands.
const MOST_CARDS = 4;
const MOST_LINES = 2400;

/** Best first. @param {View} view @returns {WeighedThrow[]} */
export function weighThrows(view) {
  const { held, seat, cribOwner, rules } = view;
  const ownCrib = sideOf(rules, cribOwner) === sideOf(rules, seat);
  const throws = (isTabled(rules) ? rankSkilledDiscards : rankDiscards)(held, ownCrib, rules);
  const [ours, cribs] = [shareOf(view, seat), shareOf(view, cribOwner)];
  const weighed = throws.map(({ thrown, kept, hand, crib, play = 0 }) => {
    return { thrown, kept, hand, crib, play, value: ours * hand + cribs * crib + play };
  });
  if (!isNearTheEnd(view)) return bestFirst(weighed);
  return bestFirst(
    chancesOfThrows(view, throws).map((winning, place) => ({
      ...weighed[place],
      value: valueAtTheEnd(winning, weighed[place].value),
      winning: asChance(winning),
    })),
  );
}

/** Best first. @param {View} view @returns {WeighedCard[]} */
export function weighCards(view) {
  const { cardsHeld } = view;
  const isSmall = cardsHeld.length === 2 && Math.max(...cardsHeld) <= MOST_CARDS;
  return bestFirst(isSmall ? searched(view) : glanceAt(view));
}

/** @param {View} view @returns {WeighedCard[]} */
function searched(view) {
  const { rules, playable } = view;
  const held = lowestFirst(rankNumbers(view.held));
  const orders = held.reduce((product, _, place) => product * (place + 1), 1);
  const [ours, theirs] = needsOf(view);
  const isForTheGame = isNearTheEnd(view);
  const goal = isForTheGame ? goalOfWinning(view) : goalOfPoints(rules, ours, theirs);
  const hands = thinned(likelyHands(view), MOST_LINES / orders).map(({ kept, held, weight }) => ({
    held,
    show: goal.showOf(kept),
    weight,
  }));
  const weight = sum(hands.map((hand) => hand.weight));
  const { weLay } = searchFor(rules, goal);
  const now = { pile: pileOf(rankNumbers(view.pile)), held, hands, pegged: 0, conceded: 0 };
  return [...new Set(rankNumbers(playable))].flatMap((rank) => {
    const outlook = weLay(now, rank);
    const value = goal.value(outlook) / weight;
    const worth = isForTheGame ? { value, winning: asChance(outlook.winning / weight) } : { value };
    return playable.filter((card) => rankOf(card) === rank).map((card) => ({ card, ...worth }));
  });
}

/** Rounding may take a certainty just past 0 or 1. @param {number} chance */
const asChance = (chance) => Math.min(Math.max(chance, 0), 1);

/** @template {Worth} Choice @param {Choice[]} choices */
const bestFirst = (choices) => choices.sort((a, b) => b.value - a.value);
