// Splits typed text into cards and the marks between them. This follows notation/tokens.py.

import { WORDS } from "crib/data";
import { CribbageError } from "crib/engine/cards";

/** @typedef {{rank?: string, suit?: string, typed: string}} Face */

const ranks = new Map(Object.entries(WORDS.ranks));
const anyRank = new Map([...ranks, ...Object.entries(WORDS.ranksWithSuit)]);
const suits = new Map(Object.entries(WORDS.suits));
const marks = new Map(Object.entries(WORDS.marks));
const RUN_TOGETHER = [
  `(?<rank>${WORDS.rank})(?<suit>${WORDS.suit})`,
  `(?<suit>${WORDS.suit})(?<rank>${WORDS.rank})`,
  "(?<rank>10|[2-9atjqk])",
];

/** @param {string} text */
export function tokens(text) {
  for (const [pattern, word] of Object.entries(WORDS.phrases)) {
    text = text.replace(new RegExp(pattern, "g"), `$1${word}`);
  }
  /** @type {(Face | string)[]} */
  const found = [];
  for (const token of splitWords(text).flatMap(readWord)) {
    const whole = join(found.at(-1), token);
    if (whole) found.pop();
    found.push(whole ?? token);
  }
  return found;
}

/** The typist's own word for a mark, such as "cut" for the starter. @param {string} text @param {string} mark */
export const wordFor = (text, mark) =>
  splitWords(text).find((word) => marks.get(word.toLowerCase()) === mark);

/** @param {string} text */
export const splitWords = (text) =>
  text
    .normalize("NFKC")
    .replace(new RegExp(WORDS.invisible, "g"), "")
    .replace(new RegExp(WORDS.pause, "g"), " , ")
    .replace(/[|/+()[\]\u{1f0a0}-\u{1f0ff}]/gu, " $& ")
    .split(new RegExp(WORDS.gap))
    .filter(Boolean);

/** @param {string} typed @returns {(Face | string)[]} */
export function readWord(typed) {
  const word = typed.toLowerCase();
  const mark = marks.get(word);
  if (WORDS.fillers.includes(word)) return [];
  if (mark) return [mark];
  if (ranks.has(word) || suits.has(word))
    return [{ rank: ranks.get(word), suit: suits.get(word), typed }];
  if (/^[\u{1f0a0}-\u{1f0ff}]$/u.test(word)) return [picture(typed)];
  for (const pattern of RUN_TOGETHER) {
    const found = [...word.matchAll(new RegExp(pattern, "gy"))];
    if (found.map((match) => match[0]).join("") !== word) continue;
    return found.map(({ groups = {} }) => ({
      rank: anyRank.get(groups.rank),
      suit: suits.get(groups.suit),
      typed,
    }));
  }
  throw unreadable(typed);
}

/** @param {string} word */
export const unreadable = (word) =>
  new CribbageError(`'${word.slice(0, 40)}' is not a card: ${WORDS.how}.`);

/** Unicode has a row of 16 for each suit, with a knight after the jack. @param {string} typed */
function picture(typed) {
  const offset = (typed.codePointAt(0) ?? 0) - 0x1f0a0;
  const [rank, suit] = [" A23456789TJ QK "[offset % 16].trim(), "SHDC"[Math.floor(offset / 16)]];
  if (rank && suit) return { rank, suit, typed };
  const what = suit && offset % 16 === 12 ? "a knight" : "a card";
  throw new CribbageError(`${typed} is ${what} that a cribbage pack lacks.`);
}

/**
 * Two halves make one card, as in "five of hearts" or "♥ 5".
 * @param {Face | string | undefined} first @param {Face | string} second
 */
function join(first, second) {
  if (typeof first !== "object" || typeof second !== "object") return undefined;
  if ((first.rank && second.rank) || (first.suit && second.suit)) return undefined;
  return { ...first, rank: first.rank ?? second.rank, suit: first.suit ?? second.suit };
}
