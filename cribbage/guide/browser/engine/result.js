// Keeping score: pegging, muggins, and the result.

/** @import { RuleSet } from "crib/data" */

/** A peg stops at the target. @param {number[]} scores @param {number} side @param {number} points @param {number} target */
export const award = (scores, side, points, target) =>
  scores.with(side, Math.min(scores[side] + points, target));

/** What the player pegs, and what an opponent may take. @param {number} points @param {number} claimed */
export function settle(points, claimed, heels = false) {
  const player = heels ? points : Math.min(points, claimed);
  return { player, opponent: points - player };
}

/** @param {number[]} scores @param {Pick<RuleSet, "target" | "skunk" | "double_skunk">} rules */
export function resultOf(scores, rules) {
  const winner = scores.findIndex((score) => score >= rules.target);
  if (winner < 0) return { winner: null, skunk: "none" };
  const lines = [rules.skunk, rules.double_skunk];
  const under = lines.filter((line) => line !== null && Math.min(...scores) <= line).length;
  return {
    winner,
    skunk: ["none", "skunk", "double-skunk"][under],
    match_points: 1 + under,
    acc_points: under ? 3 : 2,
  };
}
