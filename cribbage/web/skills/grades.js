// What counts as right, and a lesson's grade from what was right at the first try.

import { sum } from "crib/engine/cards";

/** @typedef {number | null} Mark The share of a screen that was right. Null if it asked nothing. */

/** In points: a choice that is within this much of the best is right too. */
export const CLOSE_ENOUGH = { throw: 0.5, card: 0.25 };

/** The share of a lesson that each star needs. */
export const STARS = [0.5, 0.8, 1];

/** @param {Mark[]} marks @returns {Mark} */
export function meanOf(marks) {
  const asked = marks.filter((mark) => mark !== null);
  return asked.length ? sum(asked) / asked.length : null;
}

/** @param {Mark[]} marks */
export const starsFor = (marks) => STARS.filter((share) => (meanOf(marks) ?? 0) >= share).length;
