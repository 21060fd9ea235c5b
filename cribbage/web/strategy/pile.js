// The pile as the search holds it: ranks alone, each card resting on the pile below it.
// It pegs as engine/play.js does, but fast enough to be asked thousands of times a move.

import { LIMIT } from "crib/engine/play";
import { VALUES } from "crib/strategy/ranks";

/** @import { Points } from "crib/data" */
/** @typedef {{rank: number, count: number, below: Pile | null}} Pile */

/** @type {Pile} */
export const NO_PILE = { rank: 0, count: 0, below: null };

/** @param {Pile} pile @param {number} rank */
export const fits = (pile, rank) => pile.count + VALUES[rank] <= LIMIT;

/** @param {Pile} pile @param {number} rank @returns {Pile} */
export const laidOn = (pile, rank) => ({ rank, count: pile.count + VALUES[rank], below: pile });

/** @param {number[]} ranks */
export const pileOf = (ranks) => ranks.reduce(laidOn, NO_PILE);

/** What the top card pegs, leaving out the go. @param {Pile} pile @param {Points} points */
export function pegs(pile, points) {
  const fifteen = pile.count === 15 ? points.fifteen : 0;
  const thirtyOne = pile.count === LIMIT ? points.thirty_one : 0;
  return fifteen + thirtyOne + pairsOnTop(pile) * points.pair + runOnTop(pile) * points.run;
}

/** @param {Pile} pile */
function pairsOnTop(pile) {
  let alike = 1;
  for (let card = pile.below; card?.rank === pile.rank; card = card.below) alike += 1;
  return (alike * (alike - 1)) / 2;
}

/** Its length, or 0. @param {Pile} pile */
function runOnTop(pile) {
  let low = pile.rank;
  let high = pile.rank;
  let length = 0;
  let run = 0;
  for (let card = pile; card.below && !isCovered(card, pile); card = card.below) {
    low = Math.min(low, card.rank);
    high = Math.max(high, card.rank);
    length += 1;
    if (length >= 3 && high - low + 1 === length) run = length;
  }
  return run;
}

/** Whether another of its rank lies above this card. @param {Pile} card @param {Pile} top */
function isCovered(card, top) {
  let above = top;
  while (above.below && above.rank !== card.rank) above = above.below;
  return above !== card;
}
