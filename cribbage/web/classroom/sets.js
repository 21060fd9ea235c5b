// A class set: a sheet for each pupil. This follows classroom/sheets.py.

import { questionsFor, writeCode } from "crib/classroom/codes";
import { ownQuestions } from "crib/classroom/own";
import { SHEETS } from "crib/data";
import { CribbageError } from "crib/engine/cards";

/** @import { Level } from "crib/classroom/bank" */
/** @import { Code } from "crib/classroom/codes" */

/** @param {string} names one a line */
export const namesIn = (names) =>
  names
    .split("\n")
    .map((name) => name.trim())
    .filter(Boolean);

/** There is a sheet for every name, and at least the number asked for. @param {string} number @param {string} names */
export const sizeOfSet = (number, names) =>
  Math.max(namesIn(names).length, Math.floor(Number(number)) || 0, 1);

/**
 * @param {Level[]} levels @param {Code} code
 * @param {{pupils?: string, names?: string, mode?: string, hands?: string}} choices
 */
export function classSet(levels, code, { pupils = "", names = "", mode = "", hands = "" }) {
  const [size, named] = [sizeOfSet(pupils, names), namesIn(names)];
  if (size > SHEETS.maxClass) {
    throw new CribbageError(`A class set has at most ${SHEETS.maxClass} sheets, not ${size}.`);
  }
  const own = hands.trim() ? ownQuestions(hands, code.topic) : null;
  if (own && own.length * size > SHEETS.maxQuestions) {
    throw new CribbageError(`A class set holds at most ${SHEETS.maxQuestions} questions in all.`);
  }
  return Array.from({ length: size }, (_, place) => {
    const step = own || mode === "same" ? 0 : place;
    const level = mode === "mixed" && !own ? (place % 3) + 1 : code.level;
    const [bank, seed] = [levels[level - 1], (code.seed + step) % SHEETS.seeds];
    return {
      ...bank,
      pupil: named[place] ?? "",
      code: own ? "" : writeCode({ ...code, level, seed }),
      questions: own ?? questionsFor(bank, seed),
    };
  });
}
