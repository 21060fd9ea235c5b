// A game as one player sees it. It is all that a computer player is given.

import { cribOwner } from "crib/engine/game";
import { playable } from "crib/engine/play";

/** @import { Game } from "crib/engine/game" */
/** @typedef {ReturnType<typeof viewOf>} View */

/** @param {Game} game @param {number} seat */
export function viewOf(game, seat) {
  const { rules, scores, dealer, deal } = game;
  const held = deal?.held ?? game.hands;
  return {
    rules,
    seat,
    scores,
    dealer,
    cribOwner: cribOwner(game),
    held: held[seat],
    thrown: game.throws[seat],
    playable: deal?.turn === seat ? playable(deal.pile, held[seat]) : [],
    cardsHeld: held.map((cards) => cards.length),
    starter: deal?.starter ?? null,
    pile: deal?.pile ?? [],
    events: deal?.events ?? [],
  };
}
