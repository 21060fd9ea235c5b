// What the coach adds as a game goes along.

import { objection } from "crib/coach/advice";
import { cardValue, sorted } from "crib/engine/cards";
import { labels, sayPegged } from "crib/notation/saying";
import { decided } from "crib/pages/game/script/scene";

/** @import { Card } from "crib/engine/cards" */
/** @import { Combination } from "crib/engine/score" */
/** @import { View } from "crib/engine/view" */
/** @import { Scene, Script } from "crib/pages/game/script/scene" */

/**
 * Why a choice just made was poor, or "". It names cards in the hand, so two people never hear it.
 * @param {Scene} scene @param {View} view @param {Card[]} cards @returns {Script<string>}
 */
export function* secondGuess({ options }, view, cards) {
  if (options.coach !== "explain" || options.friends.length) return "";
  const hindsight = yield* decided(() => objection(view, cards)?.hindsight ?? "");
  return hindsight && `Coach: ${hindsight}`;
}

/** "fifteen for 2 (7 + 8) and a pair for 2 (7 7)". @param {Combination[]} score */
export const explained = (score) =>
  score.map((each) => `${withArticle(sayPegged([each]))} (${madeOf(each)})`).join(" and ");

/** @param {string} words */
const withArticle = (words) => words.replace(/^(pair|run)/, "a $1");

/** @param {Combination} combination */
function madeOf({ kind, cards }) {
  if (kind === "fifteen" || kind === "thirty-one") return cards.map(cardValue).join(" + ");
  return labels(sorted(cards).map((card) => card[0]));
}
