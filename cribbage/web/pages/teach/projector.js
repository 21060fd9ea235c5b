// Chooses what goes on the projector.

import { levelsOf } from "crib/classroom/bank";
import { newestCode, parseCode, questionsFor } from "crib/classroom/codes";
import { ownQuestions } from "crib/classroom/own";
import { SHEETS, TOPICS } from "crib/data";
import { CribbageError } from "crib/engine/cards";
import { presentation } from "crib/pages/teach/slides";
import { randomBelow } from "crib/strategy/chance";
import { button, controls, feedback, h, mainButton, redraw, say } from "crib/ui/dom";
import {
  choiceField,
  copyLinkButton,
  fill,
  follow,
  levelField,
  linesField,
  textField,
  topicField,
  valuesOf,
} from "crib/ui/form";

/** @import { Values } from "crib/ui/form" */

/** @param {HTMLElement} root */
export function mount(root) {
  const which = h("div", { class: "fields" }, topicField(), levelField());
  const form = h(
    "div",
    { class: "fields" },
    which,
    choiceField("timer", "Timer", [
      [0, "None"],
      ...[15, 30, 60, 120].map((n) => [n, `${n} seconds`]),
    ]),
    choiceField("teams", "Team game", [
      [0, "No teams"],
      ...[2, 3, 4].map((n) => [n, `${n} teams`]),
    ]),
    choiceField("target", "Teams play to", [[61], [121]]),
    textField("code", "A worksheet's code (optional)", "", ""),
    linesField("hands", "Your own hands, one a line (optional)"),
  );
  const status = h("div");
  const start = mainButton("Start", begin);
  const again = button("Start again", restart, { hidden: true });
  /** @type {(() => void) | null} */
  let open = null;
  let choices = "";

  function forgetPlace() {
    [open, start.textContent, again.hidden] = [null, "Start", true];
  }

  function restart() {
    forgetPlace();
    begin();
  }

  async function begin() {
    try {
      const values = valuesOf(form);
      // Closing loses nothing: with the same choices, it carries on where it was.
      open ??= presentation(root, await setFor(values), values);
      open();
      again.hidden = false;
      start.textContent = "Carry on";
      redraw(status);
    } catch (error) {
      if (!(error instanceof CribbageError)) throw error;
      redraw(status, feedback(say(error.message, "retry")));
    }
  }

  which.oninput = () => fill(form, { code: "" });
  const update = follow(form, (values) => {
    if (choices !== JSON.stringify(values)) forgetPlace();
    choices = JSON.stringify(values);
  });
  root.replaceChildren(form, controls(start, again, copyLinkButton(update)), status);
}

/** The chosen questions come first, and then more like them without end. @param {Values} values */
async function setFor(values) {
  const code = values.code.trim()
    ? parseCode(values.code)
    : newestCode(values.topic, Number(values.level), randomBelow(SHEETS.seeds));
  const { answer_label: label } = TOPICS[code.topic];
  if (Number(values.teams) && label !== "Points")
    throw new CribbageError("A team game needs a topic that scores points, such as Whole hands.");
  const bank = (await levelsOf(code))[code.level - 1];
  const queue = values.hands.trim()
    ? ownQuestions(values.hands, code.topic)
    : questionsFor(bank, code.seed);
  /** @param {number} place */
  function question(place) {
    while (place >= queue.length) queue.push(...questionsFor(bank, code.seed + queue.length));
    return queue[place];
  }
  return { instruction: bank.instruction, label, question };
}
