// Reads cards as people type them. This follows notation/tokens.py and notation/reading.py.

import { WORDS } from "crib/data";
import { CribbageError, checkDistinct, RANKS, rankName, SUITS } from "crib/engine/cards";
import { CRIB_SIZE, keptOf } from "crib/engine/rules";
import { scoreHand, scoreRanks } from "crib/engine/show";

/** @import { Card } from "crib/engine/cards" */
/** @import { Holding } from "crib/engine/show" */
/** @import { RuleSet } from "crib/data" */
/** @typedef {{rank?: string, suit?: string, typed: string}} Face */
/** @typedef {Holding & {suited: boolean}} TypedHand If only ranks were typed, the suits are stand-ins. */

const ranks = new Map(Object.entries(WORDS.ranks));
const anyRank = new Map([...ranks, ...Object.entries(WORDS.ranksWithSuit)]);
const suits = new Map(Object.entries(WORDS.suits));
const marks = new Map(Object.entries(WORDS.marks));
const RUN_TOGETHER = [
  `(?<rank>${WORDS.rank})(?<suit>${WORDS.suit})`,
  `(?<suit>${WORDS.suit})(?<rank>${WORDS.rank})`,
  "(?<rank>10|[2-9atjqk])",
];

/** The cards in the order typed, and the one marked as the starter. @param {string} text */
export function readCards(text) {
  /** @type {Face[]} */
  const faces = [];
  /** @type {[string, number][]} */
  const places = [];
  for (const token of splitWords(text).flatMap(readWord)) {
    const last = places.at(-1)?.[1] === faces.length ? undefined : faces.at(-1);
    if (typeof token === "string") places.push([token, faces.length]);
    else if (!last || (last.rank && token.rank) || (last.suit && token.suit)) faces.push(token);
    else Object.assign(last, { rank: last.rank ?? token.rank, suit: last.suit ?? token.suit });
  }
  const cards = toCards(faces);
  const starter = /** @type {Card | undefined} */ (cards[starterPlace(places, cards.length)]);
  const crib = places.some(([mark]) => mark === "crib");
  return { cards, starter, crib, suited: faces.every((face) => face.suit) };
}

/** Cards that must have suits. @param {string} text */
export function parseCards(text) {
  const { cards, suited } = readCards(text);
  if (!suited) throw new CribbageError(`These cards have no suits: ${WORDS.how}.`);
  return cards;
}

/** @param {string} text @param {boolean} asCrib @param {RuleSet} rules @returns {TypedHand} */
export function readHand(text, asCrib, rules) {
  const { cards, starter: marked, suited, crib: named } = readCards(text);
  const crib = asCrib || named;
  const size = crib ? CRIB_SIZE : keptOf(rules);
  const what = `a ${rules.name} ${crib ? rules.crib_word : "hand"}`;
  const needs = `${what} needs ${size + 1} cards, ${size} and the ${rules.starter_word}`;
  if (cards.length === size && !marked) {
    throw new CribbageError(`The ${rules.starter_word} is missing: ${needs}.`);
  }
  if (cards.length !== size + 1) {
    throw new CribbageError(
      `Found ${cards.length} card${cards.length === 1 ? "" : "s"}, but ${needs}.`,
    );
  }
  const starter = marked ?? cards[size];
  return { hand: cards.filter((card) => card !== starter), starter, crib, rules, suited };
}

/** Flush and nobs are not judged without suits. @param {TypedHand} typed */
export const scoreTyped = (typed) =>
  typed.suited ? scoreHand(typed) : scoreRanks([...typed.hand, typed.starter], typed.rules.points);

/** @param {string} text */
const splitWords = (text) =>
  text
    .normalize("NFKC")
    .replace(new RegExp(WORDS.invisible, "g"), "")
    .replace(new RegExp(WORDS.pause, "g"), " , ")
    .replace(/[|/+()[\]\u{1f0a0}-\u{1f0ff}]/gu, " $& ")
    .split(new RegExp(WORDS.gap))
    .filter(Boolean);

/** @param {string} typed @returns {(Face | string)[]} */
function readWord(typed) {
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
const unreadable = (word) =>
  new CribbageError(`'${word.slice(0, 40)}' is not a card: ${WORDS.how}.`);

/** Unicode has a row of 16 for each suit, with a knight after the jack. @param {string} typed */
function picture(typed) {
  const offset = (typed.codePointAt(0) ?? 0) - 0x1f0a0;
  const [rank, suit] = [" A23456789TJ QK "[offset % 16].trim(), "SHDC"[Math.floor(offset / 16)]];
  if (rank && suit) return { rank, suit, typed };
  const what = suit && offset % 16 === 12 ? "a knight" : "a card";
  throw new CribbageError(`${typed} is ${what} that a cribbage pack lacks.`);
}

/** @param {Face[]} faces */
function toCards(faces) {
  /** @type {Card[]} */
  const cards = [];
  const anySuit = faces.some((face) => face.suit);
  for (const { rank, suit, typed } of faces.slice(0, RANKS.length * SUITS.length + 1)) {
    if (!rank) throw unreadable(typed);
    if (!suit && anySuit) {
      throw new CribbageError(`'${typed}' has no suit: give every card a suit, or none of them.`);
    }
    const standIn = SUITS[cards.filter((card) => card[0] === rank).length];
    const plural = rank === "6" ? "sixes" : `${rankName(rank)}s`;
    if (!suit && !standIn) throw new CribbageError(`A pack has only four ${plural}.`);
    cards.push(rank + (suit ?? standIn));
  }
  checkDistinct(cards);
  return cards;
}

/** Which card the marks single out, or -1. @param {[string, number][]} places @param {number} size */
function starterPlace(places, size) {
  /** @param {string} name */
  const at = (name) => places.filter(([mark]) => mark === name).map(([, place]) => place);
  const [named, again] = new Set(at("starter"));
  if (again !== undefined)
    throw new CribbageError("The starter is named twice, and there is only one.");
  if (named !== undefined) return named === size || (named === 1 && size > 2) ? named - 1 : named;
  const bracketed = at("(").filter((place) => at(")").includes(place + 1));
  if (bracketed.length === 1) return bracketed[0];
  const within = places.filter(([, place]) => place > 0 && place < size);
  const gaps = new Set(within.filter(([mark]) => mark !== ",").map(([, place]) => place));
  const apart = gaps.size ? gaps : new Set(within.map(([, place]) => place));
  if (gaps.size === 1 && gaps.has(size - 1)) return size - 1;
  if (apart.size === 1 && apart.has(1) && size > 2) return 0;
  if (gaps.size && gaps.size < size - 1) {
    throw new CribbageError("It is unclear which card is the starter: set just one apart.");
  }
  return -1;
}
