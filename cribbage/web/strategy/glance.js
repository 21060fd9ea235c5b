// A look one card ahead, for the games that are too big to search: more players, or more cards.

import { rankOf } from "crib/engine/cards";
import { LIMIT } from "crib/engine/play";
import { sideOf } from "crib/engine/rules";
import { roundFrom } from "crib/engine/setup";
import { unseenBy } from "crib/strategy/opponent";
import { fits, laidOn, pegs, pileOf } from "crib/strategy/pile";
import { comb, rankNumbers } from "crib/strategy/ranks";

/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */

/**
 * What the card pegs for our side, less what the next card is likely to peg against it.
 * That is the best card of the first player round who has one that fits.
 * @param {View} view @param {Card} card
 */
export function marginAtAGlance(view, card) {
  const { rules, seat, cardsHeld } = view;
  const { points } = rules;
  const pile = pileOf([...rankNumbers(view.pile), rankOf(card)]);
  if (pile.count === LIMIT) return pegs(pile, points);
  const unseen = rankNumbers(unseenBy(view));
  /** What each that fits would peg, with the most welcome first. @param {number[]} ranks */
  const repliesOf = (ranks) =>
    ranks
      .filter((rank) => fits(pile, rank))
      .map((rank) => pegs(laidOn(pile, rank), points))
      .sort((a, b) => (rules.lowball ? a - b : b - a));
  const replies = repliesOf(unseen);

  let margin = pegs(pile, points);
  let allStuck = 1;
  for (const other of roundFrom(cardsHeld.length, seat).slice(0, -1)) {
    /** The chance that this player has none of so many unseen cards. @param {number} cards */
    const lacks = (cards) =>
      comb(unseen.length - cards, cardsHeld[other]) / comb(unseen.length, cardsHeld[other]);
    const reply = replies.reduce((all, each, n) => all + each * (lacks(n) - lacks(n + 1)), 0);
    margin += allStuck * (sideOf(rules, other) === sideOf(rules, seat) ? reply : -reply);
    allStuck *= lacks(replies.length);
  }
  const [again = 0] = repliesOf(rankNumbers(view.held.filter((each) => each !== card)));
  return margin + allStuck * (again + points.go);
}
