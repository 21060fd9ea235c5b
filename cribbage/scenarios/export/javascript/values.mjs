// The values that steps and their tables are written with.

import { isDeepStrictEqual } from "node:util";
import { ScenarioError } from "./errors.mjs";
import { ruleSet } from "./rules.mjs";
import { VOCABULARY } from "./vocabulary.mjs";

/** @typedef {string[][]} Rows */
/** @typedef {Record<string, string>[]} Table */

const INVISIBLE = new RegExp(VOCABULARY.invisible, "g");

/** As the protocol writes them, so that 10♣ is "TC". @param {string} text */
export function cards(text) {
  if (text === "nothing") return [];
  const words = text.replace(INVISIBLE, "").match(/[^\s,]+/g) ?? [];
  return words.filter((word) => !VOCABULARY.fillers.includes(word.toLowerCase())).map(code);
}

/** @param {string} word */
function code(word) {
  const rank = VOCABULARY.ranks[word.slice(0, -1).toLowerCase()];
  const suit = VOCABULARY.suits[word.slice(-1).toLowerCase()];
  if (!(rank && suit)) {
    throw new ScenarioError(`"${word}" is not a card: write a rank and a suit, as in 5H or 10♣.`);
  }
  return `${rank}${suit}`;
}

/** @param {string} text */
export function card(text) {
  const found = cards(text);
  if (found.length !== 1) throw new ScenarioError(`Expected one card, not "${text}".`);
  return found[0];
}

/** An empty cell is 0. @param {string} text */
export function number(text) {
  if (!/^\d*$/.test(text)) throw new ScenarioError(`Expected a number, not "${text}".`);
  return Number(text);
}

/** @param {string} text */
export function numbers(text) {
  return (text.match(/\d+/g) ?? []).map(number);
}

/** Players are numbered from 1, and seats from 0. @param {string} text */
export function seat(text) {
  const player = number(text.replace(/^Player/, "").trim());
  if (player < 1 || player > 4) {
    throw new ScenarioError(`Players are numbered from 1 to 4, not "${text}".`);
  }
  return player - 1;
}

/** @param {string} text */
function seats(text) {
  return numbers(text).map((player) => seat(String(player)));
}

/** @param {Rows} rows @param {string[]} columns @returns {Table} */
export function records([header = [], ...body], ...columns) {
  if (!isDeepStrictEqual([...header].sort(), [...columns].sort())) {
    throw new ScenarioError(`This step needs a table headed | ${columns.join(" | ")} |.`);
  }
  return body.map((row) => Object.fromEntries(header.map((name, place) => [name, row[place]])));
}

/** @param {Table} table */
export function bySeat(table) {
  const inOrder = [...table].sort((one, other) => seat(one.player) - seat(other.player));
  if (inOrder.some((row, place) => seat(row.player) !== place)) {
    throw new ScenarioError("The table needs one row for each player.");
  }
  return inOrder;
}

/** What reads each {name} in a step's form. @type {Record<string, (text: string) => unknown>} */
export const READERS = {
  cards,
  card,
  number,
  player: seat,
  players: seats,
  scores: numbers,
  rules: ruleSet,
  setting: String,
};
for (const [name, meanings] of Object.entries(VOCABULARY.choices)) {
  READERS[name] = (words) => meanings[words];
}
