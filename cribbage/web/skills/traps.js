// What in a hand looks as if it scores, and does not.

import { cardValue, choose, countOf, isJack, labelOf, rankOf, suitOf } from "crib/engine/cards";
import { KINDS, scoreHand } from "crib/engine/show";
import { listed } from "crib/notation/text";

/** @import { Card } from "crib/engine/cards" */
/** @import { Combination } from "crib/engine/score" */
/** @import { Holding } from "crib/engine/show" */
/** @import { Trap } from "crib/skills/skills" */
/** @typedef {Trap & {kind: string}} HandTrap */
/** @typedef {(holding: Holding, score: Combination[]) => Omit<Trap, "spot"> | undefined} Finder */

export const ACE_IS_LOW = "The ace is low, so it never runs on from the king.";

/** @param {Holding} holding */
export const cribFlushNeeds = ({ rules }) =>
  `A flush in the ${rules.crib_word} needs the ${rules.starter_word} too.`;

/** @param {Holding} holding */
const allOf = ({ hand, starter }) => [...hand, starter];

/** @param {Card[]} cards */
export function turnsTheCorner(cards) {
  const ranks = cards.map(rankOf);
  return ranks.includes(1) && ranks.includes(13) && (ranks.includes(12) || ranks.includes(2));
}

/** @type {Finder} */
function shortFlush(holding, score) {
  const { hand, starter, rules } = holding;
  if (score.some(({ kind }) => kind === "flush")) return undefined;
  const points = [hand.length];
  if (new Set(hand.map(suitOf)).size === 1) return { points, words: cribFlushNeeds(holding) };
  if (hand.filter((card) => suitOf(card) === suitOf(starter)).length < hand.length - 1) {
    return undefined;
  }
  return { points, words: `The ${rules.starter_word} cannot stand in for a card of a flush.` };
}

/** @type {Finder} */
function wrongJack({ hand, starter, rules }, score) {
  if (isJack(starter)) return { points: [1], words: "A turned jack is nobody's nobs." };
  const jack = hand.find(isJack);
  if (!jack || score.some(({ kind }) => kind === "nobs")) return undefined;
  const words = `The ${labelOf(jack)} is not his nobs: the ${rules.starter_word} is another suit.`;
  return { points: [1], words };
}

/** It would be a run of three, or one more on a run that is there. @type {Finder} */
const corner = (holding) =>
  turnsTheCorner(allOf(holding)) ? { points: [1, 3], words: ACE_IS_LOW } : undefined;

/** @type {Finder} */
function unlikeTens(holding) {
  const tens = allOf(holding).filter((card) => cardValue(card) === 10);
  const two = choose(tens, 2).find(([one, other]) => rankOf(one) !== rankOf(other));
  const both = two && listed(two.map(labelOf));
  return both ? { points: [2], words: `${both} both count ten, but are no pair.` } : undefined;
}

/** @type {Finder} */
function nearFifteen(holding) {
  const two = choose(allOf(holding), 2).find((cards) => Math.abs(countOf(cards) - 15) === 1);
  const both = two && listed(two.map(labelOf));
  return both ? { points: [2], words: `${both} make ${countOf(two)}, not 15.` } : undefined;
}

/** The rarest first. @type {[kind: string, find: Finder][]} */
const FINDERS = [
  ["flush", shortFlush],
  ["run", corner],
  ["nobs", wrongJack],
  ["pair", unlikeTens],
  ["fifteen", nearFifteen],
];

/** @param {Holding} holding @param {string[]} kinds those being counted @returns {HandTrap[]} */
export function trapsIn(holding, kinds = KINDS) {
  const score = scoreHand(holding);
  return FINDERS.flatMap(([kind, find]) => {
    const trap = kinds.includes(kind) && find(holding, score);
    return trap ? { ...trap, kind, spot: `false-${kind}` } : [];
  });
}
