// The short code that carries a pupil's first tries from a tablet to the teacher.
//
// Two symbols say the level and which questions were wrong. One more for each of those says how.
// The last two are a check, which also covers the sheet. docs/manual/design.md has the format.

import { TOPICS } from "crib/data";
import { insist, sum } from "crib/engine/cards";

/** @import { Question } from "crib/classroom/bank" */
/** @import { Code } from "crib/classroom/codes" */
/**
 * A wrong one has the number that was `given`, or the `slip` that was seen, or neither.
 * @typedef {{right: boolean, given?: number, slip?: string}} FirstTry
 */

// No vowels, so that it spells nothing, and no 0 or 1. Their number is prime, for the check.
const SYMBOLS = "23456789BCDFGHJKLMNPQRSTVWXYZ";
const BASE = SYMBOLS.length;
const QUESTIONS = 8;
/** A number is written as how far off it was, up to this much either way. */
const FURTHEST = (BASE - 1) / 2;
/** Codes name these by their places, so new ones go at the end. */
const SEEN = [
  ...["", "show.fifteens.courts-by-rank", "show.fifteens.ace-eleven"],
  ...["fifteen-2", "fifteen-3", "fifteen-4", "false-fifteen", "pair", "of-a-kind", "false-pair"],
  ...["run", "double-run", "false-run", "flush", "nobs", "false-flush", "false-nobs", "total"],
];

/** @param {Code} code @param {Question[]} questions @param {FirstTry[]} tries */
export function writeResult(code, questions, tries) {
  const wrong = [...tries.keys()].filter((place) => !tries[place].right);
  const head = (code.level - 1) * 2 ** QUESTIONS + sum(wrong.map((place) => 2 ** place));
  const digits = [
    Math.floor(head / BASE),
    head % BASE,
    ...wrong.map((place) => digitFor(questions[place], tries[place])),
  ];
  const symbols = [...digits, ...checkOf(digits, code)].map((digit) => SYMBOLS[digit]).join("");
  return symbols.replace(/.{4}(?=.)/g, "$&-");
}

/**
 * The pupil may have done the sheet at another level, so it gives the sheet's code too.
 * @param {string} text @param {Code} given @param {(code: Code) => Question[]} questionsOf
 * @returns {{code: Code, tries: FirstTry[]}}
 */
export function readResult(text, given, questionsOf) {
  const typed = [...text.toUpperCase().replace(/[\s\-–—]/g, "")];
  const stray = typed.find((symbol) => !SYMBOLS.includes(symbol));
  insist(!stray, `A result code never has ${stray} in it.`);
  const digits = typed.map((symbol) => SYMBOLS.indexOf(symbol));
  insist(digits.length >= 4, "The code is too short.");
  const head = digits[0] * BASE + digits[1];
  const code = { ...given, level: Math.floor(head / 2 ** QUESTIONS) + 1 };
  const wrong = [...Array(QUESTIONS).keys()].filter((place) => (head >> place) & 1);
  const [body, check] = [digits.slice(0, -2), digits.slice(-2)];
  insist(
    code.level <= 3 && body.length === 2 + wrong.length && `${check}` === `${checkOf(body, code)}`,
    "The code is mistyped, or is from another sheet.",
  );
  const tries = questionsOf(code).map((question, place) =>
    wrong.includes(place) ? tryFor(question, body[2 + wrong.indexOf(place)]) : { right: true },
  );
  return { code, tries };
}

/** A hand is counted by tapping its cards, and a throw is two cards. @param {Question} question */
const isTyped = ({ task }) => !task.widget;

/** @param {Question} question @param {FirstTry} first */
function digitFor(question, { given, slip = "" }) {
  if (!isTyped(question)) return Math.max(SEEN.indexOf(slip), 0);
  const off = given === undefined ? 0 : given - Number(question.answer);
  return FURTHEST + (Number.isInteger(off) && Math.abs(off) <= FURTHEST ? off : 0);
}

/** @param {Question} question @param {number} digit @returns {FirstTry} */
function tryFor(question, digit) {
  if (!isTyped(question))
    return SEEN[digit] ? { right: false, slip: SEEN[digit] } : { right: false };
  const off = digit - FURTHEST;
  return off ? { right: false, given: Number(question.answer) + off } : { right: false };
}

/**
 * A plain sum and a weighted one, which between them show any one or two wrong symbols.
 * @param {number[]} digits @param {Code} code
 */
function checkOf(digits, { bank, topic, seed }) {
  const sheet = seed + 97 * bank + 211 * TOPICS[topic].letter.charCodeAt(0);
  const weighted = digits.map((digit, place) => digit * (place + 1));
  return [(sum(digits) + sheet) % BASE, (sum(weighted) + Math.floor(sheet / BASE)) % BASE];
}
