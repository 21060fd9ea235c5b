// Add up some cards.

import { cardValue, countOf } from "crib/engine/cards";
import { ask as question } from "crib/exercises/question";
import { aboutSum } from "crib/skills/piles";

/** @import { Card } from "crib/engine/cards" */
/** @import { Host } from "crib/exercises/exercise" */

/** @param {HTMLElement} root @param {{cards: Card[]}} task @param {Host} host */
export function ask(root, { cards }, host) {
  const answer = countOf(cards);
  question(
    root,
    {
      prompt: "What do these cards add up to?",
      groups: [["", cards]],
      answer,
      working: [[`${cards.map(cardValue).join(" + ")} =`, [], answer]],
      subject: aboutSum(cards),
    },
    host,
  );
}
