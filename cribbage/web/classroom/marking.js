// Marks one pupil's sheet, from a tablet's code or from the answers on paper.

import { newestCode, parseCode, questionsFor } from "crib/classroom/codes";
import { mistakesIn } from "crib/classroom/mistakes";
import { readResult } from "crib/classroom/result-codes";
import { attempt, CribbageError, insist, sorted } from "crib/engine/cards";
import { asTyped, parseCards, readCards } from "crib/notation/reading";
import { quoted } from "crib/notation/text";

/** @import { Level, Question } from "crib/classroom/bank" */
/** @import { Code } from "crib/classroom/codes" */
/** @import { Mistake } from "crib/classroom/mistakes" */
/** @import { FirstTry } from "crib/classroom/result-codes" */
/** @import { Entry } from "crib/store/results" */
/**
 * @typedef {object} Marked
 * @property {Code} code the sheet that was done
 * @property {boolean} isFromTablet
 * @property {boolean} isOtherLevel than that of the sheet that was given out
 * @property {Question[]} questions
 * @property {(FirstTry | null)[]} tries null where nothing has been entered
 * @property {number} entered
 * @property {number} right
 * @property {Mistake[]} mistakes
 * @property {string} trouble why something that was typed cannot be used, or ""
 */

/** What a teacher types for an answer that was left out, or cannot be read. */
const NO_ANSWER = /^[-–—x?]$/i;

/** A tablet's code takes the place of any answers from paper. @param {Entry} entry @param {Level[]} levels @returns {Marked} */
export function mark({ sheet, result, answers }, levels) {
  /** @param {Code} code */
  const questionsOf = ({ level, seed }) => questionsFor(levels[level - 1], seed);
  const given = parseCode(sheet);
  let trouble = "";

  /** @template T @param {() => T} read @param {string} [where] */
  function unlessTrouble(read, where = "") {
    const found = attempt(read);
    if (!(found instanceof CribbageError)) return found;
    trouble ||= where + found.message;
    return null;
  }

  const tablet = result.trim() ? unlessTrouble(() => readResult(result, given, questionsOf)) : null;
  const code = tablet?.code ?? given;
  const questions = questionsOf(code);
  const tries =
    tablet?.tries ??
    questions.map((question, place) =>
      unlessTrouble(() => readAnswer(answers[place] ?? "", question), `Question ${place + 1}: `),
    );
  return {
    code,
    isFromTablet: Boolean(tablet),
    isOtherLevel: code.level !== given.level,
    questions,
    tries,
    entered: tries.filter(Boolean).length,
    right: tries.filter((first) => first?.right).length,
    mistakes: mistakesIn(code.topic, questions, tries),
    trouble,
  };
}

/** @param {string} typed @param {Question} question @returns {FirstTry | null} */
function readAnswer(typed, { answer }) {
  const text = typed.trim();
  if (!text) return null;
  if (NO_ANSWER.test(text)) return { right: false };
  if (typeof answer === "string") return { right: isThrow(text, answer) };
  insist(/^\d{1,3}$/.test(text), `${quoted(text)} is not a number. For no answer, type a dash.`);
  return Number(text) === answer ? { right: true } : { right: false, given: Number(text) };
}

/** Ranks alone will do. @param {string} text @param {string} answer */
function isThrow(text, answer) {
  const { cards, suited } = readCards(text);
  insist(cards.length === 2, "A throw is two cards, such as K 9.");
  return `${asTyped(sorted(cards), suited)}` === `${asTyped(sorted(parseCards(answer)), suited)}`;
}

/** One slip in a sheet is no reason to hold anybody back. @param {Marked} marked */
export const hasUnderstood = ({ right, questions }) => right >= questions.length - 1;

/** @param {Marked} marked */
const isStruggling = ({ right, entered }) => right * 2 <= entered;

/**
 * A harder sheet, or one that mends the pupil's commonest mistake, or an easier one, or one more.
 * @param {Marked} marked @param {number} seed
 */
export function followUp(marked, seed) {
  const { topic, level } = marked.code;
  const mistake = marked.mistakes.find(({ isSure }) => isSure);
  if (hasUnderstood(marked)) return newestCode(topic, Math.min(level + 1, 3), seed);
  if (mistake) return newestCode(mistake.topic, mistake.level, seed);
  return newestCode(topic, isStruggling(marked) ? Math.max(level - 1, 1) : level, seed);
}
