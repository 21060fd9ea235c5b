// Say what a card pegs in the play.

import { pointsOf } from "crib/engine/score";
import { ask as question } from "crib/exercises/question";
import { capital, sayPegged } from "crib/notation/saying";
import { aboutPile, PEGS, pegsOf } from "crib/skills/piles";
import { lineOf } from "crib/ui/cards";

/** @import { Card } from "crib/engine/cards" */
/** @import { Host } from "crib/exercises/exercise" */

/** @param {HTMLElement} root @param {{pile: Card[], isLast?: boolean}} task @param {Host} host */
export function ask(root, { pile, isLast = false }, host) {
  const score = pegsOf(pile, isLast);
  const asking = "How many points do you get?";
  question(
    root,
    {
      prompt: isLast ? `Nobody can follow. ${asking}` : asking,
      groups: [
        ["Already laid", pile.slice(0, -1)],
        ["You lay", pile.slice(-1)],
      ],
      answer: pointsOf(score),
      working: score.map(lineOf),
      aloud: score.length ? `${capital(sayPegged(score))}.` : "",
      numbers: PEGS,
      subject: aboutPile(pile, score),
    },
    host,
  );
}
