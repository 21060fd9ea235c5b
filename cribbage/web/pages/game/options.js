// How a game is played: its rules, who sits at the table, and how much the people do themselves.

import { readRules } from "crib/notation/house";
import { sideNames } from "crib/notation/text";

/**
 * @typedef {object} Options
 * @property {string} rules a rule set's name, or house rules on one line
 * @property {number} players
 * @property {string[]} friends the names of two people who share the device, or none
 * @property {string} level the computer's
 * @property {"auto" | "own" | "total"} counting a hand: by the table, by picking, or by its total
 * @property {boolean} calling whether people call the count and their own pegs
 * @property {boolean} sayingGo
 * @property {boolean} checking whether people check an opponent's claims
 * @property {boolean} muggins
 * @property {"explain" | "warn" | "off"} coach
 * @property {"steady" | "quick" | "tap"} pace
 */

/** @type {Options} */
export const USUAL = {
  rules: "six-card",
  players: 2,
  friends: [],
  level: "easy",
  counting: "auto",
  calling: false,
  sayingGo: false,
  checking: false,
  muggins: false,
  coach: "explain",
  pace: "steady",
};

/**
 * Throws if they are not a game's. In links and games of format 1, muggins may be a way of counting.
 * @param {Record<string, any>} saved @returns {Options}
 */
export function readOptions(saved) {
  const options = { ...USUAL, ...saved };
  if (!readRules(options.rules).players.includes(options.players)) {
    throw new RangeError("Those rules are not for that many players.");
  }
  return saved.counting === "muggins" ? { ...options, counting: "own", muggins: true } : options;
}

/** People take the first seats, and the computer the rest. @param {Options} options */
export const peopleIn = ({ friends }) => (friends.length ? [0, 1] : [0]);

/** One for each seat. @param {Options} options */
export function namesIn({ players, friends }) {
  const seats = [
    ["You", "Computer"],
    ["You", "West", "East"],
    ["You", "West", "North", "East"],
  ][players - 2];
  return seats.map((name, seat) => friends[seat] ?? name);
}

/** One for each peg on the board. @param {Options} options @param {string} [and] */
export const sidesIn = (options, and) => sideNames(readRules(options.rules), namesIn(options), and);
