// The computer's choices, made from its own view of the game.

import { sum } from "crib/engine/cards";
import { playable, scorePlay } from "crib/engine/play";
import { pointsOf } from "crib/engine/score";
import { randomBelow } from "crib/strategy/chance";
import { rankDiscards } from "crib/strategy/discards";
import { unseenBy } from "crib/strategy/opponent";
import { isTabled } from "crib/strategy/tables";
import { weighCards, weighThrows } from "crib/strategy/weighing";

/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/** @import { RuleSet } from "crib/data" */

/** False where a simpler player stands in for the expert. @param {RuleSet} rules @param {number} players */
export const isExpertAt = (rules, players) => players === 2 && isTabled(rules) && !rules.stinkhole;

/**
 * The good player makes the best throw, and the easy one any throw from the better half.
 * @param {string} level @param {View} view
 */
export function chooseThrow(level, view) {
  if (level === "expert") return weighThrows(view)[0].thrown;
  const { held, seat, cribOwner, rules } = view;
  const throws = rankDiscards(held, cribOwner === seat, rules);
  return throws[level === "good" ? 0 : randomBelow(Math.ceil(throws.length / 2))].thrown;
}

/**
 * The good player weighs what a card pegs against what the reply is likely to peg.
 * @param {string} level @param {View} view
 */
export function chooseCard(level, view) {
  if (level === "expert") return weighCards(view)[0].card;
  const { rules, pile, playable: options, cardsHeld } = view;
  if (level !== "good") return options[randomBelow(options.length)];
  const unseen = unseenBy(view);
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
  const highestFirst = [...options].sort((a, b) => worth(b) - worth(a));
  return highestFirst[rules.lowball ? options.length - 1 : 0];
}
