// Throws and cards, held against the strong player's.

import { typedView } from "crib/coach/typed";
import { PACK, without } from "crib/engine/cards";
import { newGame, play } from "crib/engine/game";
import { pilesOf } from "crib/engine/play";
import { SIX_CARD } from "crib/engine/rules";
import { stacked } from "crib/engine/setup";
import { viewOf } from "crib/engine/view";
import { CLOSE_ENOUGH } from "crib/skills/grades";

/** @import { Choice } from "crib/coach/reasons" */
/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/**
 * A choice to be made in the six-card game: a throw, or else a card in the first count.
 * @typedef {object} Position
 * @property {Card[]} held
 * @property {boolean} [ownCrib] for a throw
 * @property {Card[]} [pile] for a card
 * @property {number[]} [scores] the learner's first, if they matter
 * @property {Card} [starter] for a card, if the scores matter
 * @property {Card[]} [thrown] for a card, if they are known
 */

/** @param {Position} position @returns {View} */
export function viewAt({ held, ownCrib, pile, scores, starter, thrown = [] }) {
  if (pile) {
    const view = { ...typedView(SIX_CARD, pilesOf(pile, []), pile, held), thrown };
    return scores && starter ? { ...view, rules: SIX_CARD, scores, starter } : view;
  }
  const game = newGame(SIX_CARD, 2, { dealer: ownCrib ? 0 : 1, scores });
  const unseen = without(PACK, held).slice(0, held.length);
  return viewOf(play(game, { type: "deal", cards: stacked(game.dealer, [held, unseen], []) }), 0);
}

/** @param {Choice[]} choices best first @param {Choice} chosen */
export const isRight = ([best], chosen) =>
  best.value - chosen.value < CLOSE_ENOUGH["kept" in chosen ? "throw" : "card"];

/** Whether it could be got wrong. @param {Choice[]} choices best first */
export const matters = (choices) => !choices.every((each) => isRight(choices, each));

/** @param {View} view */
export function aboutChoice({ playable, pile, seat, cribOwner }) {
  if (playable.length) return { skill: "laying", spots: [pile.length ? "reply" : "lead"] };
  return { skill: "throwing", spots: [seat === cribOwner ? "own-crib" : "their-crib"] };
}
