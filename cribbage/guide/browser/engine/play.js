// The play: what a card pegs, and which cards may be laid.

import { countOf, nameOf, rankOf, cardValue } from "crib/engine/cards";
import { isRun } from "crib/engine/show";

/** @import { Card } from "crib/engine/cards" */
/** @import { Combination } from "crib/engine/show" */

export const LIMIT = 31;

/** @param {Card[]} pile @param {Card[]} hand */
export const playable = (pile, hand) => hand.filter((card) => countOf([...pile, card]) <= LIMIT);

/** Why the card may not be laid, or "" if it may. @param {Card[]} pile @param {Card} card */
export function refusal(pile, card) {
  if (playable(pile, [card]).length) return "";
  const [before, after] = [countOf(pile), countOf(pile) + cardValue(card)];
  return `The ${nameOf(card)} would take the count from ${before} to ${after}, past 31.`;
}

/** What the last card pegs, leaving out the go. @param {Card[]} pile @returns {Combination[]} */
export function scorePlay(pile) {
  const found = [];
  if (countOf(pile) === 15) found.push({ kind: "fifteen", cards: pile, points: 2 });
  if (countOf(pile) === LIMIT) found.push({ kind: "thirty-one", cards: pile, points: 2 });
  const tails = pile.map((_, start) => pile.slice(start));
  const alike = tails.find((tail) => tail.length > 1 && new Set(tail.map(rankOf)).size === 1);
  if (alike) found.push({ kind: "pair", cards: alike, points: alike.length * (alike.length - 1) });
  const run = tails.find((tail) => tail.length >= 3 && isRun(tail));
  if (run) found.push({ kind: "run", cards: run, points: run.length });
  return found;
}

/** The pile after each card. A card that would pass 31 begins a new count. @param {Card[]} cards */
export function pilesOf(cards) {
  /** @type {Card[]} */
  let pile = [];
  return cards.map((card) => {
    pile = refusal(pile, card) ? [card] : [...pile, card];
    return pile;
  });
}
