// What each game of a tournament is worth, and who is ahead.

import { RULE_SETS } from "crib/data";
import { insist, unlessRefused } from "crib/engine/cards";
import { accPoints, resultOf } from "crib/engine/result";
import { quoted } from "crib/notation/text";

/** @import { Game, Tournament } from "crib/store/tournaments" */
/**
 * @typedef {object} Standing
 * @property {number} player
 * @property {number} place which those who are level on everything share
 * @property {number} points game points
 * @property {number} won a bye counts as a win
 * @property {number} spread winning margins, less losing ones
 * @property {number} played
 * @property {number} byes
 */
/** @typedef {{scores: number[], points: number[], winner: number | null, how: string}} Outcome */

export const RULES = RULE_SETS.short;
const WIN = accPoints({ winner: 0, skunk: "none" });

/**
 * Null until both scores are there. A game that the clock stopped goes to whoever was ahead.
 * @param {Game} game @returns {Outcome | null}
 */
export function outcomeOf(game) {
  const typed = game.scores.map((score) => score.trim());
  for (const score of typed) insist(/^\d*$/.test(score), `${quoted(score)} is not a score.`);
  const scores = typed.map(Number);
  insist(Math.max(...scores) <= RULES.target, `A game stops at ${RULES.target}.`);
  insist(Math.min(...scores) < RULES.target, `Only one player can reach ${RULES.target}.`);
  if (typed.includes("")) return null;
  if (scores[0] === scores[1]) {
    return { scores, points: [WIN / 2, WIN / 2], winner: null, how: "on time" };
  }
  const result = resultOf(scores, RULES);
  const winner = scores[0] > scores[1] ? 0 : 1;
  const won = result ? accPoints(result) : WIN;
  const how = result ? (won > WIN ? "with a skunk" : "") : "on time";
  return { scores, points: winner ? [0, won] : [won, 0], winner, how };
}

/** A score that cannot be right counts for nothing until it is corrected. @param {Game} game */
export const settledOutcome = (game) => unlessRefused(() => outcomeOf(game));

/** Best first. Somebody who was away all along is left out. @param {Tournament} tournament @returns {Standing[]} */
export function standings({ players, rounds }) {
  const blank = { place: 0, points: 0, won: 0, spread: 0, played: 0, byes: 0 };
  const all = players.map((_, player) => ({ ...blank, player }));
  for (const { games, byes } of rounds) {
    for (const game of games) addGame(all, game);
    // Or whoever sits out would lead before a card was dealt.
    if (games.length && !games.some(settledOutcome)) continue;
    for (const player of byes) {
      all[player].points += WIN;
      all[player].won += 1;
      all[player].byes += 1;
    }
  }
  const ranked = all
    .filter(({ player, played, byes }) => played || byes || !players[player].isAway)
    .sort(byMerit);
  return ranked.map((each) => ({
    ...each,
    place: ranked.findIndex((other) => byMerit(other, each) === 0) + 1,
  }));
}

/** @param {Standing[]} all @param {Game} game */
function addGame(all, game) {
  const outcome = settledOutcome(game);
  if (!outcome) return;
  game.players.forEach((player, side) => {
    all[player].points += outcome.points[side];
    all[player].won += Number(outcome.winner === side);
    all[player].spread += outcome.scores[side] - outcome.scores[1 - side];
    all[player].played += 1;
  });
}

/** @param {Standing} one @param {Standing} other */
const byMerit = (one, other) =>
  other.points - one.points || other.won - one.won || other.spread - one.spread;
