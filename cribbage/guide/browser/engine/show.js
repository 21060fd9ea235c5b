// The show: counting a hand or the crib with the starter.

import { choose, countOf, isJack, rankOf, sum, suitOf } from "crib/engine/cards";

/** @import { Card } from "crib/engine/cards" */
/** @import { RuleSet } from "crib/data" */
/** @typedef {{kind: string, cards: Card[], points: number}} Combination */
/** @typedef {{hand: Card[], starter: Card, crib: boolean, rules: RuleSet}} Show */

export const KINDS = ["fifteen", "pair", "run", "flush", "nobs"];

/** @param {Combination[]} combinations */
export const pointsOf = (combinations) => sum(combinations.map((each) => each.points));

/** @param {Card[]} cards */
export function isRun(cards) {
  const ranks = cards.map(rankOf);
  const span = Math.max(...ranks) - Math.min(...ranks) + 1;
  return new Set(ranks).size === cards.length && span === cards.length;
}

/** Fifteens, pairs and runs. @param {Card[]} cards @returns {Combination[]} */
export function scoreRanks(cards) {
  const sets = cards.flatMap((_, size) => choose(cards, size + 1));
  const runs = sets.filter((set) => set.length >= 3 && isRun(set));
  /** @param {Card[]} run */
  const isInside = (run) =>
    runs.some((other) => other.length > run.length && run.every((card) => other.includes(card)));
  return [
    ...sets
      .filter((set) => countOf(set) === 15)
      .map((set) => ({ kind: "fifteen", cards: set, points: 2 })),
    ...sets
      .filter((set) => set.length === 2 && rankOf(set[0]) === rankOf(set[1]))
      .map((set) => ({ kind: "pair", cards: set, points: 2 })),
    ...runs
      .filter((run) => !isInside(run))
      .map((run) => run.toSorted((a, b) => rankOf(a) - rankOf(b)))
      .map((run) => ({ kind: "run", cards: run, points: run.length })),
  ];
}

/** Flush and nobs. @param {Show} show @returns {Combination[]} */
export function scoreSuits({ hand, starter, crib, rules }) {
  const found = [];
  if (hand.every((card) => suitOf(card) === suitOf(hand[0]))) {
    const withStarter = suitOf(starter) === suitOf(hand[0]);
    const cards = withStarter ? [...hand, starter] : hand;
    if (withStarter || !(crib && rules.crib_flush_needs_starter)) {
      found.push({ kind: "flush", cards, points: cards.length });
    }
  }
  const nobs = hand.find((card) => isJack(card) && suitOf(card) === suitOf(starter));
  return nobs ? [...found, { kind: "nobs", cards: [nobs], points: 1 }] : found;
}

/** @param {Show} show */
export const scoreHand = (show) => [
  ...scoreRanks([...show.hand, show.starter]),
  ...scoreSuits(show),
];
