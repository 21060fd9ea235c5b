// A kept score. What has been pegged is text, as in "a2b1a8": a letter for the side, then its points.

import { RULE_SETS } from "crib/data";
import { award, resultOf } from "crib/engine/result";
import { raceTo } from "crib/engine/rules";

/** @import { Values } from "crib/ui/links" */

export const SIDES = [1, 2, 3, 4];
const LETTERS = "abcd";

/**
 * Points that do not fit the form, such as those of a third player in a game for two, are passed
 * over but never dropped: they come back if the form is changed back.
 * @param {Values} values
 */
export function scoreIn(values) {
  const target = Number(values.target);
  const sides = SIDES.slice(0, Number(values.players)).map(
    (n) => values[`name${n}`].trim() || `Player ${n}`,
  );
  const named = Object.values(RULE_SETS).find((each) => each.target === target);
  const rules = named && sides.length === 2 ? named : raceTo(target);
  const all = pegsIn(values.pegs);
  const history = [sides.map(() => 0)];
  const counted = [];
  for (const peg of all) {
    const scores = history[history.length - 1];
    if (peg.side >= sides.length || resultOf(scores, rules)) continue;
    history.push(award(scores, peg.side, peg.points, target));
    counted.push(peg);
  }
  const scores = history[history.length - 1];
  const [last, setAside] = [counted.at(-1), all.length > counted.length];
  return { target, sides, history, scores, last, setAside, result: resultOf(scores, rules) };
}

/** @param {string} pegs */
const pegsIn = (pegs) =>
  [...pegs.matchAll(/([a-d])([1-9]\d{0,2})/g)].map(({ 0: text, 1: letter, 2: points, index }) => ({
    side: LETTERS.indexOf(letter),
    points: Number(points),
    without: () => pegs.slice(0, index) + pegs.slice(index + text.length),
  }));

/** @param {string} pegs @param {number} side @param {number} points */
export const withPeg = (pegs, side, points) => `${pegs}${LETTERS[side]}${points}`;
