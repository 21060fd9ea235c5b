// Questions from a teacher's own hands, pasted one a line.

import { RULE_SETS, SHEETS, TOPICS } from "crib/data";
import { CribbageError, SUITS } from "crib/engine/cards";
import { readHand } from "crib/engine/reading";
import { pointsOf, scoreHand, scoreSuits } from "crib/engine/show";
import { lineOf } from "crib/ui/cards";

/** @import { TypedHand } from "crib/engine/reading" */
/** @import { Question } from "crib/ui/bank" */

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
      return [question(withSuits(readHand(cells, false, RULE_SETS["six-card"])), kinds)];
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
  const cards = [...typed.hand, typed.starter];
  for (let turns = 0; !typed.suited && turns < 4 ** cards.length; turns++) {
    const tried = cards.map(
      (card, place) => card[0] + SUITS[(place + (turns >> (2 * (cards.length - 1 - place)))) % 4],
    );
    const show = { ...typed, hand: tried.slice(0, -1), starter: tried[cards.length - 1] };
    if (new Set(tried).size === tried.length && !scoreSuits(show).length) return show;
  }
  return typed;
}
