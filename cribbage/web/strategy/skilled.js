// What each throw is worth against an opponent who throws well. This follows strategy/skilled.py.

import { choose, isJack, PACK, SUITS, suitOf, sum, without } from "crib/engine/cards";
import { cribByRank, handsFrom } from "crib/strategy/discards";
import { EVERY_RANK, JACK, rankSets, rankNumbers, tally } from "crib/strategy/ranks";
import { habitsOf, placeOf, playOf } from "crib/strategy/tables";

/** @import { Card } from "crib/engine/cards" */
/** @import { RuleSet } from "crib/data" */
/** @import { Throw } from "crib/strategy/discards" */
/** @import { RankSet } from "crib/strategy/ranks" */

/**
 * Best first, for rules that are tabled.
 * @param {Card[]} dealt @param {boolean} ownCrib @param {RuleSet} rules
 * @returns {(Throw & {play: number})[]}
 */
export function rankSkilledDiscards(dealt, ownCrib, rules) {
  const hands = handsFrom(dealt, rules);
  const unseen = without(PACK, dealt);
  const fillings = likelyThrows(unseen, !ownCrib);
  const weight = sum(fillings.map((filling) => filling.ways));
  const byRank = cribByRank(fillings, unseen, rules.points);
  const bySuit = cribBySuit(unseen, !ownCrib, weight, rules);
  const valued = hands.map((each) => {
    const crib = (byRank(each.thrown) + bySuit(each.thrown)) / (weight * (unseen.length - 2));
    const play = playOf(rankNumbers(each.kept), ownCrib).margin;
    return { ...each, crib, play, value: each.hand + (ownCrib ? crib : -crib) + play };
  });
  return valued.sort((a, b) => b.value - a.value);
}

/**
 * Each two ranks that the opponent may throw, with its ways weighted by how often they do.
 * @param {Card[]} unseen @param {boolean} byDealer @returns {RankSet[]}
 */
export function likelyThrows(unseen, byDealer) {
  const { throws } = habitsOf(byDealer);
  return rankSets(unseen, 2).map(({ ranks, ways }) => ({
    ranks,
    ways: ways * throws[placeOf(ranks)],
  }));
}

/**
 * Gives a throw's flushes and nobs, summed over the opponent's throws and the starters.
 * @param {Card[]} unseen @param {boolean} byDealer @param {number} weight that of all their throws
 * @param {RuleSet} rules
 */
function cribBySuit(unseen, byDealer, weight, { points, crib_flush_needs_starter: needsStarter }) {
  const { throws } = habitsOf(byDealer);
  const left = tally(rankNumbers(unseen));
  /** @param {number} one @param {number} other */
  const often = (one, other) => throws[placeOf(one < other ? [one, other] : [other, one])];
  // The weight of the throws that have one given card, by its rank.
  const holding = [
    0,
    ...EVERY_RANK.map(
      (rank) =>
        sum(EVERY_RANK.map((other) => left[other] * often(rank, other))) - often(rank, rank),
    ),
  ];
  const suits = [...SUITS].map((suit) => {
    const suited = rankNumbers(unseen.filter((card) => suitOf(card) === suit));
    const odd = needsStarter ? 0 : unseen.length - suited.length;
    const bothSuited = sum(choose(suited, 2).map(([one, other]) => often(one, other)));
    // A card can be the starter unless they have thrown it.
    const turnedUp = suited.map((rank) => weight - holding[rank]);
    const turnedUpForJack = suited.map((rank) =>
      rank === JACK ? 0 : holding[JACK] - often(JACK, rank),
    );
    return {
      starters: sum(turnedUp),
      flush: bothSuited * (5 * (suited.length - 2) + 4 * odd) * points.flush,
      theirNobs: suited.includes(JACK) ? sum(turnedUpForJack) : 0,
    };
  });
  /** @param {Card} card */
  const suitFor = (card) => suits[SUITS.indexOf(suitOf(card))];
  const theirNobs = sum(suits.map((suit) => suit.theirNobs));
  return (/** @type {Card[]} */ thrown) => {
    const flush = suitOf(thrown[0]) === suitOf(thrown[1]) ? suitFor(thrown[0]).flush : 0;
    const ourNobs = sum(thrown.filter(isJack).map((jack) => suitFor(jack).starters));
    return flush + (ourNobs + theirNobs) * points.nobs;
  };
}
