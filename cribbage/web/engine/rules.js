// What follows from a rule set. The rule sets themselves are Python's, from engine/rules.py.

import { RULE_SETS } from "crib/data";

/** @import { RuleSet } from "crib/data" */

export const CRIB_SIZE = 4;
export const SIX_CARD = RULE_SETS["six-card"];

/** The rule set of that name. House rules are returned as they are. @param {RuleSet | string} rules */
export const ruleSet = (rules) => (typeof rules === "string" ? RULE_SETS[rules] : rules);

/** The word for it in a sentence, as in "a six-card hand" or "a house hand". @param {RuleSet} rules */
export const rulesWord = ({ name, based_on }) => (name === based_on ? name : "house");

/** A plain race, with no skunks. @param {number} target @returns {RuleSet} */
export const raceTo = (target) => ({ ...SIX_CARD, target, skunk: null, double_skunk: null });

/** @param {RuleSet} rules */
export const keptOf = (rules) => rules.dealt - rules.thrown;
/** The side whose peg this seat moves. @param {RuleSet} rules @param {number} seat */
export const sideOf = (rules, seat) => (rules.partners ? seat % 2 : seat);
/** @param {RuleSet} rules @param {number} players */
export const sidesOf = (rules, players) => (rules.partners ? 2 : players);
