// Answers a question from the index: rules and pages by how well they fit, and then the manual.

import { Ranking } from "crib/search/ranking";
import { completed, corrected } from "crib/search/spelling";
import { Reader, wordsOf } from "crib/search/terms";

/** @typedef {import("crib/search/index").Entry} Entry */
/** @typedef {import("crib/search/index").Example} Example */
/** @typedef {{entry: Entry, line: string, example?: Example}} Result */

const FIELDS = { title: 2, question: 1, place: 0.7, paragraph: 0.6, example: 0.3 };
const KINDS = { rule: 1, page: 0.7, manual: 0.5 };
// The very words count too, and this much: "can I" and "he did" ask for different rules.
const WORDING = 0.4;
// What a rule's score is multiplied by, if the question names what it is about, and if it does not.
const TOPIC = { named: 1.2, unnamed: 1 };
const EXCEPTION = { named: 1.1, unnamed: 0.6 };
const VARIANT = { named: 1.8, unnamed: 0.5 };
// A result must score this much of the best.
const WORTH_SHOWING = 0.15;
const MOST = { guide: 10, manual: 5 };

export class Search {
  /** @param {import("crib/search/index").Index} index */
  constructor({ words, glossary, entries }) {
    this.words = words;
    this.glossary = glossary;
    this.entries = entries;
    this.reader = new Reader(words);
    /** How often the site uses each word. @type {Map<string, number>} */
    this.uses = new Map();
    for (const phrase of [...words.ignored, ...Object.values(words.synonyms).flat()])
      this.note(wordsOf(phrase), 1);
    /** Each listed question and its entry, shortest first. */
    this.listed = entries
      .flatMap((entry) => entry.questions.map((text) => ({ entry, words: wordsOf(text) })))
      .map((each) => ({ ...each, terms: this.reader.termsOf(each.words) }))
      .sort((a, b) => a.words.length - b.words.length);
    this.byMeaning = new Ranking(entries.map((entry) => this.linesOf(entry)));
    this.byWording = new Ranking(entries.map(wordingsOf));
  }

  /** @param {string} question */
  answer(question) {
    const words = this.understood(question);
    const terms = this.reader.termsOf(words);
    const listed = this.listedUnder(words, terms);
    const others = this.found(words, terms).filter((entry) => entry !== listed);
    return {
      results: (listed ? [listed, ...others] : others).map((entry) => this.resultOf(entry, terms)),
      definition: this.definitionOf(words, terms),
      slips: wordsOf(question)
        .map((typed, place) => ({ typed, meant: words[place] }))
        .filter(({ typed, meant }) => !meant.startsWith(typed)),
    };
  }

  /**
   * The entry that lists this very question, or else one that means the same.
   * @param {string[]} words @param {string[]} terms
   */
  listedUnder(words, terms) {
    const exact = this.listed.find((each) => isSame(each.words, words));
    if (exact || terms.length === 0) return exact?.entry;
    return this.listed.find((each) => isSame(each.terms, terms))?.entry;
  }

  /** @param {Entry} entry @param {string[]} terms @returns {Result} */
  resultOf(entry, terms) {
    // Every example under Flush is of a flush, whether or not it says so.
    const subject = this.reader.read(entry.place.join(" "));
    const details = terms.filter((term) => !subject.includes(term));
    return {
      entry,
      line: this.nearest(terms, entry.paragraphs, (text) => text) ?? "",
      example: this.nearest(details, entry.examples, (example) => example.words),
    };
  }

  /** Its words, with slips put right and a half-typed last word finished. @param {string} question */
  understood(question) {
    const words = wordsOf(question);
    return words.map((word, place) => {
      if (this.uses.has(word) || this.byMeaning.weightOf(this.reader.termsOf([word]))) return word;
      const isBeingTyped = place === words.length - 1;
      return (isBeingTyped && completed(word, this.uses)) || corrected(word, this.uses);
    });
  }

  /** @param {string[]} words @param {string[]} terms */
  found(words, terms) {
    const leanings = [
      ...this.leanings(terms, this.words.topics, TOPIC),
      ...this.leanings(terms, this.words.exceptions, EXCEPTION),
      ...this.leanings(terms, this.words.variants, VARIANT),
    ];
    const wording = this.byWording.scores(words);
    const scored = this.byMeaning.scores(terms).map((meaning, place) => {
      const entry = this.entries[place];
      const score = meaning && meaning + WORDING * wording[place];
      const factors = leanings.filter(({ start }) => isUnder(entry, start));
      return { entry, score: factors.reduce((all, { by }) => all * by, score * KINDS[entry.kind]) };
    });
    scored.sort((a, b) => b.score - a.score);
    const good = scored
      .filter(({ score }) => score > WORTH_SHOWING * scored[0].score)
      .map(({ entry }) => entry);
    return [
      ...good.filter(({ kind }) => kind !== "manual").slice(0, MOST.guide),
      ...good.filter(({ kind }) => kind === "manual").slice(0, MOST.manual),
    ];
  }

  /** @param {string[]} terms @param {Record<string, string[]>} names @param {typeof TOPIC} factors */
  leanings(terms, names, { named, unnamed }) {
    const isAsked = (/** @type {string} */ name) =>
      this.reader.read(name).every((term) => terms.includes(term));
    return Object.keys(names).map((start) => ({
      start,
      by: names[start].some(isAsked) ? named : unnamed,
    }));
  }

  /**
   * The first of those that have most of the question in them.
   * @template Item
   * @param {string[]} terms @param {Item[]} items @param {(item: Item) => string} textOf
   * @returns {Item | undefined}
   */
  nearest(terms, items, textOf) {
    const weights = items.map((item) => {
      const has = new Set(this.reader.read(textOf(item)));
      return this.byMeaning.weightOf(terms.filter((term) => has.has(term)));
    });
    return items[weights.indexOf(Math.max(...weights))];
  }

  /** If all that is asked is a word of the glossary. @param {string[]} words @param {string[]} terms */
  definitionOf(words, terms) {
    const isAsked = (/** @type {string} */ word) =>
      isSame(this.reader.read(word), terms) && words.join(" ").includes(wordsOf(word).at(-1) ?? "");
    return Object.entries(this.glossary).find(([word]) => isAsked(word));
  }

  /** @param {Entry} entry */
  linesOf({ kind, title, questions, place, paragraphs, examples }) {
    /** @param {keyof typeof FIELDS} field @param {string[]} texts */
    const lines = (field, texts) =>
      texts.map(wordsOf).map((words) => {
        this.note(words, KINDS[kind] * FIELDS[field]);
        const isAsked = field === "title" || field === "question";
        return { terms: this.reader.termsOf(words), weight: FIELDS[field], isAsked };
      });
    const captions = examples.map((example) => example.words);
    return [
      ...lines("title", [title]),
      ...lines("question", questions),
      ...lines("place", place),
      ...lines("paragraph", paragraphs),
      ...lines("example", captions),
    ];
  }

  /** @param {string[]} words @param {number} weight */
  note(words, weight) {
    for (const word of words) this.uses.set(word, (this.uses.get(word) ?? 0) + weight);
  }
}

/** @param {string[]} a @param {string[]} b */
const isSame = (a, b) => a.length === b.length && a.every((each, place) => each === b[place]);

/** @param {Entry} entry */
const wordingsOf = ({ title, questions }) =>
  [title, ...questions].map((text) => ({ terms: wordsOf(text), weight: 1, isAsked: true }));

/** @param {Entry} entry @param {string} start of a rule's id */
const isUnder = ({ kind, id }, start) => kind === "rule" && `${id}.`.startsWith(`${start}.`);
