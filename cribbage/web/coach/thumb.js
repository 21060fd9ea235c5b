// Rules of thumb for the play. They are about the cards kept back, for when no count decides.

import { pegging, prospectOf } from "crib/coach/prospects";
import { doing, named, plural, the, unseenCards } from "crib/coach/words";
import { cardValue, choose, HIGHEST_VALUE, rankName, rankOf, sorted } from "crib/engine/cards";
import { LIMIT } from "crib/engine/play";

/** @import { Finder, Prospect } from "crib/coach/prospects" */
/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */

/** In points: what a rule of thumb is taken to be worth, so that a count of cards comes first. */
export const THUMB = 0.12;
export const HIGHEST_LOW_CARD = 4;

/** @type {Finder} */
function keepsALowCard({ card, count, left }, worse, { rules }) {
  const value = cardValue(worse.card);
  const mayBeTight = left.length > 1 || count + HIGHEST_VALUE + value > LIMIT;
  if (value >= cardValue(card) || !mayBeTight || !(rules.points.go + rules.points.thirty_one)) {
    return false;
  }
  if (value > HIGHEST_LOW_CARD) {
    return {
      weight: THUMB / 3,
      merit: `${the(worse.card)} {is|was} the easier card to fit in later`,
    };
  }
  const merit = `it {saves|saved} your ${rankName(worse.card)} for the end of a count, where low cards peg`;
  return { weight: THUMB, merit };
}

/** @type {Finder} */
function keepsNeighbours(better, worse, { rules }) {
  /** @param {Prospect} prospect */
  const neighbours = ({ left }) =>
    choose(sorted(left), 2).find(([low, high]) => rankOf(high) - rankOf(low) === 1);
  const kept = rules.points.run && !neighbours(worse) && neighbours(better);
  if (!kept) return false;
  return { weight: THUMB / 2, merit: `it ${doing("keep")} ${named(kept)} together, for a run` };
}

/** @type {Finder} */
function keepsAPair(better, worse, { rules }) {
  const twins = better.left.filter((card) => rankOf(card) === rankOf(worse.card));
  const merit = `it ${doing("keep")} your ${plural(worse.card)} together, to lay one on the other`;
  const splitsAnother = better.left.some((card) => rankOf(card) === rankOf(better.card));
  return (
    twins.length === 2 && !splitsAnother && rules.points.pair > 0 && { weight: THUMB * 1.5, merit }
  );
}

/** @type {Finder} */
const shedsAFive = (better, _, { rules, pile }) =>
  rankOf(better.card) === 5 &&
  pile.length > 0 &&
  rules.points.fifteen > 0 &&
  !rules.single_count && {
    weight: THUMB / 2,
    merit: "kept back, it {may have|might have had} to be led, and a five is the worst lead",
  };

/** @type {Finder} */
function keepsAPeggingCard(better, worse, view) {
  if (better.opponent === null || view.rules.single_count) return false;
  const [kept, spent] = [worse.card, better.card].map((card) => leadsPeggedOn(view, card));
  return (
    kept > spent && {
      weight: (THUMB * (kept - spent)) / 8,
      merit: `it {saves|saved} your ${rankName(worse.card)}, which {can|could} peg on a lead of ${unseenCards(kept)}`,
    }
  );
}

/** How many of the unseen cards this one would peg on, if they were led. @param {View} view @param {Card} card */
const leadsPeggedOn = (view, card) => pegging(prospectOf({ ...view, pile: [] }, card)).length;

export const RULES_OF_THUMB = [
  keepsAPair,
  keepsNeighbours,
  keepsALowCard,
  shedsAFive,
  keepsAPeggingCard,
];
