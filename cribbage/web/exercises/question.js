// A question with one answer: a number to type, or one of a few choices.

import { drawGroups, felt, working } from "crib/ui/cards";
import { button, controls, feedback, h, mainButton, redraw, say } from "crib/ui/dom";

/** @import { Question } from "crib/classroom/bank" */
/** @import { Remark } from "crib/ui/dom" */

/**
 * @param {HTMLElement} root @param {Omit<Question, "task"> & {choices?: string[], hint?: string}} task
 * @param {() => void} done @param {() => HTMLElement | null} [onward]
 */
export function ask(
  root,
  { prompt, groups, answer, working: lines, choices, hint = "" },
  done,
  onward,
) {
  const typed = h("input", {
    type: "number",
    min: 0,
    max: 99,
    "data-key": "answer",
    "aria-label": "Your answer",
    placeholder: "?",
  });
  /** @type {Remark} */ let remark = { text: "" };
  let tries = 0;
  let finished = false;

  /** @param {string} given */
  function check(given) {
    if (given === String(answer)) return end(say(`Right: ${answer}.`, "right"));
    tries += given ? 1 : 0;
    remark = given
      ? say(`Not ${given.toLowerCase()}. ${hint || "Have another look."}`, "retry")
      : say("Type a number first.");
    draw();
    typed.select();
  }

  /** @param {Remark} last */
  function end(last) {
    [remark, finished] = [last, true];
    draw();
    done();
  }

  const checkTyped = () => check(typed.value && String(Number(typed.value)));

  function draw() {
    const ways = choices?.map((each) => button(each, () => check(each))) ?? [
      typed,
      mainButton("Check", checkTyped, { "data-main": false }),
    ];
    redraw(
      root,
      h("p", { class: "prompt" }, prompt),
      groups.length > 0 && felt(drawGroups(groups)),
      feedback(remark),
      finished
        ? controls(onward?.())
        : controls(ways, tries > 0 && button("Show me", () => end(say(`It is ${answer}.`)))),
      finished && working(lines),
    );
  }

  typed.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // Or the same key press would go on to press Next.
    checkTyped();
  };
  draw();
}
