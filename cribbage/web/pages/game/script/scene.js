// One move, as it is acted out at the table.
//
// Each kind of move has a script: a generator that changes the picture, says things, and yields a
// step whenever it needs an answer. Only the answers are saved. Running the script again with them
// leads to the same step, so a script never draws on chance or asks the computer but by `decided`.

import { sideOf } from "crib/engine/rules";
import { roundFrom } from "crib/engine/setup";
import { namesIn, peopleIn } from "crib/pages/game/options";
import { pictureOf } from "crib/pages/game/script/picture";

/** @import { Game } from "crib/engine/game" */
/** @import { Combination } from "crib/engine/score" */
/** @import { Holding } from "crib/engine/show" */
/** @import { Options } from "crib/pages/game/options" */
/** @import { Picture } from "crib/pages/game/script/picture" */
/** @import { Remark } from "crib/ui/dom" */
/**
 * @typedef {{ask: "decide", decide: () => unknown}
 *   | {ask: "pause", seat: number}
 *   | {ask: "tap", button: string, prompt?: string}
 *   | {ask: "throw", seat: number}
 *   | {ask: "lay", seat: number}
 *   | {ask: "call", seat: number, score: Combination[], go: Combination[]}
 *   | {ask: "peg", seat: number, points: number}
 *   | {ask: "total", seat: number, holding: Holding, worth: number}
 *   | {ask: "pick", seat: number, holding: Holding, score: Combination[], found: Combination[]}
 *   | {ask: "check", seat: number, worth: number, claimed: number}
 *   | {ask: "end"}} Step
 */
/** @template T @typedef {Generator<Step, T, any>} Script */
/** @typedef {Remark & {aloud?: boolean}} Line One that is aloud shows under the cards, too. */

export class Scene {
  /** @param {Game} game @param {Options} options @param {boolean} oneDeal */
  constructor(game, options, oneDeal) {
    this.game = game;
    this.options = options;
    this.oneDeal = oneDeal;
    this.names = namesIn(options);
    this.picture = pictureOf(game);
    /** @type {Line[]} */
    this.lines = [];
  }

  /** @param {Partial<Picture>} changes */
  show(changes) {
    this.picture = { ...this.picture, ...changes };
  }

  /** For the log alone, as the table shows it. @param {string} text */
  note(text) {
    this.lines.push({ text });
  }

  /** It stays under the cards until a person next acts. @param {string} text @param {Remark["tone"]} [tone] */
  remark(text, tone) {
    if (text) this.lines.push({ text, tone, aloud: true });
  }

  /** @param {number} seat */
  isPerson(seat) {
    return peopleIn(this.options).includes(seat);
  }

  /** From the seat's left. @param {number} seat */
  opponentsOf(seat) {
    const { rules, players } = this.game;
    return roundFrom(players, seat).filter((other) => sideOf(rules, other) !== sideOf(rules, seat));
  }
}

/** Worked out once, and remembered. @template T @param {() => T} decide @returns {Script<T>} */
export function* decided(decide) {
  return yield { ask: "decide", decide };
}
