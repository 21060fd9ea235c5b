// Keeping score: pegging, claims, and the result.

import { replaced } from "crib/engine/cards";

/** @import { RuleSet } from "crib/data" */
/** @typedef {{winner: number, skunk: string}} Result */

const SKUNKS = ["none", "skunk", "double-skunk", "triple-skunk"];

/** A peg stops at the target. @param {number[]} scores @param {number} side @param {number} points @param {number} target */
export const award = (scores, side, points, target) =>
  replaced(scores, side, Math.min(scores[side] + points, target));

/**
 * What the player pegs, and what is forfeit: points missed, or a penalised excess.
 * @param {number} points @param {number} claimed @param {boolean} heels @param {RuleSet} rules
 */
export function settle(points, claimed, heels, rules) {
  if (claimed > points && rules.overclaim === "penalised") {
    return { player: points, opponent: claimed - points };
  }
  const player = heels ? points : Math.min(points, claimed);
  return { player, opponent: points - player };
}

/** Null if the game goes on. @param {number[]} scores @param {RuleSet} rules @returns {Result | null} */
export function resultOf(scores, rules) {
  const home = scores.findIndex((score) => score >= rules.target);
  if (home < 0) return null;
  const lines = [rules.skunk, rules.double_skunk, rules.triple_skunk];
  const worst = lines.findLastIndex((line) => line !== null && Math.min(...scores) <= line);
  return { winner: rules.lowball ? 1 - home : home, skunk: SKUNKS[worst + 1] };
}

/** @param {Result} result */
export const matchPoints = ({ skunk }) => 1 + SKUNKS.indexOf(skunk);
/** @param {Result} result */
export const accPoints = ({ skunk }) => (skunk === "none" ? 2 : 3);
