// The card that a sheet ends on, for the pupil to show to the teacher.

import { writeCode } from "crib/classroom/codes";
import { writeResult } from "crib/classroom/result-codes";
import { controls, h, say } from "crib/ui/dom";

/** @import { Question } from "crib/classroom/bank" */
/** @import { Code } from "crib/classroom/codes" */
/** @import { FirstTry } from "crib/classroom/result-codes" */
/** @import { Child } from "crib/ui/dom" */

/** @param {Code} code @param {Question[]} questions @param {FirstTry[]} tries @param {Child} buttons */
export function resultCard(code, questions, tries, buttons) {
  const right = tries.filter((first) => first.right).length;
  const marks = tries.map(({ right }, place) =>
    h(
      "li",
      { class: right && "right" },
      place + 1,
      h("b", { role: "img", "aria-label": right ? "right" : "not at first" }, right ? "✓" : "↻"),
    ),
  );
  return [
    h(
      "div",
      { class: "result-card" },
      h(
        "p",
        { class: "prompt" },
        say(`You got ${right} of ${tries.length} right first time.`).text,
      ),
      h("ol", {}, marks),
      h("p", {}, "Show your teacher this code"),
      h("p", { class: "result-code" }, writeResult(code, questions, tries)),
      h("p", {}, `Sheet ${writeCode(code)}`),
    ),
    controls(buttons),
  ];
}
