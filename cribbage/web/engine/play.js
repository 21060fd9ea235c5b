// The play: what a card pegs, and which cards may be laid.

import { cardValue, countOf, nameOf, rankOf } from "crib/engine/cards";
import { SIX_CARD } from "crib/engine/rules";
import { scoreOf } from "crib/engine/score";

/** @import { Card } from "crib/engine/cards" */

export const LIMIT = 31;

/** @param {Card[]} pile @param {Card[]} hand */
export const playable = (pile, hand) => hand.filter((card) => countOf([...pile, card]) <= LIMIT);

/** Why the card may not be laid, or "" if it may. @param {Card[]} pile @param {Card} card */
export function refusal(pile, card) {
  if (playable(pile, [card]).length) return "";
  const [before, after] = [countOf(pile), countOf(pile) + cardValue(card)];
  return `The ${nameOf(card)} would take the count from ${before} to ${after}, past 31.`;
}

/** @param {Card[]} cards */
export function isRun(cards) {
  const ranks = cards.map(rankOf);
  const span = Math.max(...ranks) - Math.min(...ranks) + 1;
  return new Set(ranks).size === cards.length && span === cards.length;
}

/** What the last card pegs, leaving out the go. @param {Card[]} pile */
export function scorePlay(pile, { points } = SIX_CARD) {
  const found = [];
  const count = countOf(pile);
  if (count === 15) found.push({ kind: "fifteen", cards: pile, points: points.fifteen });
  if (count === LIMIT) found.push({ kind: "thirty-one", cards: pile, points: points.thirty_one });
  const tails = pile.map((_, start) => pile.slice(start));
  const alike = tails.find((tail) => tail.length > 1 && new Set(tail.map(rankOf)).size === 1);
  if (alike) {
    const pairs = (alike.length * (alike.length - 1)) / 2;
    found.push({ kind: "pair", cards: alike, points: pairs * points.pair });
  }
  const run = tails.find((tail) => tail.length >= 3 && isRun(tail));
  if (run) found.push({ kind: "run", cards: run, points: run.length * points.run });
  return scoreOf(found);
}

/**
 * The pile after each card. A card that would pass 31 begins a new count.
 * @param {Card[]} cards @param {number[]} leads the places of any others that do
 */
export function pilesOf(cards, leads) {
  /** @type {Card[]} */
  let pile = [];
  return cards.map((card, place) => {
    pile = leads.includes(place) || refusal(pile, card) ? [card] : [...pile, card];
    return pile;
  });
}
