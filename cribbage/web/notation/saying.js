// Says a score as players do. This follows notation/saying.py.

import { labelOf } from "crib/engine/cards";
import { pointsOf } from "crib/engine/score";

/** @import { Card } from "crib/engine/cards" */
/** @import { Combination } from "crib/engine/score" */

/** In characters. A longer count would not fit under the cards. */
export const LONGEST_COUNT = 110;

const SMALL = `nothing one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
/** @type {Record<string, string>} */
const NAMES = { nobs: "his nobs", heels: "his heels", "last-card": "last card" };

/** @param {number} n */
export function numberWord(n) {
  if (n > 99) return String(n);
  return SMALL[n] ?? TENS[Math.floor(n / 10) - 2] + (n % 10 ? `-${SMALL[n % 10]}` : "");
}

/** @param {Card[]} cards */
export const labels = (cards) => cards.map(labelOf).join(" ");
/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Combination} combination */
export function combinationName({ kind, cards }) {
  if (kind === "run") return `run of ${numberWord(cards.length)}`;
  if (kind === "pair" && cards.length > 2) return `${numberWord(cards.length)} of a kind`;
  return NAMES[kind] ?? kind;
}

/** "fifteen two, fifteen four, and a run of five is nine". @param {Combination[]} combinations */
export function sayCount(combinations) {
  if (!combinations.length) return "nineteen, which is how players say nothing";
  const gathered = gatherPairs(combinations);
  const calls = gathered.map((each, place) => {
    const total = numberWord(pointsOf(gathered.slice(0, place + 1)));
    const name = combinationName(each);
    if (each.kind === "fifteen") return `fifteen ${total}`;
    const and = place && place === gathered.length - 1 ? "and " : "";
    if (each.kind === "nobs") {
      const nobs = `${numberWord(each.points)} for his nobs`;
      return place ? `${and}${nobs} is ${total}` : nobs;
    }
    return `${and}${name.endsWith("kind") ? "" : "a "}${name} is ${total}`;
  });
  return calls.join(", ");
}

/** "fifteen for 2 and run of three for 3". @param {Combination[]} combinations */
export const sayPegged = (combinations) =>
  combinations.map((each) => `${combinationName(each)} for ${each.points}`).join(" and ");

/** Players call the pairs of one rank together. @param {Combination[]} combinations */
function gatherPairs(combinations) {
  /** @type {Map<string | number, Combination>} */
  const gathered = new Map();
  combinations.forEach(({ kind, cards, points }, place) => {
    const key = kind === "pair" ? cards[0][0] : place;
    const before = gathered.get(key) ?? { cards: [], points: 0 };
    const alike = [...new Set([...before.cards, ...cards])];
    gathered.set(key, { kind, cards: alike, points: before.points + points });
  });
  return [...gathered.values()];
}
