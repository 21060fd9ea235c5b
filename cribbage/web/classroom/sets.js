// A class set: a sheet for each pupil. This follows classroom/sheets.py.

import { questionsFor, showsValues, writeCode } from "crib/classroom/codes";
import { ownQuestions } from "crib/classroom/own";
import { SHEETS, TOPICS } from "crib/data";
import { CribbageError } from "crib/engine/cards";
import { LEVELS } from "crib/store/classes";

/** @import { Level, Question } from "crib/classroom/bank" */
/** @import { Code } from "crib/classroom/codes" */
/** @import { Pupil } from "crib/store/classes" */
/**
 * `code` is empty for a teacher's own hands, and `label` names what is asked for.
 * @typedef {{title: string, code: string, label: string, instruction: string, example: Question,
 *   questions: Question[], pupil: string, showsValues: boolean, isLarge: boolean}} Sheet
 */
/**
 * `levels` has a digit for each pupil, and `large` a 1 for each who needs large print.
 * @typedef {Partial<Record<"pupils" | "names" | "levels" | "large" | "print" | "mode" | "hands" |
 *   "title", string>>} Choices
 */

/** @param {Level[]} levels @param {Code} code @returns {Sheet} */
export function sheetFor(levels, code) {
  const level = levels[code.level - 1];
  return {
    title: TOPICS[code.topic].title,
    code: writeCode(code),
    label: TOPICS[code.topic].answer_label,
    instruction: level.instruction,
    example: level.example,
    questions: questionsFor(level, code.seed),
    pupil: "",
    showsValues: showsValues(code),
    isLarge: false,
  };
}

/** A set holds a copy of the class, so that its codes stand if a level is changed later. @param {Pupil[]} pupils */
export const choicesFor = (pupils) => ({
  pupils: String(pupils.length || 1),
  names: pupils.map(({ name }) => name).join("\n"),
  levels: pupils.map(({ level }) => level).join(""),
  large: pupils.map(({ isLarge }) => Number(isLarge)).join(""),
});

/** @param {string} names one a line */
export const namesIn = (names) =>
  names
    .split("\n")
    .map((name) => name.trim())
    .filter(Boolean);

/** There is a sheet for every name, and at least the number asked for. @param {string} number @param {string} names */
export const sizeOfSet = (number, names) =>
  Math.max(namesIn(names).length, Math.floor(Number(number)) || 0, 1);

/** Who gets which sheet. @param {Code} code @param {Choices} choices */
export function handOut(code, choices) {
  const { pupils = "", names = "", mode = "", title = "" } = choices;
  const [size, named] = [sizeOfSet(pupils, names), namesIn(names)];
  if (size > SHEETS.maxClass) {
    throw new CribbageError(`A class set has at most ${SHEETS.maxClass} sheets, not ${size}.`);
  }
  return Array.from({ length: size }, (_, place) => {
    const level = levelAt(place, code, choices);
    const seed = ["same", "levels"].includes(mode) ? code.seed : (code.seed + place) % SHEETS.seeds;
    return {
      code: { ...code, level, seed },
      title: title.trim() || TOPICS[code.topic].title,
      pupil: named[place] ?? "",
      isLarge: choices.print === "large" || choices.large?.[place] === "1",
    };
  });
}

/** @param {Level[]} levels @param {Code} code @param {Choices} choices @returns {Sheet[]} */
export function classSet(levels, code, choices) {
  const given = handOut(code, choices);
  const own = choices.hands?.trim() ? ownQuestions(choices.hands, code.topic) : null;
  if (own && own.length * given.length > SHEETS.maxQuestions) {
    throw new CribbageError(`A class set holds at most ${SHEETS.maxQuestions} questions in all.`);
  }
  return given.map(({ code: theirs, ...heading }) =>
    own
      ? { ...sheetFor(levels, code), ...heading, code: "", questions: own }
      : { ...sheetFor(levels, theirs), ...heading },
  );
}

/** Whether each pupil's own level is used. @param {Choices} choices */
export const goesByLevel = ({ mode }) => mode === "mixed" || mode === "levels";

/** Mixed sheets that are for nobody in particular go 1, 2, 3. @param {number} place @param {Code} code @param {Choices} choices */
function levelAt(place, code, choices) {
  const own = Number(choices.levels?.[place]);
  if (goesByLevel(choices) && LEVELS.includes(own)) return own;
  return choices.mode === "mixed" ? LEVELS[place % LEVELS.length] : code.level;
}
