// Says, in a player's words, how house rules differ from the rule set that they are based on.

import { RULE_SETS } from "crib/data";
import { SKUNK_LINES } from "crib/engine/soundness";
import { changesFrom } from "crib/notation/house";
import { capital } from "crib/notation/saying";
import { listed } from "crib/notation/text";

/** @import { RuleSet } from "crib/data" */

/** @type {Record<string, (rules: RuleSet) => string>} In the order in which they are said. */
const CLAUSES = {
  target: ({ target }) => `it is played to ${target}`,
  lowball: () => "the first to get there loses",
  skunk: skunks,
  double_skunk: skunks,
  triple_skunk: skunks,
  players: ({ players }) => `it is for ${listed(players, " or ")} players`,
  partners: ({ partners }) => (partners ? "those opposite are partners" : "there are no partners"),
  dealt: cards,
  thrown: cards,
  head_start: ({ head_start }) =>
    head_start ? `the first to lead starts on ${head_start}` : "there is no head start",
  crib_to_dealers_left: (rules) =>
    `the ${rules.crib_word} goes to the dealer${rules.crib_to_dealers_left ? "'s left" : ""}`,
  single_count: ({ single_count }) =>
    single_count ? "the play ends after one count" : "the play goes on to the last card",
  crib_flush_needs_starter: ({ crib_flush_needs_starter, crib_word, starter_word }) =>
    crib_flush_needs_starter
      ? `a flush in the ${crib_word} needs the ${starter_word}`
      : `four of a suit score in the ${crib_word}`,
  stinkhole: ({ target }) => `the stinkhole is at ${target - 1}`,
  overclaim: () => "an opponent pegs whatever is overclaimed",
  crib_word: ({ crib_word }) => `the crib is called the ${crib_word}`,
  starter_word: ({ starter_word }) => `the starter is called the ${starter_word}`,
};

/** @type {Record<string, string>} */
export const SCORING = {
  fifteen: "a fifteen",
  pair: "a pair",
  run: "each card of a run",
  flush: "each card of a flush",
  nobs: "his nobs",
  heels: "his heels",
  go: "a go or last card",
  thirty_one: "a count of 31",
};

/** One sentence for the game, and one for the points. @param {RuleSet} rules */
export function sayDifferences(rules) {
  const base = RULE_SETS[rules.based_on];
  const changed = changesFrom(base, rules);
  const clauses = new Set(
    Object.entries(CLAUSES).flatMap(([key, clause]) => (key in changed ? clause(rules) : [])),
  );
  const points = Object.entries(changesFrom(base.points, rules.points)).map(
    ([key, value]) => `${SCORING[key]} scores ${value || "nothing"}`,
  );
  const [first, second] = [[...clauses], points]
    .map((all) => listed(all, ", and "))
    .filter(Boolean);
  if (!first) return `The ${base.name} game, with nothing changed.`;
  return `Like the ${base.name} game, but ${first}.${second ? ` ${capital(second)}.` : ""}`;
}

/** @param {RuleSet} rules */
function skunks(rules) {
  const lines = SKUNK_LINES.flatMap((key) => rules[key] ?? []);
  if (!lines.length) return "there are no skunks";
  return `the skunk ${lines.length > 1 ? "lines are" : "line is"} ${listed(lines)}`;
}

/** @param {RuleSet} rules */
function cards({ dealt, thrown }) {
  return `each player throws ${thrown} of ${dealt} cards`;
}
