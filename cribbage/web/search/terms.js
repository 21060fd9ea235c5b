// Reads text as terms, so that different ways of saying one thing compare equal.

import { withRowsNamed, withSetsNamed } from "crib/search/cards";

/** @typedef {{words: string[], terms: string[]}} Phrase */

/** An underscore joins, so that a Python name stays whole. @param {string} text @returns {string[]} */
export const wordsOf = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/['’\p{M}]/gu, "")
    .match(/[\p{L}\p{N}_]+/gu) ?? [];

/** Without its ending: "pegs", "pegged" and "pegging" are all "peg". @param {string} word */
const stem = (word) =>
  word
    .replace(/(..)ie[sd]$/, "$1y")
    .replace(/(\d|..[^s])s$/, "$1")
    .replace(/([aeiouy].*[^e])(ing|ed)$/, "$1")
    .replace(/(...)e$/, "$1")
    .replace(/(..)([a-z])\2$/, "$1$2");

export class Reader {
  /** @param {import("crib/search/index").Words} words */
  constructor({ ignored, synonyms }) {
    /** By their first word, longest first. @type {Map<string, Phrase[]>} */
    this.phrases = new Map();
    /** What a word means, by its stem. @type {Map<string, string[]>} */
    this.stems = new Map();
    for (const word of ignored) this.learn([word], []);
    for (const [meaning, sayings] of Object.entries(synonyms)) {
      const terms = wordsOf(meaning).map(stem);
      for (const words of sayings.map(wordsOf)) {
        this.learn(words, terms);
        // "Doubles" is a game for partners, but "double" is not.
        if (words.length === 1 && !/(s|ing|ed)$/.test(words[0]))
          this.stems.set(stem(words[0]), terms);
      }
    }
  }

  /** @param {string} text @returns {string[]} */
  read(text) {
    return this.termsOf(wordsOf(text));
  }

  /** @param {string[]} written */
  termsOf(written) {
    const words = withSetsNamed(written);
    const terms = [];
    for (let at = 0; at < words.length; ) {
      const phrase = this.phraseAt(words, at);
      terms.push(...phrase.terms);
      at += phrase.words.length;
    }
    return withRowsNamed(terms, (name) => this.read(name));
  }

  /** @param {string[]} words @param {number} at @returns {Phrase} */
  phraseAt(words, at) {
    const isHere = (/** @type {Phrase} */ phrase) =>
      phrase.words.every((word, place) => word === words[at + place]);
    const known = this.phrases.get(words[at])?.find(isHere);
    if (known) return known;
    const term = stem(words[at]);
    return this.learn([words[at]], this.stems.get(term) ?? [term]);
  }

  /** @param {string[]} words @param {string[]} terms */
  learn(words, terms) {
    const phrase = { words, terms };
    const phrases = [phrase, ...(this.phrases.get(words[0]) ?? [])];
    phrases.sort((a, b) => b.words.length - a.words.length);
    this.phrases.set(words[0], phrases);
    return phrase;
  }
}
