// Reads cards as people type them. This follows notation/reading.py.

import { WORDS } from "crib/data";
import { CribbageError, checkDistinct, RANKS, rankName, SUITS, without } from "crib/engine/cards";
import { CRIB_SIZE, keptOf, rulesWord } from "crib/engine/rules";
import { scoreHand, scoreRanks } from "crib/engine/show";
import { tokens, unreadable } from "crib/notation/tokens";

/** @import { Card } from "crib/engine/cards" */
/** @import { Holding } from "crib/engine/show" */
/** @import { RuleSet } from "crib/data" */
/** @import { Face } from "crib/notation/tokens" */
/**
 * Cards in the order typed. If only ranks were typed, the suits are stand-ins. Each mark comes with
 * its place, which is the number of cards before it. `doubt` is a warning for the typist.
 * @typedef {{cards: Card[], suited: boolean, marks: [string, number][], doubt: string}} Reading
 */
/** @typedef {Holding & {suited: boolean, doubt: string}} TypedHand */

/** @param {string} text @returns {Reading} */
export function readCards(text) {
  /** @type {Face[]} */
  const faces = [];
  /** @type {Reading["marks"]} */
  const marks = [];
  for (const token of tokens(text)) {
    if (typeof token === "string") marks.push([token, faces.length]);
    else faces.push(token);
  }
  const suited = faces.every((face) => face.suit);
  const doubt = !suited && text.match(WORDS.numberFirst) ? WORDS.doubt : "";
  return { cards: toCards(faces), suited, marks, doubt };
}

/** Cards as they were dealt or laid, among which the starter has no place. @param {string} text */
export function readBeforeStarter(text) {
  const reading = readCards(text);
  if (placesOf(reading, "starter").length) {
    throw new CribbageError("The starter plays no part in this, so leave it out.");
  }
  return reading;
}

/** @param {Reading} reading */
export function needSuits(reading) {
  if (!reading.suited) throw new CribbageError(`These cards have no suits: ${WORDS.how}.`);
  return reading;
}

/** Cards that must have suits. One that is marked as the starter comes last. @param {string} text */
export function parseCards(text) {
  const reading = needSuits(readCards(text));
  const starter = starterOf(reading);
  return starter ? [...without(reading.cards, [starter]), starter] : reading.cards;
}

/** @param {Reading} reading @param {string} mark */
export const placesOf = ({ marks }, mark) =>
  marks.filter(([each]) => each === mark).map(([, place]) => place);

/** The card that the marks single out. @param {Reading} reading @returns {Card | undefined} */
export function starterOf(reading) {
  if (placesOf(reading, "go").length) throw unreadable("go");
  return reading.cards[starterPlace(reading)];
}

/** The places in a play at which a count was ended, by "go" or by a bar. @param {Reading} reading */
export function countEnds(reading) {
  const gaps = [...reading.cards.keys()].slice(1);
  const ends = placesOf(reading, "go");
  for (const bar of "|/") {
    const bars = placesOf(reading, bar).filter((place) => gaps.includes(place));
    // Bars between all the cards only part them.
    if (!gaps.every((gap) => [...ends, ...bars].includes(gap))) ends.push(...bars);
  }
  return ends;
}

/** A card as it was typed, which may be by its rank alone. @param {Card[]} cards @param {boolean} suited */
export const asTyped = (cards, suited) => (suited ? cards : cards.map((card) => card[0]));

/** @param {string} text @param {boolean} asCrib @param {RuleSet} rules @returns {TypedHand} */
export function readHand(text, asCrib, rules) {
  const reading = readCards(text);
  const { cards, suited, doubt } = reading;
  const marked = starterOf(reading);
  const crib = asCrib || placesOf(reading, "crib").length > 0;
  const size = crib ? CRIB_SIZE : keptOf(rules);
  const what = `a ${rulesWord(rules)} ${crib ? rules.crib_word : "hand"}`;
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
  return { hand: without(cards, [starter]), starter, crib, rules, suited, doubt };
}

/** Flush and nobs are not judged without suits. @param {TypedHand} typed */
export const scoreTyped = (typed) =>
  typed.suited ? scoreHand(typed) : scoreRanks([...typed.hand, typed.starter], typed.rules.points);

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

/** Which card the marks single out, or -1. @param {Reading} reading */
function starterPlace(reading) {
  const [places, size] = [reading.marks, reading.cards.length];
  /** @param {string} mark */
  const at = (mark) => placesOf(reading, mark);
  const [named, again] = new Set(at("starter"));
  if (again !== undefined)
    throw new CribbageError("The starter is named twice, and there is only one.");
  if (named !== undefined) {
    // The word may follow its card, as in "5D (cut) 5H 5C 5S JD".
    const here = places.filter(([, place]) => place === named).map(([mark]) => mark);
    const follows = named > 0 && here.join(" ").includes("is starter");
    return follows || named === size || (named === 1 && size > 2) ? named - 1 : named;
  }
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
