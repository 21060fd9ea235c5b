// Give a hand's total, or check the total that somebody else has given.

import { ruleSet } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { holdingOf, scoreHand } from "crib/engine/show";
import { ask as question } from "crib/exercises/question";
import { capital, LONGEST_COUNT, sayCount } from "crib/notation/saying";
import { aboutHand } from "crib/skills/hands";
import { lineOf } from "crib/ui/cards";

/** @import { Card } from "crib/engine/cards" */
/** @import { Host } from "crib/exercises/exercise" */
/**
 * @typedef {object} Task
 * @property {Card[]} cards the hand, then the starter
 * @property {boolean} crib
 * @property {string} [rules]
 * @property {string} [claim] what the other player said
 */

/** Every score that four cards and a starter can make. */
const TOTALS = [...Array(30).keys()].filter((total) => ![19, 25, 26, 27].includes(total));

/** @param {HTMLElement} root @param {Task} task @param {Host} host */
export function ask(root, { cards, crib, rules: name = "six-card", claim }, host) {
  const rules = ruleSet(name);
  const holding = holdingOf(cards, crib, rules);
  const score = scoreHand(holding);
  const what = crib ? rules.crib_word : "hand";
  const count = sayCount(score);
  const subject = aboutHand(holding);
  question(
    root,
    {
      prompt: claim ? `They say “${claim}”. What is it worth?` : `What is this ${what} worth?`,
      groups: [
        [capital(what), holding.hand],
        [capital(rules.starter_word), [holding.starter]],
      ],
      answer: pointsOf(score),
      working: score.map(lineOf),
      aloud: count.length < LONGEST_COUNT ? `${capital(count)}.` : "",
      numbers: TOTALS,
      subject: claim ? { ...subject, skill: "checking" } : subject,
    },
    host,
  );
}
