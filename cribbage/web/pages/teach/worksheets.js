// Makes a worksheet or a class set, ready to print.

import { levelsOf } from "crib/classroom/bank";
import { newestCode, parseCode, questionsFor, writeCode } from "crib/classroom/codes";
import { ownQuestions } from "crib/classroom/own";
import { SHEETS, TOPICS } from "crib/data";
import { CribbageError } from "crib/engine/cards";
import { paper } from "crib/pages/teach/sheets";
import { randomBelow } from "crib/strategy/chance";
import { button, controls, feedback, h, mainButton, redraw, say } from "crib/ui/dom";
import {
  choiceField,
  copyLinkButton,
  fill,
  follow,
  levelField,
  linesField,
  numberField,
  pageLink,
  textField,
  topicField,
  valuesOf,
} from "crib/ui/form";

/** @import { Values } from "crib/ui/form" */

const newSeed = () => randomBelow(10_000);

/** @param {HTMLElement} root */
export function mount(root) {
  const which = h("div", { class: "fields" }, topicField(), levelField());
  const modes = [
    ["different", "All different"],
    ["same", "All the same"],
    ["mixed", "Mixed levels"],
  ];
  const form = h(
    "div",
    {},
    h(
      "div",
      { class: "fields" },
      which,
      numberField("pupils", "Sheets", 1, 1, SHEETS.maxClass),
      choiceField("mode", "For a class", modes),
      textField("code", "Code", "", ""),
    ),
    h(
      "details",
      {},
      h("summary", {}, "Your own title or hands"),
      h(
        "div",
        { class: "fields" },
        textField("title", "Title"),
        linesField("hands", "Hands, one a line, with the starter last"),
      ),
    ),
  );
  // Pupils' names stay out of the link, which may be shared.
  const roll = h(
    "details",
    {},
    h("summary", {}, "Pupils' names"),
    h("div", { class: "fields" }, linesField("names", "One a line. They stay on this page.")),
  );
  const [status, preview] = [h("div"), h("div", { class: "sheets" })];
  const print = mainButton("Print", () => window.print());
  let latest = {};

  /** @param {Values} values */
  async function make(values) {
    latest = values;
    const typed = values.code.trim();
    if (!typed && document.activeElement?.getAttribute("name") === "code")
      throw new CribbageError("Type a code, or choose New questions.");
    if (!typed)
      return update({
        code: writeCode(newestCode(values.topic, Number(values.level), newSeed())),
      });
    const code = parseCode(typed);
    fill(form, { topic: code.topic, level: String(code.level) });
    const levels = await levelsOf(code);
    if (latest !== values) return;
    const own = values.hands.trim() ? ownQuestions(values.hands, code.topic) : null;
    const pupils = pupilsOf(values.pupils, valuesOf(roll).names);
    if (own && own.length * pupils.length > SHEETS.maxQuestions) {
      throw new CribbageError(`A class set holds at most ${SHEETS.maxQuestions} questions in all.`);
    }
    const sheets = pupils.map((pupil, place) => {
      const step = own || values.mode === "same" ? 0 : place;
      const level = values.mode === "mixed" && !own ? (place % 3) + 1 : code.level;
      const [bank, seed] = [levels[level - 1], (code.seed + step) % SHEETS.seeds];
      return {
        ...bank,
        pupil,
        code: own ? "" : writeCode({ ...code, level, seed }),
        questions: own ?? questionsFor(bank, seed),
      };
    });
    const { title, answer_label } = TOPICS[code.topic];
    const pages = paper(sheets, values.title.trim() || title, answer_label);
    const summary = `${sheets.length} ${sheets[1] ? "sheets" : "sheet"} and ${pages.at(-1)?.matches(".key") ? "a key" : "a marking sheet"}.`;
    const links = !own && [
      h(
        "a",
        { href: pageLink("learn/practice", { code: sheets[0].code }) },
        "Open it as an exercise",
      ),
      " or ",
      h("a", { href: pageLink("teach/projector", { code: sheets[0].code }) }, "on the projector"),
      ".",
    ];
    redraw(status, h("p", {}, `${say(summary).text} `, links));
    redraw(preview, pages);
    print.disabled = false;
  }

  /** @param {Error} error */
  function refuse(error) {
    if (!(error instanceof CribbageError)) throw error;
    redraw(status, feedback(say(error.message, "retry")));
    redraw(preview);
    print.disabled = true;
  }

  const update = follow(form, (values) => make(values).catch(refuse));
  which.oninput = () => fill(form, { code: "" });
  // A class set takes a moment to draw, so it waits for a pause in the typing.
  let pause = 0;
  form.oninput = roll.oninput = () => {
    clearTimeout(pause);
    print.disabled = true;
    pause = setTimeout(update, 300);
  };
  const actions = controls(
    print,
    button("New questions", () => update({ code: "" })),
    copyLinkButton(update),
  );
  root.replaceChildren(h("div", { class: "no-print" }, form, roll, actions, status), preview);
}

/** @param {string} number @param {string} names */
function pupilsOf(number, names) {
  const named = names
    .split("\n")
    .map((name) => name.trim())
    .filter(Boolean);
  const size = Math.max(named.length, Math.floor(Number(number)), 1);
  if (size > SHEETS.maxClass)
    throw new CribbageError(`A class set has at most ${SHEETS.maxClass} sheets, not ${size}.`);
  return Array.from({ length: size }, (_, place) => named[place] ?? "");
}
