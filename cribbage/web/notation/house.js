// House rules as people write them: a named rule set, and the settings that differ from it.
// This follows notation/house.py.

import { HOUSE_LIMITS, RULE_SETS } from "crib/data";
import { CribbageError } from "crib/engine/cards";
import { checkRules, HouseRulesError, SKUNK_LINES } from "crib/engine/soundness";
import { quoted } from "crib/notation/text";

/** @import { Points, RuleSet } from "crib/data" */
/** @typedef {Record<string, unknown>} Settings */

export const UNNAMED = "house";
const ONE_LINE = new RegExp(`^[^\\p{Cc}\\p{Cs}]{1,${HOUSE_LIMITS.longestText}}$`, "u");

/** The same text gives the same object, so that what is worked out for it can be remembered. */
const known = new Map(Object.entries(RULE_SETS));

/** @param {string} text a rule set's name, or house rules as one JSON object */
export function readRules(text) {
  const rules = known.get(text) ?? rulesFrom(settingsIn(text));
  known.set(text, rules);
  return rules;
}

/** What `readRules` reads: the text of a link, a saved game or a record. @param {RuleSet} rules */
export function rulesText(rules) {
  if (!isHouse(rules)) return rules.name;
  const settings = { name: rules.name, based_on: rules.based_on, ...settingsOf(rules) };
  // Plain ASCII, as Python writes it. In a record, # would begin a comment.
  return written(settings).replace(/[^ -~]|#/g, escaped);
}

/** The rules file that `cribbage --rules` reads. @param {RuleSet} rules */
export function rulesFile(rules) {
  const { points, ...others } = settingsOf(rules);
  /** @param {object} table */
  const lines = (table) =>
    Object.entries(table).map(([key, value]) => `${key} = ${written(value ?? false)}\n`);
  const top = lines({ name: rules.name, based_on: rules.based_on, ...others });
  // The reader of files takes a bare no-break space for a slip, and makes it a space.
  return [...top, ...(points ? ["\n[points]\n", ...lines(points)] : [])]
    .join("")
    .replaceAll("\u00a0", escaped);
}

/** Whether this is anything but one of `RULE_SETS`. @param {RuleSet} rules */
export const isHouse = (rules) =>
  rules.name !== rules.based_on || Object.keys(settingsOf(rules)).length > 0;

/** @param {Settings} settings */
export function rulesFrom(settings) {
  const rules = withSettings(settings);
  checkRules(rules);
  return rules;
}

/** The base with these settings, whether or not that can be played. @param {Settings} settings @returns {RuleSet} */
export function withSettings(settings) {
  const { based_on = "six-card" } = settings;
  const base = RULE_SETS[choice("based_on", based_on, Object.keys(RULE_SETS))];
  const changes = Object.entries(settings).map(([key, value]) => [key, checked(key, value, base)]);
  return withoutStaleLines({ ...base, name: UNNAMED, ...Object.fromEntries(changes) }, settings);
}

/** The fewest settings from which `rulesFrom` makes these rules, their name aside. @param {RuleSet} rules */
export function settingsOf(rules) {
  const base = RULE_SETS[rules.based_on];
  const settings = changesFrom(base, { ...rules, name: base.name });
  if (settings.points) settings.points = changesFrom(base.points, rules.points);
  const inherited = withoutStaleLines({ ...base, target: rules.target }, {});
  const followsTheBase = SKUNK_LINES.every((key) => rules[key] === inherited[key]);
  for (const key of SKUNK_LINES) {
    if (followsTheBase) delete settings[key];
    else if (rules[key] !== null) settings[key] = rules[key];
  }
  return settings;
}

/** @param {Record<string, any>} before @param {object} after @returns {Settings} */
export const changesFrom = (before, after) =>
  Object.fromEntries(
    Object.entries(after).filter(([key, value]) => written(value) !== written(before[key])),
  );

/**
 * A skunk line of the base is dropped if a nearer target, or another line, leaves no room.
 * @param {RuleSet} rules @param {Settings} settings
 */
function withoutStaleLines(rules, settings) {
  const fitted = { ...rules };
  /** @type {number | null} */
  let above = rules.target - 1;
  for (const key of SKUNK_LINES) {
    const line = rules[key];
    if (!(key in settings) && (above === null || (line ?? 0) >= above)) fitted[key] = null;
    above = fitted[key];
  }
  return fitted;
}

/** @param {string} text @returns {Settings} */
function settingsIn(text) {
  if (!text.startsWith("{")) {
    const names = Object.keys(RULE_SETS).join(", ");
    throw new CribbageError(`There is no rule set called ${quoted(text)}: choose from ${names}.`);
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new CribbageError("These house rules cannot be read: they are cut short or damaged.");
  }
}

/** @param {string} key @param {unknown} value @param {RuleSet} base */
function checked(key, value, base) {
  if (!Object.hasOwn(base, key)) throw unknown(key);
  if (SKUNK_LINES.some((line) => line === key)) {
    return value === false || value === null ? null : whole(key, value);
  }
  if (key === "players") {
    const listed = Array.isArray(value) ? value : [value];
    return [...new Set(listed.map((each) => whole(key, each)))].sort((a, b) => a - b);
  }
  if (key === "based_on") return base.name;
  if (key === "overclaim") return choice(key, value, ["corrected", "penalised"]);
  if (key === "points") return pointsIn(value, base.points);
  const kind = typeof Reflect.get(base, key);
  if (kind === "number") return whole(key, value);
  if (kind === "string") return oneLine(key, value);
  if (typeof value !== "boolean") throw wrong(key, "true or false", value);
  return value;
}

/** @param {unknown} table @param {Points} base */
function pointsIn(table, base) {
  if (!table || typeof table !== "object" || Array.isArray(table)) {
    throw wrong("points", "a table", table);
  }
  const stray = Object.keys(table).find((key) => !Object.hasOwn(base, key));
  if (stray !== undefined) throw unknown(`points.${stray}`);
  const changes = Object.entries(table).map(([key, value]) => [key, whole(`points.${key}`, value)]);
  return { ...base, ...Object.fromEntries(changes) };
}

/** @param {string} key @param {unknown} value */
function whole(key, value) {
  if (!Number.isInteger(value)) throw wrong(key, "a whole number", value);
  return Number(value);
}

/** @param {string} key @param {unknown} value */
function oneLine(key, value) {
  if (typeof value === "string" && ONE_LINE.test(value)) return value;
  throw wrong(key, `one line of 1 to ${HOUSE_LIMITS.longestText} characters`, value);
}

/** @param {string} key @param {unknown} value @param {string[]} choices */
function choice(key, value, choices) {
  const word = typeof value === "string" ? value.toLowerCase().replace("ized", "ised") : "";
  if (!choices.includes(word)) throw wrong(key, `one of ${choices.join(", ")}`, value);
  return word;
}

/** @param {string} key @param {string} wanted @param {unknown} value */
function wrong(key, wanted, value) {
  const isQuotable = typeof value !== "object" && value !== "";
  const given = isQuotable ? `, not ${quoted(String(value))}` : "";
  return new HouseRulesError(key, `must be ${wanted}${given}`);
}

/** @param {string} key */
const unknown = (key) => new HouseRulesError(quoted(key), "is not a house rule");

/** JSON, spaced as Python spaces it. @param {unknown} value */
const written = (value) =>
  JSON.stringify(value, null, 1).replace(/,\n */g, ", ").replace(/\n */g, "");

/** @param {string} unit */
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
