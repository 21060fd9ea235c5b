// A look at the next few cards, for a play that is too big to search: more players, or more cards.
// Every unseen card is as likely as another, and the others lay whatever suits them at once.

import { rankOf, replaced, sum } from "crib/engine/cards";
import { LIMIT } from "crib/engine/play";
import { sideOf, sidesOf } from "crib/engine/rules";
import { roundFrom } from "crib/engine/setup";
import { unseenBy } from "crib/strategy/opponent";
import { fits, laidOn, pegs, pileOf } from "crib/strategy/pile";
import { comb, EVERY_RANK, less, rankNumbers, tally } from "crib/strategy/ranks";

/** @import { View } from "crib/engine/view" */
/** @import { Pile } from "crib/strategy/pile" */
/**
 * `held` is our ranks, `holding` each seat's number of cards, `needs` what each side needs to go
 * out, and `ahead` how many more cards to look at.
 * @typedef {{pile: Pile, held: number[], holding: number[], needs: number[], ahead: number}} Glimpse
 */

// With two, it pegged worse with partners than the good player does.
const CARDS_AHEAD = 3;

/**
 * What a point scored by this seat is worth to the viewer's side, against its average opponent.
 * @param {View} view @param {number} scorer
 */
export function shareOf({ rules, seat, cardsHeld }, scorer) {
  const opponents = sidesOf(rules, cardsHeld.length) - 1;
  const share = sideOf(rules, scorer) === sideOf(rules, seat) ? 1 : -1 / opponents;
  return rules.lowball ? -share : share;
}

/** Each card that may be laid, with the margin that it leads to. @param {View} view */
export function glanceAt(view) {
  const { rules, seat, cardsHeld } = view;
  const unseen = rankNumbers(unseenBy(view));
  const left = tally(unseen);
  const shares = cardsHeld.map((_, scorer) => shareOf(view, scorer));

  /** @param {Glimpse} at @param {number} layer @param {number} rank @returns {number} */
  function afterLaying({ pile: before, held, holding, needs, ahead }, layer, rank) {
    const pile = laidOn(before, rank);
    const side = sideOf(rules, layer);
    const points = Math.min(pegs(pile, rules.points), needs[side]);
    let margin = shares[layer] * points;
    if (!ahead || pile.count === LIMIT || points === needs[side]) return margin;
    const at = {
      pile,
      held: layer === seat ? less(held, rank) : held,
      holding: replaced(holding, layer, holding[layer] - 1),
      needs: points ? replaced(needs, side, needs[side] - points) : needs,
      ahead: ahead - 1,
    };
    let allStuck = 1;
    for (const next of roundFrom(holding.length, layer)) {
      const { gain, stuck } = next === seat ? ourTurn(at) : theirTurn(at, next);
      margin += allStuck * gain;
      allStuck *= stuck;
      if (!allStuck) break;
    }
    return margin + allStuck * shares[layer] * rules.points.go;
  }

  /** @param {Glimpse} at */
  function ourTurn(at) {
    const margins = at.held.flatMap((rank) =>
      fits(at.pile, rank) ? afterLaying(at, seat, rank) : [],
    );
    return margins.length ? { gain: Math.max(...margins), stuck: 0 } : { gain: 0, stuck: 1 };
  }

  /** They lay one of the best sort of card that they have, if any fits. @param {Glimpse} at @param {number} layer */
  function theirTurn(at, layer) {
    /** The chance that they hold none of so many unseen cards. @param {number} cards */
    const lacking = (cards) =>
      comb(unseen.length - cards, at.holding[layer]) / comb(unseen.length, at.holding[layer]);
    let gain = 0;
    let better = 0;
    for (const ranks of at.holding[layer] ? repliesTo(at.pile) : []) {
      const cards = sum(ranks.map((rank) => left[rank]));
      const total = sum(ranks.map((rank) => left[rank] * afterLaying(at, layer, rank)));
      gain += ((lacking(better) - lacking(better + cards)) * total) / cards;
      better += cards;
    }
    return { gain, stuck: lacking(better) };
  }

  /** The unseen ranks that fit, grouped by what they peg, the most welcome first. @param {Pile} pile */
  function repliesTo(pile) {
    /** @type {number[][]} */
    const byPegs = [];
    for (const rank of EVERY_RANK.filter((each) => left[each] && fits(pile, each))) {
      const points = pegs(laidOn(pile, rank), rules.points);
      byPegs[points] = [...(byPegs[points] ?? []), rank];
    }
    const leastFirst = byPegs.filter(Boolean);
    return rules.lowball ? leastFirst : leastFirst.reverse();
  }

  const now = {
    pile: pileOf(rankNumbers(view.pile)),
    held: rankNumbers(view.held),
    holding: cardsHeld,
    needs: view.scores.map((score) => rules.target - score),
    ahead: CARDS_AHEAD,
  };
  return view.playable.map((card) => ({ card, value: afterLaying(now, seat, rankOf(card)) }));
}
