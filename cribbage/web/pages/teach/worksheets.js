// Makes a worksheet or a class set, ready to print, and looks up a sheet by its code.

import { levelsOf } from "crib/classroom/bank";
import { newestCode, parseCode, writeCode } from "crib/classroom/codes";
import { classSet, sizeOfSet } from "crib/classroom/sets";
import { SHEETS, TOPICS } from "crib/data";
import { codeIn, showTopicOf, withoutTopic } from "crib/pages/teach/fields";
import { paper } from "crib/pages/teach/sheets";
import { randomBelow } from "crib/strategy/chance";
import { button, controls, h, mainButton, redraw, refusal, say } from "crib/ui/dom";
import {
  choiceField,
  fill,
  levelField,
  linesField,
  numberField,
  textField,
  topicField,
} from "crib/ui/form";
import { linkedWork } from "crib/ui/linked";
import { copyLinkButton, pageLink } from "crib/ui/links";
import { withRetry } from "crib/ui/screen";

/** @import { Values } from "crib/ui/links" */

const NEW_SEEDS = 10_000;
const EARLIER_CODES = 50;
// A class set takes a moment to draw, so it waits for a pause in the typing.
const PAUSE_MS = 300;

/** @param {HTMLElement} root */
export function mount(root) {
  const which = h("div", { class: "fields" }, topicField(), levelField());
  const form = formWith(which);
  const [buttons, status, preview] = [controls(), h("div"), h("div", { class: "sheets" })];
  const pastCodes = controls();
  const past = h("details", {}, h("summary", {}, "Earlier questions"), pastCodes);
  const print = mainButton("Print", () => window.print());
  let latest = /** @type {Values} */ ({});
  let pause = 0;

  /** @param {Values} values @param {{earlier: string[]}} state the set's past codes, latest first */
  function draw(values, { earlier }) {
    /** @param {string} code */
    function use(code) {
      const codes = new Set([latest.code, ...earlier].filter((each) => each && each !== code));
      update({ code, find: "" }, { earlier: [...codes].slice(0, EARLIER_CODES) });
    }
    const deal = () =>
      use(writeCode(newestCode(values.topic, Number(values.level), randomBelow(NEW_SEEDS))));
    if (!values.code) return deal();
    const found = codeIn(values.find);
    latest = values;
    print.disabled = true;
    showTopicOf(values.code, form);
    redraw(
      buttons,
      print,
      values.find.trim()
        ? [
            button("Back to my sheets", () => update({ find: "" })),
            found && button("Use it for the class", () => use(writeCode(found))),
          ]
        : button("New questions", () => update({ code: "" })),
      copy,
    );
    redraw(
      pastCodes,
      earlier.map((code) => button(code, () => use(code))),
    );
    past.hidden = !earlier.length;
    clearTimeout(pause);
    pause = setTimeout(() => make(values).catch(refuse), status.firstChild ? PAUSE_MS : 0);
  }

  /** A code that is looked up gives that one sheet, whatever the form says. @param {Values} values */
  async function make(values) {
    const [written, choices] = values.find.trim() ? [values.find, {}] : [values.code, values];
    const code = parseCode(written);
    const levels = await withRetry(status, () => levelsOf(code));
    if (latest !== values) return;
    const sheets = classSet(levels, code, choices);
    const { title, answer_label } = TOPICS[code.topic];
    const pages = paper(sheets, choices.title?.trim() || title, answer_label);
    const last = pages.at(-1)?.matches(".key") ? "a key" : "a marking sheet";
    const summary = `${sheets.length} ${sheets[1] ? "sheets" : "sheet"} and ${last}.`;
    redraw(
      status,
      h("p", {}, `${say(summary).text} `, sheets[0].code && waysToUse(sheets[0].code)),
    );
    redraw(preview, pages);
    print.disabled = false;
  }

  /** @param {Error} error */
  function refuse(error) {
    redraw(status, refusal(error));
    redraw(preview);
  }

  const { update, others } = linkedWork(form, {
    kind: "class-set",
    heading: "Other class sets on this device",
    state: { earlier: /** @type {string[]} */ ([]) },
    // Pupils' names stay out of the link, which may be shared.
    shared: ({ names, ...values }) =>
      withoutTopic({ ...values, pupils: String(sizeOfSet(values.pupils, names)) }),
    describe({ code, pupils, names, title, hands }) {
      const size = sizeOfSet(pupils, names);
      const isOwn = size > 1 || (names + title + hands).trim();
      return isOwn ? `${title.trim() || code}, ${size} sheet${size > 1 ? "s" : ""}` : "";
    },
    draw,
  });
  const copy = copyLinkButton(update);
  which.oninput = () => fill(form, { code: "" });
  // Changing the set brings it back into view.
  form.addEventListener(
    "input",
    ({ target }) => Object(target).name === "find" || fill(form, { find: "" }),
    true,
  );
  // The links under "Topics and codes" are far below the form.
  addEventListener("hashchange", () => root.scrollIntoView());
  root.replaceChildren(
    h("div", { class: "no-print" }, form, buttons, status, past, others),
    preview,
  );
}

/** @param {HTMLElement} which */
function formWith(which) {
  /** @param {string} summary @param {...HTMLElement} fields */
  const folded = (summary, ...fields) =>
    h("details", {}, h("summary", {}, summary), h("div", { class: "fields" }, fields));
  return h(
    "div",
    {},
    h(
      "div",
      { class: "fields" },
      which,
      numberField("pupils", "Sheets", 1, 1, SHEETS.maxClass),
      choiceField("mode", "For a class", [
        ["different", "All different"],
        ["same", "All the same"],
        ["mixed", "Mixed levels"],
      ]),
      textField("find", "Look up a code", "", ""),
      h("input", { type: "hidden", name: "code" }),
    ),
    folded(
      "Your own title or hands",
      textField("title", "Title"),
      linesField("hands", "Hands, one a line, with the starter last"),
    ),
    folded("Pupils' names", linesField("names", "One a line. They stay on this device.")),
  );
}

/** @param {string} code */
const waysToUse = (code) => [
  h("a", { href: pageLink("learn/practice", { code }) }, "Open it as an exercise"),
  " or ",
  h("a", { href: pageLink("teach/projector", { code }) }, "on the projector"),
  ".",
];
