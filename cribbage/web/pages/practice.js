// Endless practice from the bank, by topic and level.

import { levelsOf } from "crib/classroom/bank";
import { newestCode, parseCode, questionsFor } from "crib/classroom/codes";
import { SHEETS } from "crib/data";
import { start } from "crib/exercises/tasks";
import { randomBelow } from "crib/strategy/chance";
import { feedback, h, mainButton, redraw, say } from "crib/ui/dom";
import { fill, follow, levelField, textField, topicField } from "crib/ui/form";

/** @import { Values } from "crib/ui/form" */

/** @param {HTMLElement} root */
export function mount(root) {
  const choices = h("div", { class: "fields" }, topicField(), levelField());
  const form = h("div", { class: "fields" }, choices, textField("code", "Worksheet code", "", ""));
  const [status, stage] = [h("p", { class: "steps" }), h("div")];
  let latest = {};

  /** @param {Values} values */
  async function begin(values) {
    latest = values;
    const sheet = values.code ? parseCode(values.code) : null;
    const code = sheet ?? newestCode(values.topic, Number(values.level), 0);
    const { topic, level } = code;
    const bank = (await levelsOf(code))[level - 1];
    if (latest !== values) return;
    fill(form, { topic, level: String(level) });
    const another = () => questionsFor(bank, randomBelow(SHEETS.seeds));
    const queue = sheet ? questionsFor(bank, sheet.seed) : another();
    const onSheet = sheet ? queue.length : 0;
    let asked = 0;

    function next() {
      if (asked === queue.length) queue.push(...another());
      const question = queue[asked++];
      const prompt = `${question.prompt} ${bank.instruction}`.trim();
      status.textContent =
        asked <= onSheet ? `Question ${asked} of ${onSheet} on this sheet` : `Question ${asked}`;
      const onward = () =>
        mainButton(asked === onSheet ? "Sheet finished: keep practising" : "Next question", next);
      start(
        stage,
        { widget: "question", ...question, prompt, level, ...question.task },
        () => {},
        onward,
      );
    }
    next();
  }

  choices.oninput = () => fill(form, { code: "" });
  follow(form, (values) =>
    begin(values).catch((error) => redraw(stage, feedback(say(error.message, "retry")))),
  );
  root.replaceChildren(form, status, stage);
}
