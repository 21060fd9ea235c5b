// Rules of thumb for the play. They are about the cards kept back, for when no count decides.

import { pegging, prospectOf } from "crib/coach/prospects";
import { doing, named, plural, the, unseenCards } from "crib/coach/words";
import {
  cardValue,
  choose,
  HIGHEST_VALUE,
  rankName,
  rankOf,
  sorted,
  without,
} from "crib/engine/cards";
import { LIMIT } from "crib/engine/play";

/** @import { Finder, Prospect } from "crib/coach/prospects" */
/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */

/** In points: what a rule of thumb is taken to be worth, so that a count of cards comes first. */
export const THUMB = 0.12;
export const HIGHEST_LOW_CARD = 4;
const VALUES = Array.from({ length: HIGHEST_VALUE }, (_, place) => place + 1);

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
  better.theirCards > 1 &&
  rules.points.fifteen > 0 &&
  !rules.single_count && {
    weight: THUMB / 2,
    merit: "kept back, it {may have|might have had} to be led, and a five is the worst lead",
  };

/** @type {Finder} */
function keepsAPeggingCard(better, worse, view) {
  const spare = without(better.left, [worse.card]);
  const mayMeetALead = mayOutlastTheCount(worse.card, better.count, spare, better.theirCards);
  if (view.rules.single_count || !mayMeetALead) return false;
  const [kept, spent] = [worse.card, better.card].map((card) => leadsPeggedOn(view, card));
  const pegs = `it {can|could} peg on ${unseenCards(kept)}`;
  return (
    kept > spent && {
      weight: (THUMB * (kept - spent)) / 8,
      merit: `it {saves|saved} your ${rankName(worse.card)} for their next lead, as ${pegs}`,
    }
  );
}

/**
 * Whether a card may still be in hand when the seat ends this count, and they have one to lead.
 * @param {Card} kept @param {number} count after the seat's card @param {Card[]} spare
 * @param {number} theirCards @returns {boolean}
 */
function mayOutlastTheCount(kept, count, spare, theirCards) {
  if (!theirCards || count > LIMIT) return false;
  if (count + cardValue(kept) > LIMIT) return true;
  return spare.some((own) =>
    VALUES.some((reply) => {
      const later = count + reply + cardValue(own);
      return mayOutlastTheCount(kept, later, without(spare, [own]), theirCards - 1);
    }),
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
