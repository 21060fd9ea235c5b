// A question with one answer: a number to type, or one of a few choices.

import { exercise, scoreInput } from "crib/exercises/exercise";
import { nearMiss } from "crib/exercises/near-misses";
import { drawGroups, felt, working } from "crib/ui/cards";
import { button, mainButton, say } from "crib/ui/dom";

/** @import { Question } from "crib/classroom/bank" */
/** @import { Host } from "crib/exercises/exercise" */
/** @import { Screen } from "crib/ui/screen" */
/** @typedef {Omit<Question, "task"> & {choices?: string[], hint?: string, pile?: string[]}} Task */

/** @param {HTMLElement} root @param {Task} task @param {Host} host */
export function ask(
  root,
  { prompt, groups, answer, working: lines, choices, hint = "Have another look.", pile = [] },
  host,
) {
  const start = { typed: "", tried: false, finished: false, remark: { text: "" } };
  const { state, draw, note, change, finish } = exercise(root, host, start, view);
  const input = scoreInput("Your answer", "?", (typed) => note({ typed }), checkTyped);

  /** @param {string} given */
  function check(given) {
    if (given === String(answer)) return end(`Right: ${answer}.`, "right");
    const wrong = choices ? `“${given}” is not it.` : `Not ${given}.`;
    change({ tried: true, remark: say(`${wrong} ${hint}`, "retry") });
    input.select();
  }

  function checkTyped() {
    if (state.typed) check(String(Number(state.typed)));
    else change({ remark: say("Type a number first.") });
  }

  /** @param {string} words @param {"right"} [tone] */
  const end = (words, tone) =>
    finish({ finished: true, remark: say(`${words} ${nearMiss(pile)}`.trim(), tone) });

  /** @returns {Screen} */
  function view() {
    const ways = choices?.map((each) => button(each, () => check(each))) ?? [
      input,
      mainButton("Check", checkTyped, { "data-main": false }),
    ];
    const giveUp = state.tried && button("Show me", () => end(`The answer is ${answer}.`));
    input.value = state.typed;
    return {
      prompt,
      cards: groups.length > 0 && felt(drawGroups(groups)),
      buttons: state.finished ? host.onward?.() : [...ways, giveUp],
      below: state.finished && working(lines),
    };
  }

  draw();
}
