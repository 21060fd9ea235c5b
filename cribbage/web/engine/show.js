// The show: counting a hand or the crib with the starter.

import { cardValue, choose, isJack, RANKS, suitOf } from "crib/engine/cards";
import { scoreOf } from "crib/engine/score";

/** @import { Card } from "crib/engine/cards" */
/** @import { Points, RuleSet } from "crib/data" */
/** @typedef {{hand: Card[], starter: Card, crib: boolean, rules: RuleSet}} Holding */

export const KINDS = ["fifteen", "pair", "run", "flush", "nobs"];

/** @param {Card[]} cards the hand, then the starter @param {boolean} crib @param {RuleSet} rules @returns {Holding} */
export const holdingOf = (cards, crib, rules) => ({
  hand: cards.slice(0, -1),
  starter: cards[cards.length - 1],
  crib,
  rules,
});

/** @param {Holding} holding */
export const scoreHand = (holding) => [
  ...scoreRanks([...holding.hand, holding.starter], holding.rules.points),
  ...scoreSuits(holding),
];

/** Fifteens, pairs and runs. @param {Card[]} cards @param {Points} points */
export function scoreRanks(cards, points) {
  const fifteens = addingUpTo(15, cards).sort((a, b) => a.length - b.length);
  const pairs = choose(cards, 2).filter(([one, other]) => one[0] === other[0]);
  return scoreOf([
    ...fifteens.map((set) => ({ kind: "fifteen", cards: set, points: points.fifteen })),
    ...pairs.map((pair) => ({ kind: "pair", cards: pair, points: points.pair })),
    ...runsIn(cards).map((run) => ({ kind: "run", cards: run, points: run.length * points.run })),
  ]);
}

/** Flush and nobs. @param {Holding} holding */
export function scoreSuits({ hand, starter, crib, rules }) {
  const found = [];
  if (hand.every((card) => suitOf(card) === suitOf(hand[0]))) {
    const withStarter = suitOf(starter) === suitOf(hand[0]);
    const cards = withStarter ? [...hand, starter] : hand;
    if (withStarter || !(crib && rules.crib_flush_needs_starter)) {
      found.push({ kind: "flush", cards, points: cards.length * rules.points.flush });
    }
  }
  const nobs = hand.find((card) => isJack(card) && suitOf(card) === suitOf(starter));
  if (nobs) found.push({ kind: "nobs", cards: [nobs], points: rules.points.nobs });
  return scoreOf(found);
}

/** @param {number} total @param {Card[]} cards @returns {Card[][]} */
function addingUpTo(total, cards) {
  if (total === 0) return [[]];
  if (total < 0 || !cards.length) return [];
  const [first, ...rest] = cards;
  const withFirst = addingUpTo(total - cardValue(first), rest).map((set) => [first, ...set]);
  return [...withFirst, ...addingUpTo(total, rest)];
}

/** A run takes one card of each rank from an unbroken stretch of three or more. @param {Card[]} cards */
function runsIn(cards) {
  /** @type {Card[][]} */
  const finished = [];
  /** @type {Card[][]} */
  let growing = [[]];
  for (const rank of [...RANKS, "past the king"]) {
    const ofTheRank = cards.filter((card) => card[0] === rank);
    if (ofTheRank.length) {
      growing = growing.flatMap((run) => ofTheRank.map((card) => [...run, card]));
    } else {
      if (growing[0].length >= 3) finished.push(...growing);
      growing = [[]];
    }
  }
  return finished;
}
