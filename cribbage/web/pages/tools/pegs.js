// A kept score. What has been pegged is text, as in "a2b1a8": a letter for the side, then its points.

import { RULE_SETS } from "crib/data";
import { award, resultOf } from "crib/engine/result";
import { raceTo, sideOf } from "crib/engine/rules";
import { readRules } from "crib/notation/house";
import { sideNames } from "crib/notation/text";

/** @import { Values } from "crib/ui/links" */

export const SIDES = [1, 2, 3, 4];
const LETTERS = "abcd";

/**
 * Points that do not fit the form, such as those of a third player in a game for two, are passed
 * over but never dropped: they come back if the form is changed back.
 * @param {Values} values
 */
export function scoreIn(values) {
  const { rules, players } = values.rules ? byTheRules(values) : toATarget(values);
  const names = SIDES.slice(0, players).map((n) => values[`name${n}`].trim() || `Player ${n}`);
  const sides = sideNames(rules, names);
  const leader = Number(values.leader) - 1;
  const ahead = sideOf(rules, leader < players ? leader : 0);
  const all = pegsIn(values.pegs);
  const history = [sides.map((_, side) => (side === ahead ? rules.head_start : 0))];
  const counted = [];
  for (const peg of all) {
    const scores = history[history.length - 1];
    if (peg.side >= sides.length || resultOf(scores, rules)) continue;
    history.push(award(scores, peg.side, peg.points, rules.target));
    counted.push(peg);
  }
  const scores = history[history.length - 1];
  const [last, setAside] = [counted.at(-1), all.length > counted.length];
  return { rules, names, sides, history, scores, last, setAside, result: resultOf(scores, rules) };
}

/** @param {Values} values */
function byTheRules(values) {
  const [rules, chosen] = [readRules(values.rules), Number(values.players)];
  return { rules, players: rules.players.includes(chosen) ? chosen : rules.players[0] };
}

/** Two sides have the skunk lines that are usual for the target. @param {Values} values */
function toATarget(values) {
  const [target, players] = [Number(values.target), Number(values.players)];
  const named = Object.values(RULE_SETS).find((each) => each.target === target);
  return { rules: named && players === 2 ? named : raceTo(target), players };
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
