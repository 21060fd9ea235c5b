// The learner's latest games against the computer, as the few figures that statistics need.

import { shapedLike } from "crib/store/kept";
import { work } from "crib/store/work";

/** @typedef {[points: number, times: number]} Tally */
/**
 * @typedef {object} Outcome
 * @property {string} id
 * @property {number} at when it was first kept, in milliseconds
 * @property {string} level
 * @property {number} target
 * @property {boolean} won
 * @property {boolean} skunk
 * @property {Record<string, Tally>} scored empty, unless it can be set beside good players' games
 * @property {number} miscounts the points that they cost
 * @property {number} [choices] the points that they cost, once they have been weighed
 */
/** @typedef {{games: Outcome[]}} History Oldest first. */

export const MOST_GAMES = 200;

/** @type {Outcome} */
const MODEL = {
  id: "",
  at: 0,
  level: "",
  target: 0,
  won: true,
  skunk: true,
  scored: {},
  miscounts: 0,
};

/** @param {any} saved @returns {History} */
export function readHistory(saved) {
  /** @type {Outcome[]} */
  const games = saved.games.map(shapedLike(MODEL));
  for (const { scored, choices = 0 } of games) {
    shapedLike({ choices: 0 })({ choices });
    Object.values(scored).forEach(shapedLike([0, 0]));
  }
  return { games };
}

const stored = work("history", readHistory);

export const gamesKept = () => stored.get()?.games ?? [];

/** A game that is in both counts once. @param {History} some @param {History} more @returns {History} */
export function joinedHistory(some, more) {
  /** @type {Map<string, Outcome>} */
  const byId = new Map();
  for (const game of [...some.games, ...more.games]) {
    byId.set(game.id, { ...game, ...byId.get(game.id) });
  }
  return { games: [...byId.values()].sort((a, b) => a.at - b.at).slice(-MOST_GAMES) };
}

/** What is already known of the game stands. @param {Outcome} game */
export const keepGame = (game) =>
  stored.set(joinedHistory({ games: gamesKept() }, { games: [game] }));
