// What the tools say when a game ends.

import { does, tellWin } from "crib/ui/table";

/** @import { RuleSet } from "crib/data" */
/** @import { Result } from "crib/engine/result" */

/** In lowball, a win needs explaining. @param {Result} result @param {string[]} sides @param {RuleSet} rules */
export function tellResult({ winner, skunk }, sides, { lowball, target }) {
  const win = tellWin(sides[winner], skunk);
  return lowball ? `${does(sides[1 - winner], "get")} to ${target} first, so ${win}` : win;
}
