// What the search believes of its opponent: how they choose a card, and what they may hold.

import { cardValue, PACK, rankOf, sum, without } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { LIMIT } from "crib/engine/play";
import { fits, laidOn, NO_PILE, pegs } from "crib/strategy/pile";
import { EVERY_RANK, rankSets, VALUES } from "crib/strategy/ranks";
import { habitsOf, isTabled, lowestFirst, placeOf } from "crib/strategy/tables";

/** @import { Points, RuleSet } from "crib/data" */
/** @import { View } from "crib/engine/view" */
/** @import { Pile } from "crib/strategy/pile" */
/**
 * A hand that the opponent may have: the ranks kept, those still held, and how likely it is.
 * @typedef {{kept: number[], held: number[], weight: number}} Guess
 */
/** @typedef {{reply: number, stuck: number}} Opening */

// A player who passes up a good card may still hold it, by mistake or by design.
const LEAST_BELIEF = 0.1;
const DOUBT_FOR_A_POINT = 0.2;

/** The cards that may be in other hands, the crib or the pack. @param {View} view */
export function unseenBy({ held, thrown, starter, events }) {
  const laid = laidIn(events).map((event) => event.card);
  return without(PACK, [...held, ...thrown, starter ?? "", ...laid]);
}

/**
 * The rank that a player lays who looks one card ahead, or 0 for a go.
 * @param {Pile} pile @param {number[]} held lowest first, so that a tie goes to the higher card
 * @param {number} against how many cards the other player holds @param {RuleSet} rules
 */
export function likelyCard(pile, held, against, rules) {
  if (!held.length || !fits(pile, held[0])) return 0;
  if (held.length === 1) return held[0];
  let choice = 0;
  let best = -Infinity;
  for (let place = 0; place < held.length && fits(pile, held[place]); place++) {
    const worth = appeal(pile, held[place], against, rules);
    if (worth >= best) {
      choice = held[place];
      best = worth;
    }
  }
  return choice;
}

/**
 * What a card pegs, with its chance of a go, less what the reply is likely to peg.
 * @param {Pile} pile @param {number} rank @param {number} against @param {RuleSet} rules
 */
function appeal(pile, rank, against, { points, lowball }) {
  const after = laidOn(pile, rank);
  const { reply, stuck } = openingOf(pile.rank, rank, after.count, points);
  const go = after.count < LIMIT ? stuck ** against * points.go : 0;
  const worth = pegs(after, points) + go - reply * against;
  return lowball ? -worth : worth;
}

/** @type {WeakMap<Points, Map<number, Opening>>} */
const OPENINGS = new WeakMap();

/**
 * What a card drawn at random pegs on the top two of a pile, and its chance of not fitting.
 * @param {number} second @param {number} top @param {number} count @param {Points} points
 * @returns {Opening}
 */
function openingOf(second, top, count, points) {
  const known = OPENINGS.get(points) ?? new Map();
  const key = count * 10_000 + second * 100 + top;
  const found = known.get(key);
  if (found) return found;
  const pile = { rank: top, count, below: second ? laidOn(NO_PILE, second) : NO_PILE };
  let [total, fitting] = [0, 0];
  for (let rank = 1; rank <= EVERY_RANK.length && fits(pile, rank); rank++) {
    const left = 4 - Number(rank === top) - Number(rank === second);
    total += left * pegs(laidOn(pile, rank), points);
    fitting += 1;
  }
  const opening = { reply: total / PACK.length, stuck: 1 - fitting / EVERY_RANK.length };
  OPENINGS.set(points, known.set(key, opening));
  return opening;
}

/**
 * Every hand that the opponent could hold. One is likelier if good players often keep it, and
 * if it explains the cards that they chose to lay. A go strikes out those that could have gone.
 * @param {View} view @returns {Guess[]}
 */
export function likelyHands(view) {
  const { rules, seat, cardsHeld, cribOwner } = view;
  const { turns, room } = recall(view);
  const laid = turns.map((turn) => turn.rank);
  const possible = unseenBy(view).filter((card) => cardValue(card) > room);
  const keeps = isTabled(rules) ? habitsOf(cribOwner !== seat).keeps : null;
  return rankSets(possible, cardsHeld[1 - seat]).map(({ ranks: held, ways }) => {
    const kept = laid.length ? lowestFirst([...held, ...laid]) : held;
    const often = keeps ? keeps[placeOf(kept)] : 1;
    return { kept, held, weight: ways * often * belief(turns, held) };
  });
}

/**
 * The opponent's turns so far, and the most room that there has been at any go of theirs.
 * @param {View} view
 */
function recall({ events, seat, held, pile: now, rules }) {
  const laid = laidIn(events);
  const turns = [];
  let against = held.length + laid.filter((event) => event.seat === seat).length;
  let pile = NO_PILE;
  let room = 0;
  for (const [place, { card, count, seat: layer }] of laid.entries()) {
    if (layer === seat) against -= 1;
    else turns.push({ rank: rankOf(card), shortfalls: shortfalls(pile, card, against, rules) });
    const next = laid.at(place + 1);
    const endsCount = next ? next.count === cardValue(next.card) : !now.length;
    const laysAgain = layer === seat && (next?.seat ?? seat) === seat;
    if (endsCount || laysAgain) room = Math.max(room, LIMIT - count);
    pile = endsCount ? NO_PILE : laidOn(pile, rankOf(card));
  }
  return { turns, room };
}

/**
 * By how much each rank would have looked better than the card that was laid.
 * @param {Pile} pile @param {string} card @param {number} against @param {RuleSet} rules
 */
function shortfalls(pile, card, against, rules) {
  const chosen = appeal(pile, rankOf(card), against, rules);
  return VALUES.map((_, rank) =>
    rank && fits(pile, rank) ? appeal(pile, rank, against, rules) - chosen : 0,
  );
}

/** How well holding these cards explains those turns. @param {{shortfalls: number[]}[]} turns @param {number[]} held */
function belief(turns, held) {
  return turns.reduce((total, { shortfalls }) => {
    const passedUp = Math.max(0, ...held.map((rank) => shortfalls[rank]));
    return total * Math.max(LEAST_BELIEF, DOUBT_FOR_A_POINT ** passedUp);
  }, 1);
}

/**
 * At most so many of the hands, picked at even steps through their weight.
 * @param {Guess[]} hands @param {number} most @returns {Guess[]}
 */
export function thinned(hands, most) {
  if (hands.length <= most) return hands;
  const step = sum(hands.map((hand) => hand.weight)) / most;
  const picked = [];
  let owed = step / 2;
  for (const hand of hands) {
    owed += hand.weight;
    const steps = Math.floor(owed / step);
    if (steps) picked.push({ ...hand, weight: steps * step });
    owed -= steps * step;
  }
  return picked;
}
