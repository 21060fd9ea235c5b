// Near the end of a game, points matter only as they change the chance of winning it.

import { TABLES } from "crib/data";
import { isJack, PACK, rankOf, suitOf, without } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { pointsOf } from "crib/engine/score";
import { scoreHand } from "crib/engine/show";
import { unseenBy } from "crib/strategy/opponent";
import { beforeShow, dealersChance } from "crib/strategy/race";
import { pointsByStarter, rankNumbers } from "crib/strategy/ranks";
import { likelyThrows } from "crib/strategy/skilled";
import { added, leaning, oneOf, spreadOf } from "crib/strategy/spreads";
import { habitsOf, isTabled, playOf } from "crib/strategy/tables";

/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/** @import { Throw } from "crib/strategy/discards" */
/** @import { Goal } from "crib/strategy/search" */

/** The end is near when the leader is this close to the target, and the other to the leader. */
export const STREET = 30;
// Near the end of a close game, a point changes the chance of winning by about one in 25.
const POINTS_FOR_A_WIN = 25;
// Points still settle a choice that makes no difference to who wins.
const TIE_BREAK = 0.02;

/** @param {View} view */
export function isNearTheEnd({ rules, scores }) {
  const [ahead, behind] = [Math.max(...scores), Math.min(...scores)];
  const isClose = rules.target - ahead <= STREET && ahead - behind <= STREET;
  return isClose && isTabled(rules) && !rules.stinkhole;
}

/** On a scale of points. @param {number} winning @param {number} margin */
export const valueAtTheEnd = (winning, margin) => winning * POINTS_FOR_A_WIN + margin * TIE_BREAK;

/** What we need, and what they do. @param {View} view */
export const needsOf = ({ rules, scores, seat }) =>
  [seat, 1 - seat].map((side) => rules.target - scores[side]);

/** The chance of winning after each of these throws. @param {View} view @param {Throw[]} throws */
export function chancesOfThrows(view, throws) {
  const { rules, held, seat, cribOwner } = view;
  const isDealer = seat === cribOwner;
  const [ourNeeds, theirNeeds] = needsOf(view);
  const [ourHabits, theirHabits] = [habitsOf(isDealer), habitsOf(!isDealer)];
  const unseen = without(PACK, held);
  const heels = oneOf(unseen.map((starter) => (isJack(starter) ? rules.points.heels : 0)));
  return throws.map(({ kept, crib: average, byStarter }) => {
    const { margin, conceded } = playOf(rankNumbers(kept), isDealer);
    const us = {
      needs: ourNeeds,
      play: leaning(spreadOf(ourHabits.play), conceded + margin),
      show: oneOf(Object.values(byStarter)),
    };
    const them = {
      needs: theirNeeds,
      play: leaning(spreadOf(theirHabits.play), conceded),
      show: spreadOf(theirHabits.hand),
    };
    const [dealer, pone] = isDealer ? [us, them] : [them, us];
    const crib = leaning(spreadOf(TABLES.cribs), average);
    const chance = dealersChance(
      { needs: dealer.needs, play: added(heels, dealer.play), show: added(dealer.show, crib) },
      pone,
    );
    return isDealer ? chance : 1 - chance;
  });
}

/** For the search of the play, by when our hand is known and so is the starter. @param {View} view @returns {Goal} */
export function goalOfWinning(view) {
  const { rules, seat, cribOwner, held, thrown, events } = view;
  const starter = /** @type {Card} */ (view.starter);
  const isDealer = seat === cribOwner;
  const [ours, theirs] = needsOf(view);
  /** @param {number} layer */
  const laidBy = (layer) =>
    laidIn(events).flatMap((laid) => (laid.seat === layer ? laid.card : []));
  /** @param {Card[]} cards */
  const nobs = (cards) => (cards.includes(`J${suitOf(starter)}`) ? rules.points.nobs : 0);
  const hand = [...held, ...laidBy(seat)];
  const ourShow = pointsOf(scoreHand({ hand, starter, crib: false, rules }));
  const theirNobs = nobs(laidBy(1 - seat));
  const starterRank = rankOf(starter);
  const crib = added(cribSpread(view, starterRank), oneOf([nobs(thrown)]));

  return {
    ours,
    theirs,
    value: ({ winning, pegged, conceded }) => valueAtTheEnd(winning, pegged - conceded),
    showOf: (kept) => pointsByStarter(kept, rules.points)[starterRank] + theirNobs,
    winning(pegged, conceded, theirShow) {
      if (pegged >= ours) return 1;
      if (conceded >= theirs) return 0;
      const weNeed = ours - pegged - ourShow;
      const theyNeed = theirs - conceded - theirShow;
      return isDealer ? beforeShow(crib, weNeed, theyNeed) : 1 - beforeShow(crib, theyNeed, weNeed);
    },
  };
}

/** The crib's fifteens, pairs and runs, by what the opponent may have thrown. @param {View} view @param {number} starter */
function cribSpread(view, starter) {
  const ours = rankNumbers(view.thrown);
  /** @type {number[]} */
  const often = [];
  for (const { ranks, ways } of likelyThrows(unseenBy(view), view.seat !== view.cribOwner)) {
    const score = pointsByStarter([...ours, ...ranks], view.rules.points)[starter];
    often[score] = (often[score] ?? 0) + ways;
  }
  return spreadOf(often);
}
