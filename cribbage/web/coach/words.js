// The words that the coach's sentences are made of.

import { labelOf, rankName } from "crib/engine/cards";
import { pointsOf } from "crib/engine/score";
import { numberWord } from "crib/notation/saying";

/** @import { Card } from "crib/engine/cards" */
/** @import { Combination } from "crib/engine/score" */
/**
 * A fact that tells two choices apart. Its clauses have both tenses, as `inTense` reads them.
 * @typedef {object} Reason
 * @property {number} weight roughly the points that it accounts for
 * @property {string} [fault] of the worse choice
 * @property {string} [merit] of the better one. It may lean on the fault, as "nothing can" does.
 * @property {string} [caveat] the risk that remains, where the merit would seem to deny any
 * @property {string} [praise] of the better one, for a hint that has no need of the fault
 * @property {string} [granted] what made the worse choice tempting
 * @property {string} [sequel] the fault, once `granted` has named the choice
 * @property {boolean} [isSafer]
 */

/** @param {Card} card */
export const the = (card) => `the ${rankName(card)}`;
/** @param {Card} card */
export const one = (card) => `${"A8".includes(card[0]) ? "an" : "a"} ${rankName(card)}`;
/** @param {Card} card */
export const plural = (card) => `${rankName(card)}${card[0] === "6" ? "es" : "s"}`;

/** "on a five" for a lead, and otherwise "after a five". @param {{card: Card}} laid @param {{pile: Card[]}} view */
export const after = ({ card }, { pile }) => `${pile.length ? "after" : "on"} ${one(card)}`;

/** @param {number} n */
export const points = (n) => (n ? `${numberWord(n)} point${n === 1 ? "" : "s"}` : "nothing");

/** "the nine and king", "the fives" or, with suits, "the 5♦ and 9♣". @param {Card[]} cards */
export function named(cards, withSuits = false) {
  const names = cards.map(withSuits ? labelOf : rankName);
  return names[0] === names[1] ? `the ${plural(cards[0])}` : `the ${names.join(" and ")}`;
}

/** A verb in both tenses, for a subject of this many. @param {string} verb @param {number} [n] */
export const doing = (verb, n = 1) => `{${verb}${n === 1 ? "s" : ""}|${PAST[verb]}}`;

/** @type {Record<string, string>} */
const PAST = {
  give: "gave",
  keep: "kept",
  leave: "left",
  make: "made",
  pair: "paired",
  peg: "pegged",
};

/** "sixteen of the unseen cards". @param {number} n */
export const unseenCards = (n) => `${n ? numberWord(n) : "none"} of the unseen cards`;

/** The smaller of two numbers of cards that could do something. @param {number} n */
export const onlySoMany = (n) => `${n ? "only " : ""}${numberWord(n)} {can|could}`;

/** "fifteen and a run for five". @param {Combination[]} score */
export const made = (score) =>
  `${score.map(pegName).join(" and ")} for ${numberWord(pointsOf(score))}`;

/** What a card does when it is laid. @param {Combination[]} score */
export const deed = (score) => `{makes|would have made} ${made(score)}`;

/** @param {Combination} combination */
export function pegName({ kind, cards }) {
  if (kind === "pair" && cards.length > 2) return `${numberWord(cards.length)} of a kind`;
  return kind === "pair" || kind === "run" ? `a ${kind}` : kind;
}

/** Text has both tenses, as in "nothing {can|could}". @param {string} text @param {boolean} past */
export const inTense = (text, past) => text.replace(/\{(.*?)\|(.*?)\}/g, past ? "$2" : "$1");
