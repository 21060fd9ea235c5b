// A game against the computer: its options and moves, which are all that is saved. You are seat 0.

import { RULE_SETS } from "crib/data";
import { PACK, sample } from "crib/engine/cards";
import { newGame, play } from "crib/engine/game";
import { viewOf } from "crib/engine/view";
import { randomBelow } from "crib/strategy/chance";
import { chooseCard, chooseThrow } from "crib/strategy/computer";

/** @import { Game, Move } from "crib/engine/game" */
/** @typedef {{rules: string, players: number, level: string, counting: string, coach: string}} Options */
/** @typedef {{options: Options, moves: Move[], positions: Game[]}} Session positions[n] is before moves[n] */

/** Throws if the moves are not a game. @param {{options: Options, moves: Move[]}} saved @returns {Session} */
export function resume({ options, moves }) {
  const rules = RULE_SETS[options.rules];
  if (!rules.players.includes(options.players)) throw new RangeError("Not a game");
  const muggins = options.counting === "muggins";
  /** @type {Session} */
  const start = { options, moves: [], positions: [newGame(rules, options.players, { muggins })] };
  return moves.reduce(after, start);
}

/** @param {Session} session @param {Move} move @returns {Session} */
export function after(session, move) {
  const positions = [...session.positions, play(now(session), move)];
  return { ...session, moves: [...session.moves, move], positions };
}

/** @param {Session} session */
export const now = ({ positions }) => positions[positions.length - 1];

/** @param {Session} session */
export const namesIn = ({ options: { players } }) =>
  players === 2
    ? ["You", "Computer"]
    : ["You", "West", "North", "East"].filter((name) => players === 4 || name !== "North");

/** The move that needs no choice from you, or null if it is yours to make. @param {Session} session @returns {Move | null} */
export function othersMove(session) {
  const game = now(session);
  const { next: type, deal, waiting } = game;
  const { level } = session.options;
  if (type === "cut") return { type, cards: sample(PACK, waiting.length, randomBelow) };
  if (type === "deal") return { type, cards: sample(PACK, PACK.length, randomBelow) };
  if (type === "starter" || type === "show") return { type, cards: [] };
  if (type === "throw" && !waiting.includes(0)) {
    const [seat] = waiting;
    return { type, seat, cards: chooseThrow(level, viewOf(game, seat)) };
  }
  if (type === "lay" && deal?.turn) {
    return { type, cards: [chooseCard(level, viewOf(game, deal.turn))] };
  }
  return null;
}
