// Questions from a teacher's own list of hands.

import { RULE_SETS, SHEETS, TOPICS } from "crib/data";
import { CribbageError, SUITS } from "crib/engine/cards";
import { pointsOf } from "crib/engine/score";
import { scoreHand, scoreSuits } from "crib/engine/show";
import { readList } from "crib/notation/lists";
import { asTyped } from "crib/notation/reading";
import { lineOf } from "crib/ui/cards";

/** @import { Card } from "crib/engine/cards" */
/** @import { TypedHand } from "crib/notation/reading" */
/** @import { Question } from "crib/classroom/bank" */

/** Every line becomes a question, or is named in the error or in `ownNotes`. @param {string} text @param {string} topic */
export function ownQuestions(text, topic) {
  const { kinds } = TOPICS[topic];
  if (!kinds.length) {
    const counting = Object.values(TOPICS).filter((each) => each.kinds.length);
    throw new CribbageError(
      `Your own hands need a topic that counts hands: ${counting.map((each) => each.title).join(", ")}.`,
    );
  }
  const { hands, errors, doubts } = readOwn(text);
  // A sheet is printed unseen, so a line that may have been misread is refused.
  if (errors.length || doubts.length) throw new CribbageError([...errors, ...doubts].join("\n"));
  if (!hands.size && /[^\s,;]/.test(text)) {
    throw new CribbageError(
      "There are no hands in the list: write one a line, as in 5H 5C 5S JD 5D.",
    );
  }
  return [...hands.values()].map((typed) => question(withSuits(typed), kinds));
}

/** Wrong expected points, then what was passed over. It never throws. @param {string} text @param {string} topic @returns {string[]} */
export function ownNotes(text, topic) {
  const { wrong, notes } = readOwn(text, TOPICS[topic]?.kinds);
  return [...wrong, ...notes];
}

/** For a link: a list may also hold names. It is empty if it cannot be used. @param {string} text */
export function cardsAlone(text) {
  const { hands, errors, doubts } = readOwn(text);
  if (errors.length || doubts.length) return "";
  const lines = [...hands.values()].map(({ hand, starter, crib, suited }) =>
    [...(crib ? ["crib"] : []), ...asTyped([...hand, starter], suited)].join(" "),
  );
  return lines.join("\n");
}

/** @param {string} text @param {string[]} [kinds] */
function readOwn(text, kinds) {
  const found = readList(text, RULE_SETS["six-card"], SHEETS.maxOwnHands, kinds);
  const doubted = [...found.hands].filter(([, typed]) => typed.doubt);
  return { ...found, doubts: doubted.map(([line, typed]) => `Line ${line}: ${typed.doubt}`) };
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
