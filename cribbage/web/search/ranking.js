// How well a text answers a question: BM25 over weighted fields, and its likeness to one of them.

import { sum } from "crib/engine/cards";

/** A line of a text, as terms. One that `isAsked` is a way of asking for that text. */
/** @typedef {{terms: string[], weight: number, isAsked: boolean}} Line */

// BM25's k1 and b: how soon repeating a term stops helping, and how much length counts against it.
const SATURATION = 2;
const LENGTH = 0.5;
// Two terms side by side are a further term, worth this much of one.
const NEIGHBOURS = 0.3;
// The part of its score that a text keeps when no way of asking for it is like the question.
const UNLIKE = 0.3;

export class Ranking {
  /** @param {Line[][]} texts */
  constructor(texts) {
    this.texts = texts.map((lines) => ({
      counts: countsOf(lines),
      length: sum(lines.map(({ terms, weight }) => terms.length * weight)),
      asked: lines.filter((line) => line.isAsked).map(({ terms }) => new Set(terms)),
    }));
    this.meanLength = sum(this.texts.map((text) => text.length)) / texts.length;
    /** How many texts have each term. @type {Map<string, number>} */
    this.spread = new Map();
    for (const { counts } of this.texts)
      for (const term of counts.keys()) this.spread.set(term, (this.spread.get(term) ?? 0) + 1);
  }

  /** A score for each text, which is 0 if it has none of the terms. @param {string[]} terms */
  scores(terms) {
    const [wanted, pairs] = [new Set(terms), new Set(neighbours(terms))];
    return this.texts.map(({ counts, length, asked }) => {
      const enough = SATURATION * (1 - LENGTH + (LENGTH * length) / this.meanLength);
      const worth = (/** @type {string} */ term) => {
        const count = counts.get(term) ?? 0;
        return (this.rarity(term) * count) / (count + enough);
      };
      const found = sum([...wanted].map(worth)) + NEIGHBOURS * sum([...pairs].map(worth));
      const likeness = () => Math.max(...asked.map((each) => this.likeness(wanted, each)));
      return found && found * (UNLIKE + (1 - UNLIKE) * likeness());
    });
  }

  /** From 0 to 1: the cosine, with rare terms counting most. @param {Set<string>} a @param {Set<string>} b */
  likeness(a, b) {
    const shared = this.weightOf([...a].filter((term) => b.has(term)));
    return shared && shared / Math.sqrt(this.weightOf([...a]) * this.weightOf([...b]));
  }

  /** @param {string[]} terms */
  weightOf(terms) {
    return sum(terms.map((term) => this.rarity(term)));
  }

  /** BM25's inverse document frequency. @param {string} term */
  rarity(term) {
    const having = this.spread.get(term);
    return having ? Math.log(1 + (this.texts.length - having + 0.5) / (having + 0.5)) : 0;
  }
}

/** @param {Line[]} lines */
function countsOf(lines) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { terms, weight } of lines)
    for (const term of [...terms, ...neighbours(terms)])
      counts.set(term, (counts.get(term) ?? 0) + weight);
  return counts;
}

/** @param {string[]} terms */
const neighbours = (terms) => terms.slice(1).map((term, place) => `${terms[place]} ${term}`);
