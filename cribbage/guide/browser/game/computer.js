// The computer's choices. It is handed only what a player in its seat could see.

import { PACK, sum, without } from "crib/engine/cards";
import { rankDiscards } from "crib/engine/discards";
import { playable, scorePlay } from "crib/engine/play";
import { pointsOf } from "crib/engine/show";
import { randomBelow } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */
/** @import { RuleSet } from "crib/data" */

/**
 * The good player makes the best throw, and the easy one any throw from the better half.
 * @param {string} level @param {Card[]} hand @param {boolean} ownCrib @param {RuleSet} rules
 */
export function chooseThrow(level, hand, ownCrib, rules) {
  const throws = rankDiscards(hand, ownCrib, rules);
  return throws[level === "good" ? 0 : randomBelow(Math.ceil(throws.length / 2))].thrown;
}

/**
 * The good player weighs what a card pegs against what the reply is likely to peg.
 * @param {string} level @param {Card[]} held @param {Card[]} pile
 * @param {Card[]} seen its own cards, the starter and all that have been laid
 * @param {number} opponentHolds how many cards the next player has left
 */
export function chooseCard(level, held, pile, seen, opponentHolds) {
  const options = playable(pile, held);
  if (level !== "good") return options[randomBelow(options.length)];
  const unseen = without(PACK, seen);
  /** @param {Card} card */
  function worth(card) {
    const after = [...pile, card];
    const replies = playable(after, unseen).map((reply) => pointsOf(scorePlay([...after, reply])));
    const stuck = (1 - replies.length / unseen.length) ** opponentHolds;
    return pointsOf(scorePlay(after)) + stuck - (sum(replies) / unseen.length) * opponentHolds;
  }
  return options.toSorted((a, b) => worth(b) - worth(a))[0];
}
