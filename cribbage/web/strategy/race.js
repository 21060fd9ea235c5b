// The chance of winning a race to the target, in which the order of scoring decides.

import { TABLES } from "crib/data";
import { sum } from "crib/engine/cards";
import { added } from "crib/strategy/spreads";

/** @import { Spread } from "crib/strategy/spreads" */
/**
 * The points that a player needs, and what this deal may yet bring in the play and in the show.
 * @typedef {{needs: number, play: Spread, show: Spread}} Runner
 */

/** Both peg, the non-dealer shows, the dealer shows, and the deal passes. @param {Runner} dealer @param {Runner} pone */
export function dealersChance(dealer, pone) {
  const [dealers, pones] = [dealer, pone].map(({ needs, play, show }) =>
    added(play.slice(0, needs), show),
  );
  let chance = pegsOutFirst(dealer, pone);
  for (let theirs = 0; theirs < Math.min(pones.length, pone.needs); theirs++) {
    chance += pones[theirs] * beforeShow(dealers, dealer.needs, pone.needs - theirs);
  }
  return chance;
}

/**
 * The dealer's chance, when all that is left of the deal is for them to score this.
 * @param {Spread} spread @param {number} dealerNeeds @param {number} poneNeeds
 */
export function beforeShow(spread, dealerNeeds, poneNeeds) {
  if (poneNeeds <= 0) return 0;
  const nextDealersChances = TABLES.chances[poneNeeds - 1];
  let chance = 0;
  for (let points = 0; points < spread.length; points++) {
    const lost = points < dealerNeeds ? nextDealersChances[dealerNeeds - points - 1] : 0;
    chance += spread[points] * (1 - lost / 1000);
  }
  return chance;
}

/** The chance that the dealer goes out in the play. @param {Runner} dealer @param {Runner} pone */
function pegsOutFirst(dealer, pone) {
  const poneFallsShort = sum(pone.play.slice(0, pone.needs));
  let chance = 0;
  for (let ours = dealer.needs; ours < dealer.play.length; ours++) {
    chance += dealer.play[ours] * poneFallsShort;
    for (let theirs = pone.needs; theirs < pone.play.length; theirs++) {
      // Both would peg enough. The first out is taken to be whoever needs the smaller share of it.
      const isFirst = dealer.needs / ours <= pone.needs / theirs;
      if (isFirst) chance += dealer.play[ours] * pone.play[theirs];
    }
  }
  return chance;
}
