// The search of the play, for two players: every way to lay our cards, to the last of them.
//
// It follows all the hands that the opponent may hold together. On their turn the hands part
// company, by the card that each would lay. On ours, one card is chosen for all the hands that
// are still together, since we could not tell them apart at the table.

import { LIMIT } from "crib/engine/play";
import { likelyCard } from "crib/strategy/opponent";
import { fits, laidOn, NO_PILE, pegs } from "crib/strategy/pile";
import { less } from "crib/strategy/ranks";

/** @import { RuleSet } from "crib/data" */
/** @import { Pile } from "crib/strategy/pile" */
/** @typedef {{held: number[], show: number, weight: number}} Hand One that the opponent may have. */
/**
 * `held` is our ranks, lowest first. The points are those since the search began.
 * @typedef {{pile: Pile, held: number[], hands: Hand[], pegged: number, conceded: number}} Position
 */
/**
 * How the play ends: each figure is added up over the hands, by their weight.
 * @typedef {{pegged: number, conceded: number, winning: number}} Outlook
 */
/**
 * @typedef {object} Goal
 * @property {number} ours the points that we need to go out
 * @property {number} theirs
 * @property {(kept: number[]) => number} showOf what a hand of theirs counts, if it matters
 * @property {(pegged: number, conceded: number, show: number) => number} winning
 *   the chance of it, if the play ends so and the opponent's hand counts that
 * @property {(outlook: Outlook) => number} value
 */

/** The best margin, counting no points past the target. @param {RuleSet} rules @returns {Goal} */
export const goalOfPoints = ({ lowball }, ours = Infinity, theirs = Infinity) => ({
  ours,
  theirs,
  value: ({ pegged, conceded }) => (lowball ? conceded - pegged : pegged - conceded),
  showOf: () => 0,
  winning: () => 0,
});

/** @param {RuleSet} rules @param {Goal} goal */
export function searchFor(rules, goal) {
  const { points } = rules;

  /** The outlook if we lay this rank. @param {Position} at @param {number} rank @returns {Outlook} */
  function weLay({ pile: before, held, hands, pegged, conceded }, rank) {
    const pile = laidOn(before, rank);
    const total = pegged + pegs(pile, points);
    return theirTurn({ pile, held: less(held, rank), hands, pegged: total, conceded }, false);
  }

  /** @param {Position} at @param {boolean} afterGo whether they have just said go @returns {Outlook} */
  function ourTurn(at, afterGo) {
    if (isWon(at)) return ending(at);
    const { pile, held } = at;
    let best = null;
    for (let place = 0; place < held.length && fits(pile, held[place]); place++) {
      if (held[place] === held[place + 1]) continue;
      const outlook = weLay(at, held[place]);
      if (!best || goal.value(outlook) > goal.value(best)) best = outlook;
    }
    return best ?? (afterGo || isSpent(at) ? endCount(at, afterGo) : theirTurn(at, true));
  }

  /** @param {Position} at @param {boolean} afterGo whether we have just said go @returns {Outlook} */
  function theirTurn(at, afterGo) {
    if (isWon(at)) return ending(at);
    const { pile, held, hands } = at;
    if (hands.length === 1) {
      return theyLay(at, likelyCard(pile, hands[0].held, held.length, rules), hands, afterGo);
    }
    /** @type {Hand[][]} */
    const byCard = [];
    for (const hand of hands) {
      const rank = likelyCard(pile, hand.held, held.length, rules);
      byCard[rank] ??= [];
      byCard[rank].push(hand);
    }
    const total = { pegged: 0, conceded: 0, winning: 0 };
    byCard.forEach((alike, rank) => {
      const outlook = theyLay(at, rank, alike, afterGo);
      total.pegged += outlook.pegged;
      total.conceded += outlook.conceded;
      total.winning += outlook.winning;
    });
    return total;
  }

  /**
   * @param {Position} at @param {number} rank or 0 for a go
   * @param {Hand[]} alike the hands that lay it @param {boolean} afterGo
   */
  function theyLay({ pile: before, held, pegged, conceded }, rank, alike, afterGo) {
    if (!rank) {
      const at = { pile: before, held, hands: alike, pegged, conceded };
      return afterGo ? endCount(at, false) : ourTurn(at, true);
    }
    const pile = laidOn(before, rank);
    const hands = alike.map(({ show, held, weight }) => ({ show, held: less(held, rank), weight }));
    return ourTurn({ pile, held, hands, pegged, conceded: conceded + pegs(pile, points) }, false);
  }

  /** Nobody can go. @param {Position} at @param {boolean} weLaidLast */
  function endCount({ pile, held, hands, pegged, conceded }, weLaidLast) {
    const needs = weLaidLast ? goal.ours - pegged : goal.theirs - conceded;
    const isInStinkhole = rules.stinkhole && needs === 1;
    const go = pile.count < LIMIT && !isInStinkhole ? points.go : 0;
    const next = {
      pile: NO_PILE,
      held,
      hands,
      pegged: weLaidLast ? pegged + go : pegged,
      conceded: weLaidLast ? conceded : conceded + go,
    };
    if (rules.single_count || isSpent(next)) return ending(next);
    return weLaidLast ? theirTurn(next, false) : ourTurn(next, false);
  }

  /** @param {Position} at */
  const isWon = ({ pegged, conceded }) => pegged >= goal.ours || conceded >= goal.theirs;

  /** @param {Position} at @returns {Outlook} */
  function ending({ hands, pegged, conceded }) {
    let weight = 0;
    let winning = 0;
    for (let place = 0; place < hands.length; place++) {
      const hand = hands[place];
      weight += hand.weight;
      winning += hand.weight * goal.winning(pegged, conceded, hand.show);
    }
    return {
      pegged: weight * Math.min(pegged, goal.ours),
      conceded: weight * Math.min(conceded, goal.theirs),
      winning,
    };
  }

  return { weLay, ourTurn, theirTurn };
}

/** Whether every card has been laid. @param {Position} at */
const isSpent = ({ held, hands }) => !held.length && !hands[0].held.length;
