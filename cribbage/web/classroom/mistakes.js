// The likely mistakes behind one pupil's wrong answers.

import { subjectOf } from "crib/classroom/subjects";
import { SLIPS } from "crib/data";
import { cardValue, countOf, rankOf, sum } from "crib/engine/cards";

/** @import { Question } from "crib/classroom/bank" */
/** @import { FirstTry } from "crib/classroom/result-codes" */
/** @import { Card } from "crib/engine/cards" */
/** @typedef {{words: string, topic: string, level: number}} Slip */
/** @typedef {Slip & {places: number[], isSure: boolean}} Mistake `places` are its questions'. */

/** What was missed, where no one mistaken rule shows. @type {Record<string, [string, string, number]>} */
const SPOTS = {
  sum: ["slips in adding up", "values", 2],
  "fifteen-2": ["misses fifteens of two cards", "fifteens", 1],
  "fifteen-3": ["misses fifteens of three cards", "fifteens", 2],
  "fifteen-4": ["misses fifteens of four or five cards", "fifteens", 3],
  "false-fifteen": ["counts fifteens that are not there", "fifteens", 1],
  pair: ["misses pairs", "pairs", 1],
  "of-a-kind": ["finds too few pairs in three or four of a kind", "pairs", 2],
  "false-pair": ["counts pairs that are not there", "pairs", 1],
  run: ["misses runs", "runs", 1],
  "double-run": ["counts a double run once", "runs", 2],
  "false-run": ["counts runs that are not there", "runs", 1],
  flush: ["misses flushes", "flush", 1],
  nobs: ["misses his nobs", "flush", 1],
  "false-flush": ["counts flushes that are not there", "flush", 1],
  "false-nobs": ["scores any jack as his nobs", "flush", 1],
  "peg-count": ["goes wrong on 15 or 31 in the play", "play", 1],
  "peg-pair": ["misses pairs in the play", "play", 1],
  "peg-run": ["misses runs in the play", "play", 2],
  "broken-pair": ["pegs pairs that are not there", "play", 2],
  "broken-run": ["pegs a run that another card has broken", "play", 2],
};

/** @type {Map<string, Slip>} */
const BY_ID = new Map(SLIPS.map(({ id, ...slip }) => [id, slip]));
for (const [id, [words, topic, level]] of Object.entries(SPOTS)) {
  BY_ID.set(id, { words, topic, level });
}

/** The mistake that would make these cards a fifteen, if any. @param {Card[]} picked */
export function slipInClaim(picked) {
  const aces = picked.filter((card) => cardValue(card) === 1).length;
  if (countOf(picked) === 15) return undefined;
  if (sum(picked.map(rankOf)) === 15) return "show.fifteens.courts-by-rank";
  return aces === 1 && countOf(picked) === 5 ? "show.fifteens.ace-eleven" : undefined;
}

/**
 * The commonest comes first.
 * @param {string} topic @param {Question[]} questions @param {(FirstTry | null)[]} tries
 * @returns {Mistake[]}
 */
export function mistakesIn(topic, questions, tries) {
  const rules = mistakenRules(questions, tries);
  /** @type {Map<string, Mistake>} */
  const found = new Map(rules.map((mistake) => [mistake.words, mistake]));
  for (const [place, first] of tries.entries()) {
    if (!first || rules.some(({ places }) => places.includes(place))) continue;
    const slip = BY_ID.get(first.slip ?? onlySuspect(topic, questions[place], first));
    if (!slip) continue;
    const places = [...(found.get(slip.words)?.places ?? []), place].sort();
    // A tablet sees the slip itself, where paper shows only a number.
    found.set(slip.words, { ...slip, places, isSure: places.length > 1 || Boolean(first.slip) });
  }
  return [...found.values()].sort((one, other) => other.places.length - one.places.length);
}

/**
 * A rule is named if it explains more wrong answers than there are right ones that it would spoil.
 * @param {Question[]} questions @param {(FirstTry | null)[]} tries @returns {Mistake[]}
 */
function mistakenRules(questions, tries) {
  const named = [];
  let open = [...tries.keys()].filter((place) => tries[place]?.given !== undefined);
  while (open.length) {
    const cases = SLIPS.map(({ words, topic, level }, number) => {
      const answers = questions.map(({ slips }) => slips?.[number]);
      const places = open.filter((place) => answers[place] === tries[place]?.given);
      const against = tries.filter((first, place) => first?.right && answers[place] !== undefined);
      return { words, topic, level, places, lead: places.length - against.length };
    });
    const most = Math.max(...cases.map(({ lead }) => lead));
    if (most < 1) break;
    const [best, ...others] = cases.filter(({ lead }) => lead === most);
    // Two rules can give the very same answers.
    const rivals = others.filter(({ places }) =>
      places.some((place) => best.places.includes(place)),
    );
    const isSure = best.places.length > 1 && rivals.every(({ topic }) => topic === best.topic);
    const words = isSure && rivals.length ? `${best.words}, or ${rivals[0].words}` : best.words;
    named.push({ words, topic: best.topic, level: best.level, places: best.places, isSure });
    open = open.filter((place) => !best.places.includes(place));
  }
  return named;
}

/** @param {string} topic @param {Question} question @param {FirstTry} first */
function onlySuspect(topic, question, { given }) {
  const suspects = given === undefined ? [] : subjectOf(topic, question)?.read(given).suspects;
  return suspects?.length === 1 ? suspects[0] : "";
}
