// Tells the cards in a list from the words around them. This follows notation/signs.py.

import { LIST_WORDS } from "crib/data";
import { unlessRefused } from "crib/engine/cards";
import { matchWhole } from "crib/notation/rows";
import { readWord, splitWords } from "crib/notation/tokens";

/** One of the patterns in `HAND_SIGNS`, to be found anywhere. @param {string} name */
export const sign = (name) => new RegExp(LIST_WORDS.handSigns[name], "gi");

/** @param {string} name @param {string} text */
export const countOf = (name, text) => text.match(sign(name))?.length ?? 0;

/** @param {string} name @param {string} text */
export const has = (name, text) => countOf(name, text) > 0;

/** @param {string} name @param {string} text */
export const whole = (name, text) => matchWhole(LIST_WORDS.handSigns[name], text);

/** A tab sets cards apart, as a comma does. @param {string} text */
export const onOneLine = (text) => text.replaceAll("\t", ", ").replace(/\s+/g, " ").trim();

/** @param {string} text */
export const isDigits = (text) => /^[0-9]+$/.test(text);

/** @param {string} text */
export const cardsIn = (text) =>
  wordsIn(text)
    .flatMap((word) => read(word) ?? [])
    .flatMap((token) => (typeof token === "object" && token.rank ? [token] : []));

/** @param {string} text */
export const hasSuits = (text) => cardsIn(text).some((face) => face.suit);

/** So that a mistyped hand is an error, and never passes for a title. @param {string} text */
export function looksLikeCards(text) {
  const [typed, faces] = [wordsIn(text), cardsIn(text).length];
  const allShort = typed.length >= 4 && typed.every((word) => [...word].length <= 3);
  const garbled = typed.filter((word) => /^[0-9]+[^0-9]/.test(word)).length >= 3;
  const suited = countOf("suited", text);
  return suited >= 2 || allShort || garbled || faces >= 4 || 2 * faces > typed.length;
}

/** Whether it has a word, such as a name, that cannot be a card or a slip for one. @param {string} text */
export const isProse = (text) =>
  wordsIn(text).some((word) => /^([^0-9]{3,}|[A-Z][a-z])$/u.test(word) && !read(word)) &&
  !looksLikeCards(text);

/** @param {string} text */
export const bearsOnTheCount = (text) => has("crib", text) || has("starter", text);

/** @param {string} text */
const wordsIn = (text) => splitWords(text).filter((word) => word !== ",");

/** @param {string} word */
const read = (word) => unlessRefused(() => readWord(word));
