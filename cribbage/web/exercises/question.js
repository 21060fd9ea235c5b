// A question with one answer: a number to type or tap, or one of a few choices.

import { exercise } from "crib/exercises/exercise";
import { pegboard } from "crib/ui/board";
import { drawGroups, felt, working } from "crib/ui/cards";
import { button, h, mainButton, say } from "crib/ui/dom";
import { numberPad, scoreInput } from "crib/ui/numbers";

/** @import { Question } from "crib/classroom/bank" */
/** @import { Host } from "crib/exercises/exercise" */
/** @import { Reading, Subject } from "crib/skills/skills" */
/** @import { Screen } from "crib/ui/screen" */
/**
 * @typedef {object} Extras
 * @property {Subject} [subject]
 * @property {string} [hint] for a wrong answer, if there is no subject to read it
 * @property {boolean} [showsValues]
 * @property {string} [aloud] the working, as a player would say it
 * @property {number[]} [numbers] those to offer on a pad
 * @property {[choice: string, reason: string][]} [choices]
 * @property {{target: number, scores: number[]}} [board] the learner's score first
 */
/** @typedef {Omit<Question, "task"> & Extras} Task */

const RULES = { skill: "rules", spots: [] };

/** @param {HTMLElement} root @param {Task} task @param {Host} host */
export function ask(root, task, host) {
  const { prompt, groups, answer, subject, numbers, choices, board } = task;
  const start = { typed: "", finished: false, remark: { text: "" } };
  const { state, draw, note, change, suspect, giveUp, settle, finish } = exercise(
    root,
    host,
    start,
    view,
  );
  const input = scoreInput("Your answer", "?", (typed) => note({ typed }), checkTyped);
  const pad = numbers && numberPad(numbers, (number) => check(String(number)));
  const reasons = new Map(choices);

  /** @param {string} given */
  function check(given) {
    if (given === String(answer)) return end(choices ? "Right." : `Right: ${answer}.`, "right");
    const { words, suspects } = read(given);
    suspect(suspects);
    host.wrong?.(Number(given));
    change({ remark: say(`${choices ? "No." : `Not ${given}.`} ${words}`, "retry") });
    input.select();
  }

  /** @param {string} given @returns {Reading} */
  function read(given) {
    const way = Number(given) < Number(answer) ? "There are more." : "That is too many.";
    const words = reasons.get(given) ?? `${way} ${task.hint ?? ""}`.trim();
    return subject?.read(Number(given)) ?? { words, suspects: [] };
  }

  function checkTyped() {
    if (state.typed) check(String(Number(state.typed)));
    else change({ remark: say("Type a number first.") });
  }

  function showMe() {
    giveUp(subject?.spots ?? []);
    end(choices ? `The answer is “${answer}”.` : `The answer is ${answer}.`);
  }

  /** @param {string} words @param {"right"} [tone] */
  function end(words, tone) {
    const why = reasons.get(String(answer)) ?? subject?.aside ?? "";
    const aloud = state.effort.right && !why ? task.aloud : "";
    settle(choices ? RULES : subject);
    finish({ finished: true, remark: say([words, aloud, why].filter(Boolean).join(" "), tone) });
  }

  /** @param {[string, string]} choice */
  const choiceButton = ([words]) =>
    button(words, () => check(words), {
      class: state.finished && words === answer ? "button answer" : "button",
      disabled: state.finished,
    });

  /** A phone has room for the pad or the working, and whoever was right has no need of that. */
  const showsWorking = () => state.finished && task.working.length > 0 && !(pad && state.marks[0]);

  function ways() {
    if (choices) return h("div", { class: "options" }, choices.map(choiceButton));
    if (pad && state.finished) pad.close(Number(answer));
    if (pad) return !showsWorking() && pad.element;
    input.value = state.typed;
    return !state.finished && [input, mainButton("Check", checkTyped, { "data-main": false })];
  }

  /** @returns {Screen} */
  function view() {
    return {
      prompt,
      cards: felt(drawGroups(groups, task.showsValues), board && boardOf(board)),
      buttons: [ways(), state.finished ? host.onward?.() : button("Show me", showMe)],
      below: showsWorking() && working(task.working),
    };
  }

  root.classList.toggle("with-pad", Boolean(pad));
  if (pad) root.onkeydown = pad.onKey;
  draw();
}

/** @param {{target: number, scores: number[]}} board */
function boardOf({ target, scores }) {
  const board = pegboard(target, ["You", "They"]);
  board.show([scores]);
  return board.element;
}
