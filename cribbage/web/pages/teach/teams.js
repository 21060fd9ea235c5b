// The team game: teams take turns to claim, and another team takes the points that one misses.

import { award, resultOf, settle } from "crib/engine/result";
import { raceTo } from "crib/engine/rules";
import { pegboard } from "crib/ui/board";
import { button, controls, h, mainButton } from "crib/ui/dom";
import { tellWin } from "crib/ui/table";

/** @param {number} size @param {number} target @param {() => void} changed */
export function teamGame(size, target, changed) {
  const names = Array.from({ length: size }, (_, side) => `Team ${side + 1}`);
  const rules = raceTo(target);
  const board = pegboard(target, names);
  /** @typedef {{scores: number[], question: number, missed: number, text: string}} Entry */
  /** @type {Entry[]} */
  const log = [{ scores: names.map(() => 0), question: -1, missed: 0, text: "" }];
  const last = () => log[log.length - 1];
  const winner = () => resultOf(last().scores, rules)?.winner ?? null;

  /** @param {number} question @param {number} side @param {number} points @param {number} missed @param {string} text */
  function peg(question, side, points, missed, text) {
    log.push({ scores: award(last().scores, side, points, target), question, missed, text });
    changed();
  }

  /** What the teacher is asked about this question, if anything. @param {number} question @param {number} worth */
  function step(question, worth) {
    const side = question % size;
    const { missed, text } = last();
    if (last().question < question) {
      const claim = h("input", {
        type: "number",
        min: 0,
        max: 99,
        required: true,
        "data-key": "claim",
        "data-main": true,
        "aria-label": `${names[side]}'s claim`,
      });
      /** @param {Event} event */
      function onsubmit(event) {
        event.preventDefault();
        const { player, opponent } = settle(worth, Number(claim.value), false, rules);
        const over = Number(claim.value) > worth ? "That is too many. " : "";
        peg(question, side, player, opponent, `${over}${names[side]} pegs ${player}.`);
      }
      return {
        text: `${names[side]}: how many points?`,
        form: h(
          "form",
          { class: "controls", onsubmit },
          claim,
          h("button", { class: "button main" }, "Claim"),
        ),
      };
    }
    if (!missed) return { text, form: null };
    const takers = names.map(
      (name, other) =>
        other !== side &&
        mainButton(name, () =>
          peg(question, other, missed, 0, `Muggins! ${name} takes ${missed}.`),
        ),
    );
    return {
      text: `${text} Something was missed. Who can find it?`,
      form: controls(
        takers,
        button("Nobody", () => peg(question, side, 0, 0, text)),
      ),
    };
  }

  return {
    board: board.element,
    /** @param {number} question @param {number} worth */
    state(question, worth) {
      board.show(log.map((entry) => entry.scores));
      const won = winner();
      return won === null
        ? { ...step(question, worth), over: false }
        : { text: tellWin(names[won], "none"), form: null, over: true };
    },
    /** Take back the last thing pegged, and say which question it was for. */
    undo: () => (log.length > 1 ? log.pop()?.question : undefined),
  };
}
