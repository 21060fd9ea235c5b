// Why the last card of a pile does not make the pair or run that it seems to.

import { labelOf, rankOf } from "crib/engine/cards";
import { isRun } from "crib/engine/play";

/** @import { Card } from "crib/engine/cards" */

/** "" if nothing about the pile would mislead. @param {Card[]} pile */
export const nearMiss = (pile) => brokenRun(pile) || brokenPair(pile);

/** @param {Card} card */
const rankLabel = (card) => labelOf(card[0]);

/** The last few cards would be a run, but that one rank comes twice. @param {Card[]} pile */
function brokenRun(pile) {
  for (const tail of pile.map((_, start) => pile.slice(start))) {
    const ranks = tail.map(rankOf);
    const firsts = tail.filter((card, place) => ranks.indexOf(rankOf(card)) === place);
    if (firsts.length < 3 || !isRun(firsts)) continue;
    const repeat = tail.findLast((card) => !firsts.includes(card));
    if (!repeat) return "";
    const hasShorterRun = tail.some(
      (_, start) => tail.length - start >= 3 && isRun(tail.slice(start)),
    );
    return hasShorterRun
      ? `The run stops at the other ${rankLabel(repeat)}: no rank may come twice.`
      : `The second ${rankLabel(repeat)} breaks the run.`;
  }
  return "";
}

/** @param {Card[]} pile */
function brokenPair(pile) {
  const [last, between, earlier] = [...pile].reverse();
  const isBroken = earlier && rankOf(earlier) === rankOf(last) && rankOf(between) !== rankOf(last);
  return isBroken ? `The ${rankLabel(between)} comes between them, so there is no pair.` : "";
}
