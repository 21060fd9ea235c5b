// Compares an answer with what a scenario states, as `cribbage verify` does.

import { isDeepStrictEqual } from "node:util";
import { WrongAnswerError } from "./errors.mjs";
import { written } from "./program.mjs";

/** @import { Answer } from "./program.mjs" */
/** @import { Keys } from "./vocabulary.mjs" */

/**
 * A key that the function does not give is not checked.
 * @param {Keys} expected @param {Answer} answer @param {Keys} rules
 */
export function judge(expected, answer, rules) {
  const faults = [];
  for (const [key, stated] of Object.entries(expected)) {
    if (!(key in answer.reply)) continue;
    const right = key === "points" ? stated - answer.unpaid : stated;
    const got = answer.reply[key];
    if (!isDeepStrictEqual(tidied(key, got, rules), tidied(key, right, rules))) {
      faults.push(`${key} should be ${shown(key, right)}, not ${shown(key, got)}.`);
    }
  }
  if (faults.length) throw new WrongAnswerError([...faults, answer.told].join("\n"));
}

/**
 * In one form, so that two ways of saying the same thing are equal.
 * @param {string} key @param {any} value @param {Keys} rules
 */
function tidied(key, value, rules) {
  switch (key) {
    case "scores":
      return value.map((/** @type {number} */ score) => Math.min(score, rules.target));
    case "seats":
    case "cards":
    case "kept":
      return value && sorted(value);
    case "hands":
      return value.map(sorted);
    default:
      return value;
  }
}

/** @param {unknown[]} items */
function sorted(items) {
  return [...items].sort();
}

/** @param {string} key @param {unknown} value */
function shown(key, value) {
  return key === "kept" && value === null ? "[] (refused)" : written(value);
}
