// What a teacher has typed of a class's results. Marks are worked out from it, and never kept.

import { shapedLike } from "crib/store/kept";

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {boolean} isLarge whether their sheets are in large print
 * @property {string} sheet its code
 * @property {string} result the code from a tablet
 * @property {string[]} answers from paper
 * @property {string} [next] the code of their follow-up sheet, once it has been handed out
 */
/**
 * @typedef {object} Results
 * @property {string} title
 * @property {string} day
 * @property {string} handedOut who was given which sheet, before any was corrected
 * @property {number} seed for the follow-up sheets
 * @property {string} [nextGrid] the id of the results of those sheets
 * @property {Entry[]} entries
 */

/** @type {Entry} */
export const NEW_ENTRY = { name: "", isLarge: false, sheet: "", result: "", answers: [] };

/** @param {any} saved @returns {Results} */
function read(saved) {
  const blank = { title: "", day: "", handedOut: "", seed: 0, entries: [NEW_ENTRY] };
  for (const entry of shapedLike(blank)(saved).entries) {
    const { answers } = shapedLike(NEW_ENTRY)(entry);
    if (answers.some((answer) => typeof answer !== "string")) throw new TypeError("Not answers");
  }
  return saved;
}

export const RESULTS = { kind: "results", read };
