// Rule sets, and the house rules that change them.

import { ScenarioError } from "./errors.mjs";
import { VOCABULARY } from "./vocabulary.mjs";

/** @import { Keys } from "./vocabulary.mjs" */

/** @type {Record<string, Keys>} */
const RULE_SETS = VOCABULARY.rule_sets;

/** @param {string} name */
export function ruleSet(name) {
  if (!Object.hasOwn(RULE_SETS, name)) {
    const choices = Object.keys(RULE_SETS).join(", ");
    throw new ScenarioError(`There is no rule set called "${name}": choose from ${choices}.`);
  }
  return RULE_SETS[name];
}

/** @param {Keys} rules */
export function isHouse(rules) {
  return !Object.values(RULE_SETS).includes(rules);
}

/** @param {Keys} rules @param {number} players */
export function sides(rules, players) {
  return rules.partners ? 2 : players;
}

/**
 * The key and the value of a line such as `target = 91`.
 * @param {string} setting @returns {[string, unknown]}
 */
export function readSetting(setting) {
  const equals = setting.indexOf("=");
  const key = setting.slice(0, equals).trim();
  const value = readValue(key, setting.slice(equals + 1).trim());
  if (key === "players" && !Array.isArray(value)) return [key, [value]];
  return [key, VOCABULARY.skunk_lines.includes(key) && value === false ? null : value];
}

/** @param {string} key @param {string} text */
function readValue(key, text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new ScenarioError(
      `${key} must be a number, true, false, a list or text in double quotes, not ${text}.`,
    );
  }
}

/** @param {Keys} base @param {Keys} settings */
export function withHouseRules(base, settings) {
  if (!Object.keys(settings).length) return base;
  const rules = structuredClone(base);
  rules.name = "house";
  for (const [key, value] of Object.entries(settings)) {
    const table = key.startsWith("points.") ? rules.points : rules;
    const name = key.replace(/^points\./, "");
    if (!Object.hasOwn(table, name)) {
      throw new ScenarioError(`There is no house rule called ${key}.`);
    }
    table[name] = value;
  }
  // A skunk line of the base is dropped if a nearer target, or another line, leaves no room.
  let above = rules.target - 1;
  for (const key of VOCABULARY.skunk_lines) {
    const fits = rules[key] !== null && above !== null && rules[key] < above;
    if (!(fits || key in settings)) rules[key] = null;
    above = rules[key];
  }
  return rules;
}
