// Questions from a teacher's own hands, pasted one a line.

import { RULE_SETS, SHEETS, TOPICS } from "crib/data";
import { CribbageError, SUITS } from "crib/engine/cards";
import { pointsOf } from "crib/engine/score";
import { scoreHand, scoreSuits } from "crib/engine/show";
import { readHand } from "crib/notation/reading";
import { lineOf } from "crib/ui/cards";

/** @import { Card } from "crib/engine/cards" */
/** @import { TypedHand } from "crib/notation/reading" */
/** @import { Question } from "crib/classroom/bank" */

/** Every line that is not blank becomes a question, or is named in the error. @param {string} text @param {string} topic */
export function ownQuestions(text, topic) {
  const { kinds } = TOPICS[topic];
  if (!kinds.length) {
    const counting = Object.values(TOPICS).filter((each) => each.kinds.length);
    throw new CribbageError(
      `Your own hands need a topic that counts hands: ${counting.map((each) => each.title).join(", ")}.`,
    );
  }
  const lines = [...text.split("\n").entries()].filter(([, line]) => /[^\s,;]/.test(line));
  if (lines.length > SHEETS.maxOwnHands)
    throw new CribbageError(
      `A sheet takes at most ${SHEETS.maxOwnHands} hands, not ${lines.length}.`,
    );
  /** @type {string[]} */
  const errors = [];
  const questions = lines.flatMap(([place, line]) => {
    // Tabs part a spreadsheet's cells, and a cell of one card beside a hand is the starter.
    const cells = line.trim().replaceAll("\t", ", ");
    try {
      const typed = readHand(cells, false, RULE_SETS["six-card"]);
      if (typed.doubt) throw new CribbageError(typed.doubt);
      return [question(withSuits(typed), kinds)];
    } catch (error) {
      if (!(error instanceof CribbageError)) throw error;
      errors.push(`Line ${place + 1}: ${error.message}`);
      return [];
    }
  });
  if (errors.length) throw new CribbageError(errors.join("\n"));
  return questions;
}

/** @param {TypedHand} show @param {string[]} kinds @returns {Question} */
function question(show, kinds) {
  const found = scoreHand(show).filter((each) => kinds.includes(each.kind));
  return {
    groups: [
      [show.crib ? "Crib" : "Hand", show.hand],
      ["Starter", [show.starter]],
    ],
    answer: pointsOf(found),
    working: found.length ? found.map(lineOf) : [["Nothing scores.", [], ""]],
    prompt: "",
    task: {},
  };
}

/** Ranks typed alone are given suits that score nothing, where there are any. @param {TypedHand} typed */
function withSuits(typed) {
  if (typed.suited) return typed;
  for (const tried of suitings([...typed.hand, typed.starter])) {
    const holding = { ...typed, hand: tried.slice(0, -1), starter: tried[tried.length - 1] };
    if (new Set(tried).size === tried.length && !scoreSuits(holding).length) return holding;
  }
  return typed;
}

/**
 * Every way to give these cards suits, starting with clubs, diamonds, hearts and spades in turn.
 * @param {Card[]} cards @param {Card[]} [suited] those that have theirs @returns {Generator<Card[]>}
 */
function* suitings(cards, suited = []) {
  const place = suited.length;
  if (place === cards.length) return yield suited;
  for (let turn = 0; turn < SUITS.length; turn++) {
    yield* suitings(cards, [...suited, cards[place][0] + SUITS[(place + turn) % SUITS.length]]);
  }
}
