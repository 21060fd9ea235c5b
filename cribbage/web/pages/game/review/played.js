// A game that has been played, as the review is given it.

import { sideOf } from "crib/engine/rules";

/** @import { Game, Move } from "crib/engine/game" */
/**
 * @typedef {object} Played
 * @property {Move[]} moves
 * @property {Game[]} positions positions[n] is before moves[n], and the last is the end
 * @property {string[]} names one for each seat
 * @property {number[]} people the seats that people played
 * @property {string} level the computer's
 */
/** @typedef {{move: Move, before: Game, after: Game, dealNumber: number}} Step */

/** @param {Played} played */
export const endOf = ({ positions }) => positions[positions.length - 1];

/** @param {Played} played @returns {Step[]} */
export function stepsOf({ moves, positions }) {
  let dealNumber = 0;
  return moves.map((move, place) => {
    if (move.type === "deal") dealNumber += 1;
    return { move, before: positions[place], after: positions[place + 1], dealNumber };
  });
}

/** @param {Played} played @param {string} [and] what goes between partners */
export function sideNames(played, and = "/") {
  const { rules, scores } = endOf(played);
  return scores.map((_, side) =>
    played.names.filter((_, seat) => sideOf(rules, seat) === side).join(and),
  );
}

/** For the middle of a sentence. @param {string} name */
export const inSentence = (name) => name.replace(/^You(?=$|r$| and )/, "you");

/** Let the page be drawn, and hear of taps, before more work is done. */
export const breathe = () => new Promise((resolve) => setTimeout(resolve));
