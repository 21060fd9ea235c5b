// Every choice that was made in a game, and what it cost.

import { choiceOf, choicesIn } from "crib/coach/reasons";
import { viewOf } from "crib/engine/view";
import { breathe, endOf, stepsOf } from "crib/pages/game/review/played";

/** @import { Choice } from "crib/coach/reasons" */
/** @import { Game } from "crib/engine/game" */
/** @import { View } from "crib/engine/view" */
/** @import { Played } from "crib/pages/game/review/played" */
/** @typedef {{view: View, dealNumber: number, choices: Choice[], chosen: Choice, cost: number}} Decision */

/** @type {WeakMap<Game, Promise<Decision[]>>} By the game's end, for the review and the statistics to share. */
const WEIGHED = new WeakMap();

/** @param {Played} played */
export function decisionsIn(played) {
  const decisions = WEIGHED.get(endOf(played)) ?? weighAll(played);
  WEIGHED.set(endOf(played), decisions);
  return decisions;
}

/** @param {Played} played */
async function weighAll(played) {
  /** @type {Decision[]} */
  const decisions = [];
  for (const { move, before, dealNumber } of stepsOf(played)) {
    if (move.type !== "throw" && move.type !== "lay") continue;
    const view = viewOf(before, before.deal?.turn ?? move.seat ?? 0);
    if (view.playable.length === 1) continue;
    await breathe();
    const choices = choicesIn(view);
    const chosen = choiceOf(choices, move.cards);
    decisions.push({ view, dealNumber, choices, chosen, cost: choices[0].value - chosen.value });
  }
  return decisions;
}
