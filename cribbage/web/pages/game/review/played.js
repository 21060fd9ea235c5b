// A game that has been played, as the review is given it.

import { sideNames } from "crib/notation/text";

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
export const sidesAt = (played, and = "/") => sideNames(endOf(played).rules, played.names, and);

/** Let the page be drawn, and hear of taps, before more work is done. */
export const breathe = () => new Promise((resolve) => setTimeout(resolve));
