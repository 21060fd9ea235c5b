// What a seat can work out about laying a card: what it pegs, and what may follow it.

import { cardValue, countOf, sum, without } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { LIMIT, playable, scorePlay } from "crib/engine/play";
import { sideOf } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { roundFrom } from "crib/engine/setup";
import { unseenBy } from "crib/strategy/opponent";
import { comb, ranksOf } from "crib/strategy/ranks";

/** @import { Reason } from "crib/coach/words" */
/** @import { Card } from "crib/engine/cards" */
/** @import { Combination } from "crib/engine/score" */
/** @import { View } from "crib/engine/view" */
/** @typedef {{card: Card, score: Combination[], pegs: number}} Lay */
/** @typedef {Lay & {answers: Lay[]}} Reply `answers` are the seat's, those that peg most first. */
/** @typedef {ReturnType<typeof prospectOf>} Prospect */
/** @typedef {(better: Prospect, worse: Prospect, view: View) => Reason | Reason[] | false} Finder */

/** What a go is worth for each of its points, as the other side would often have had it. */
export const GO_SWING = 1.5;

/** @param {View} view @param {number} side */
export const needOf = ({ rules, scores }, side) => rules.target - scores[side];
/** @param {View} view */
export const ownNeed = (view) => needOf(view, sideOf(view.rules, view.seat));
/** The replies that peg at least so many. @param {Prospect} prospect */
export const pegging = ({ replies }, least = 1) => replies.filter((reply) => reply.pegs >= least);

/** @param {View} view @param {Card} card */
export function prospectOf(view, card) {
  const { rules, seat, cardsHeld } = view;
  const pile = [...view.pile, card];
  const left = without(view.held, [card]);
  const unseen = unseenBy(view);
  const lowest = lowestHeld(view);
  const followers = roundFrom(cardsHeld.length, seat).filter(
    (other) => other !== seat && cardsHeld[other] && lowest[other] + countOf(view.pile) <= LIMIT,
  );
  const [next] = followers;
  const isOpposed = next !== undefined && sideOf(rules, next) !== sideOf(rules, seat);
  const possible = unseen.filter((each) => cardValue(each) >= lowest[next]);

  /** @param {Card[]} before @param {Card} last @returns {Lay} */
  function lay(before, last) {
    const score = scorePlay([...before, last], rules);
    return { card: last, score, pegs: pointsOf(score) };
  }

  /** @param {Card[]} before */
  const ownLays = (before) =>
    playable(before, left)
      .map((each) => lay(before, each))
      .sort((a, b) => b.pegs - a.pegs);

  const fitting = playable(pile, isOpposed ? unseen : []);
  // Suits play no part, so each rank is scored once.
  /** @type {Reply[]} */
  const replies = [...new Set(ranksOf(fitting))].flatMap((rank) => {
    const answers = followers.length === 1 ? ownLays([...pile, rank]) : [];
    const reply = { ...lay(pile, rank), answers };
    return fitting.flatMap((each) => (each[0] === rank ? { ...reply, card: each } : []));
  });

  /** That whoever lays next holds one of these. @param {Lay[]} some */
  function chanceOf(some) {
    const size = some.filter((each) => possible.includes(each.card)).length;
    const holds = cardsHeld[next];
    return size && 1 - comb(possible.length - size, holds) / comb(possible.length, holds);
  }

  return {
    ...lay(view.pile, card),
    count: countOf(pile),
    left,
    /** The side that lays next, if it is another. */
    opponent: isOpposed ? sideOf(rules, next) : null,
    /** How many cards they have left. */
    theirCards: isOpposed ? cardsHeld[next] : 0,
    /** The least that a card of theirs can count. */
    theirLowest: lowest[next],
    replies,
    chanceOf,
    /** What whoever lays next may expect from these replies. @param {Reply[]} some */
    threat: (some) => some.length && (chanceOf(some) * sum(some.map((r) => r.pegs))) / some.length,
  };
}

/** For each seat, the least that its cards can count, given its goes. @param {View} view */
function lowestHeld({ events, seat, pile, cardsHeld }) {
  const lowest = cardsHeld.map(() => 1);
  const laid = laidIn(events);
  laid.forEach(({ seat: layer, count }, place) => {
    const after = laid.at(place + 1);
    const goesOn = after ? after.count > cardValue(after.card) : pile.length > 0;
    const round = roundFrom(lowest.length, layer);
    const stuck = goesOn ? round.slice(0, round.indexOf(after?.seat ?? seat)) : round;
    for (const each of stuck) lowest[each] = Math.max(lowest[each], LIMIT - count + 1);
  });
  return lowest;
}
