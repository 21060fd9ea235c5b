// A game at the table: its options, its moves, and the answers so far towards the next move.

import { newGame, play } from "crib/engine/game";
import { resultOf } from "crib/engine/result";
import { readRules } from "crib/notation/house";
import { namesIn, readOptions, sidesIn } from "crib/pages/game/options";
import { cutForDeal, dealCards, throwToCrib, turnStarter } from "crib/pages/game/script/dealing";
import { layCard } from "crib/pages/game/script/laying";
import { Scene } from "crib/pages/game/script/scene";
import { showHand } from "crib/pages/game/script/showing";
import { tell, tellWin } from "crib/ui/table";

/** @import { Game, Move } from "crib/engine/game" */
/** @import { Options } from "crib/pages/game/options" */
/** @import { Picture } from "crib/pages/game/script/picture" */
/** @import { Line, Step } from "crib/pages/game/script/scene" */
/**
 * @typedef {object} Saved Only `options` and `moves` need be there.
 * @property {Options} options
 * @property {Move[]} moves
 * @property {[ask: Step["ask"], answer: unknown][]} answers
 * @property {Options} moveOptions those under which the answers were given
 * @property {Line[]} log up to the latest move
 * @property {number} heard how many lines had been said when a person last acted
 */
/**
 * @typedef {object} Standing What follows from that.
 * @property {boolean} oneDeal
 * @property {Game[]} positions positions[n] is before moves[n]
 * @property {Step} step what the table is waiting for
 * @property {Picture} picture
 * @property {Line[]} lines the log, with what has been said in this move
 */
/** @typedef {Saved & Standing} Session */
/** @typedef {Saved & Pick<Standing, "oneDeal" | "positions">} Unplayed */

const SCRIPTS = {
  cut: cutForDeal,
  deal: dealCards,
  throw: throwToCrib,
  starter: turnStarter,
  lay: layCard,
  show: showHand,
};

/**
 * The positions that the moves lead through. Throws if they are not a game.
 * @param {{options: object, moves: Move[]}} saved
 */
export function positionsIn(saved) {
  const { rules, players, muggins } = readOptions(saved.options);
  const positions = [newGame(readRules(rules), players, { muggins })];
  for (const move of saved.moves) positions.push(play(now({ positions }), move));
  return positions;
}

/** @param {Pick<Saved, "options" | "moves"> & Partial<Saved>} saved @returns {Session} */
export function resume(saved, oneDeal = false) {
  const options = readOptions(saved.options);
  const positions = positionsIn(saved);
  const { moves, answers = [], log = logOf(positions, options), heard = log.length } = saved;
  const moveOptions = readOptions(saved.moveOptions ?? options);
  return carriedOn({ options, moves, answers, moveOptions, log, heard, oneDeal, positions });
}

/** With what was half done at the table. @param {any} stored */
export const readSaved = (stored, oneDeal = false) => ({
  session: resume(stored, oneDeal),
  draft: stored.draft ?? {},
});

/** @param {Session} session @returns {Saved & {over: boolean}} */
export function savedFrom({ options, moves, answers, moveOptions, log, heard, step }) {
  return { options, moves, answers, moveOptions, log, heard, over: step.ask === "end" };
}

/** @param {{positions: Game[]}} session */
export const now = ({ positions }) => positions[positions.length - 1];

/** @param {Session} session @param {unknown} answer to its step @returns {Session} */
export function answered(session, answer) {
  const { step, lines, answers } = session;
  const heard = step.ask === "pause" ? session.heard : lines.length;
  return carriedOn({ ...session, answers: [...answers, [step.ask, answer]], heard });
}

/** They hold from the next move, if this one is under way. @param {Session} session @param {Options} options */
export function withOptions(session, options) {
  const moveOptions = session.answers.length ? session.moveOptions : options;
  return carriedOn({ ...session, options, moveOptions });
}

/** With one more line in the log. @param {Session} session @param {string} text */
export function noted(session, text) {
  if (session.log.at(-1)?.text === text) return session;
  return carriedOn({ ...session, log: [...session.log, { text }] });
}

/** On to the next step that is for a person or a clock to answer. @param {Unplayed} session @returns {Session} */
function carriedOn(session) {
  const game = now(session);
  const scene = new Scene(game, session.moveOptions, session.oneDeal);
  const isDealtOut = session.oneDeal && game.next === "deal" && game.deal;
  if (game.next === "over" || isDealtOut) {
    const result = resultOf(game.scores, game.rules);
    const won = result ? [tellWin(sidesIn(session.options)[result.winner], result.skunk)] : [];
    const lines = [...session.log, ...won.map((text) => ({ text }))];
    return { ...session, step: { ask: "end" }, picture: scene.picture, lines };
  }
  const script = SCRIPTS[game.next](scene);
  /** @type {Saved["answers"]} */
  const answers = [];
  let next = script.next();
  while (!next.done) {
    const step = next.value;
    const given = session.answers[answers.length];
    if (given?.[0] === step.ask) answers.push(given);
    else if (step.ask === "decide") answers.push([step.ask, step.decide()]);
    else {
      const lines = [...session.log, ...scene.lines];
      return { ...session, answers, step, picture: scene.picture, lines };
    }
    next = script.next(answers[answers.length - 1][1]);
  }
  return carriedOn({
    ...session,
    moves: [...session.moves, next.value],
    positions: [...session.positions, play(game, next.value)],
    answers: [],
    moveOptions: session.options,
    log: [...session.log, ...scene.lines],
  });
}

/** For a game that was saved without one. @param {Game[]} positions @param {Options} options @returns {Line[]} */
const logOf = (positions, options) =>
  positions
    .map(({ events, rules }) => ({ text: tell(events, namesIn(options), rules) }))
    .filter(({ text }) => text);
