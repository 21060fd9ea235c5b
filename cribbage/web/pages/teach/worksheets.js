// Makes a worksheet or a class set, ready to print.

import { levelsOf } from "crib/classroom/bank";
import { newestCode, parseCode, writeCode } from "crib/classroom/codes";
import { choicesFor, classSet, goesByLevel, sizeOfSet } from "crib/classroom/sets";
import { SHEETS } from "crib/data";
import { notesOn, showTopicOf, toShare } from "crib/pages/teach/fields";
import { linkToResults } from "crib/pages/teach/results/starting";
import { many } from "crib/notation/text";
import { classes } from "crib/store/classes";
import { askFirst } from "crib/ui/asking";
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
  valuesOf,
} from "crib/ui/form";
import { linkedWork } from "crib/ui/linked";
import { copyLinkButton, pageLink, readLink } from "crib/ui/links";
import { withRetry } from "crib/ui/screen";

/** @import { Sheet } from "crib/classroom/sets" */
/** @import { Pupil } from "crib/store/classes" */
/** @import { Values } from "crib/ui/links" */

const NEW_SEEDS = 10_000;
const EARLIER_CODES = 50;
// A class set takes a moment to draw, so it waits for a pause in the typing.
const PAUSE_MS = 300;

/** @param {HTMLElement} root */
export function mount(root) {
  const which = h("div", { class: "fields" }, topicField(), levelField());
  const whose = h("div", { class: "whose" });
  const form = formWith(which, whose);
  const [buttons, status, preview] = [controls(), h("div"), h("div", { class: "sheets" })];
  const pastCodes = controls();
  const past = h("details", {}, h("summary", {}, "Earlier questions"), pastCodes);
  const print = mainButton("Print", () => window.print());
  const mark = button("Enter results", () => location.assign(linkToResults(sheets)));
  let latest = /** @type {Values} */ ({});
  let sheets = /** @type {Sheet[]} */ ([]);
  let pause = 0;

  /** @param {Values} values @param {{earlier: string[]}} state the set's past codes, latest first */
  function draw(values, { earlier }) {
    /** @param {string} code */
    function use(code) {
      const codes = new Set([latest.code, ...earlier].filter((each) => each && each !== code));
      update({ code }, { earlier: [...codes].slice(0, EARLIER_CODES) });
    }
    const deal = () =>
      use(writeCode(newestCode(values.topic, Number(values.level), randomBelow(NEW_SEEDS))));
    if (!values.code) return deal();
    latest = values;
    [print.disabled, mark.disabled] = [true, true];
    showTopicOf(values.code, form);
    const hasOwnLevels = goesByLevel(values) && values.levels !== "" && !values.hands.trim();
    which.querySelector("[name=level]")?.toggleAttribute("disabled", hasOwnLevels);
    redraw(whose, whoseSheets(values, update));
    redraw(
      buttons,
      print,
      button("New questions", () => update({ code: "" })),
      mark,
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

  /** @param {Values} values */
  async function make(values) {
    const code = parseCode(values.code);
    const levels = await withRetry(status, () => levelsOf(code));
    if (latest !== values) return;
    sheets = classSet(levels, code, values);
    const pages = paper(sheets);
    const last = pages.at(-1)?.matches(".key") ? "a key" : "a marking sheet";
    const summary = `${many(sheets.length, "sheet")} and ${last}.`;
    redraw(
      status,
      h("p", {}, `${say(summary).text} `, sheets[0].code && waysToUse(sheets[0].code)),
      notesOn(valuesOf(form)),
    );
    redraw(preview, pages);
    [print.disabled, mark.disabled] = [false, !sheets[0].code];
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
      toShare({ ...values, pupils: String(sizeOfSet(values.pupils, names)) }),
    describe({ code, pupils, names, title, hands }) {
      const size = sizeOfSet(pupils, names);
      const isOwn = size > 1 || (names + title + hands).trim();
      return isOwn ? `${title.trim() || code}, ${many(size, "sheet")}` : "";
    },
    draw,
  });
  const chosen = classes().find(({ id }) => id === readLink().class);
  // After the set that was saved has opened.
  if (chosen) queueMicrotask(() => update(setFor(chosen.pupils, valuesOf(form))));
  const copy = copyLinkButton(update);
  which.oninput = () => fill(form, { code: "" });
  // The links under "Topics and codes" are far below the form.
  addEventListener("hashchange", () => root.scrollIntoView());
  root.replaceChildren(
    h("div", { class: "no-print" }, form, buttons, status, past, others),
    preview,
  );
}

/** @param {HTMLElement} which @param {HTMLElement} whose */
const formWith = (which, whose) =>
  h(
    "div",
    {},
    h(
      "div",
      { class: "fields" },
      which,
      choiceField("print", "Print size", [
        ["", "Usual"],
        ["large", "Large print"],
      ]),
    ),
    h(
      "div",
      { class: "fields" },
      numberField("pupils", "Sheets", 1, 1, SHEETS.maxClass),
      choiceField("mode", "For a class", [
        ["different", "All different"],
        ["same", "All the same"],
        ["mixed", "Own levels, all different"],
        ["levels", "Own levels, one sheet for each"],
      ]),
    ),
    ["code", "names", "levels", "large"].map((name) => h("input", { type: "hidden", name })),
    whose,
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

/** Where nobody has been given a level yet, the form's level stands. @param {Pupil[]} pupils @param {Values} values */
function setFor(pupils, values) {
  const needsLevels = !goesByLevel(values) && pupils.some(({ level }) => level > 1);
  const mode = values.mode === "same" ? "levels" : "mixed";
  return { ...choicesFor(pupils), mode: needsLevels ? mode : values.mode };
}

/** Who the sheets are for, and the classes that they could be for. @param {Values} values @param {(values: Values) => void} update */
function whoseSheets(values, update) {
  const offers = classes().map(({ id, title, pupils }) => {
    const theirs = choicesFor(pupils);
    const isTheirs = Object.entries(theirs).every(([name, value]) => values[name] === value);
    return button(`For ${title}`, () => update(setFor(pupils, values)), {
      "aria-pressed": isTheirs,
      "data-key": id,
    });
  });
  const unname = () =>
    askFirst("Take the names off these sheets?", "Take them off", () => update({ names: "" }));
  return [
    offers,
    values.names && button("Without names", unname),
    h(
      "a",
      { href: pageLink("teach/class", {}) },
      offers.length ? "Change names and levels" : "Add your class, for names and levels",
    ),
  ];
}

/** @param {string} code */
const waysToUse = (code) => [
  h("a", { href: pageLink("learn/practice", { code }) }, "Open it as an exercise"),
  " or ",
  h("a", { href: pageLink("teach/projector", { code }) }, "on the projector"),
  ".",
];
