// A row for each pupil and a column for each question. It is marked as the teacher types.

import { levelsOf } from "crib/classroom/bank";
import { mark } from "crib/classroom/marking";
import { quoted } from "crib/notation/text";
import { codeIn } from "crib/pages/teach/fields";
import { writeCode } from "crib/classroom/codes";
import { replaced } from "crib/engine/cards";
import { capital } from "crib/notation/saying";
import { h, redraw } from "crib/ui/dom";

/** @import { Marked } from "crib/classroom/marking" */
/** @import { Entry } from "crib/store/results" */
/** @typedef {{entry: Entry, marked: Marked | null, trouble: string}} Line `marked` is null without a sheet. */

export const QUESTIONS = [1, 2, 3, 4, 5, 6, 7, 8];

/** @param {Entry} entry @returns {Promise<Line>} */
export async function lineFor(entry) {
  const code = codeIn(entry.sheet);
  if (!code)
    return { entry, marked: null, trouble: `${quoted(entry.sheet)} is not a sheet's code.` };
  const marked = mark(entry, await levelsOf(code));
  return { entry, marked, trouble: marked.trouble };
}

/** "Counts a double run once (Q2, Q5)." @param {Marked | null} marked */
export const mistakesOf = (marked) =>
  (marked?.mistakes ?? [])
    .map(({ words, isSure, places }) => {
      const numbers = places.map((place) => `Q${place + 1}`).join(", ");
      return `${capital(isSure ? words : `perhaps ${words}`)} (${numbers}).`;
    })
    .join(" ");

/**
 * Its fields are made once, so that marking never disturbs the typing.
 * @param {Entry[]} entries @param {(place: number, changes: Partial<Entry>) => void} edit
 */
export function grid(entries, edit) {
  const rows = entries.map((entry, place) => row(entry, (changes) => edit(place, changes)));
  const totals = h("tfoot");
  const headings = ["Pupil", "Sheet", "Tablet code", ...QUESTIONS, "Mark"];
  const table = h(
    "table",
    { class: "grid", onkeydown: moveOn },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((words) => h("th", { scope: "col" }, words)),
      ),
    ),
    rows.map(({ element }) => element),
    totals,
  );

  /** @param {Line[]} lines */
  function show(lines) {
    for (const [place, line] of lines.entries()) rows[place].show(line);
    redraw(totals, totalsOf(lines.flatMap(({ marked }) => (marked?.entered ? marked : []))));
  }

  return { element: h("div", { class: "sideways" }, table), show };
}

/** @param {Entry} entry @param {(changes: Partial<Entry>) => void} edit */
function row(entry, edit) {
  let answers = QUESTIONS.map((_, place) => entry.answers[place] ?? "");

  /** @param {string} column @param {string} label @param {string} value @param {(value: string) => void} note */
  function field(column, label, value, note) {
    const input = h("input", {
      value,
      maxlength: 24,
      autocomplete: "off",
      spellcheck: "false",
      "data-column": column,
      "aria-label": `${entry.name}: ${label}`,
    });
    input.oninput = () => note(input.value);
    input.onfocus = () => input.select();
    return input;
  }

  const sheet = field("sheet", "sheet", entry.sheet, (sheet) => edit({ sheet }));
  const result = field("result", "tablet code", entry.result, (result) => edit({ result }));
  const boxes = QUESTIONS.map((number, place) =>
    field("answer", `question ${number}`, answers[place], (answer) => {
      answers = replaced(answers, place, answer);
      edit({ answers });
    }),
  );
  const cells = boxes.map((box) => h("td", {}, box));
  const [total, remark] = [h("td", { class: "mark" }), h("td", { colspan: QUESTIONS.length + 3 })];
  const element = h(
    "tbody",
    {},
    h(
      "tr",
      {},
      h("th", { scope: "row", rowspan: 2 }, entry.name),
      h("td", {}, sheet),
      h("td", {}, result),
      cells,
      total,
    ),
    h("tr", { class: "remark" }, remark),
  );

  /** @param {Line} line */
  function show({ marked, trouble }) {
    const isFromTablet = Boolean(marked?.isFromTablet);
    boxes.forEach((box, place) => {
      const first = marked?.tries[place];
      const shown = first?.right ? "✓" : String(first?.given ?? "✗");
      const value = isFromTablet ? shown : answers[place];
      if (box.value !== value) box.value = value;
      box.disabled = isFromTablet;
      box.inputMode = marked?.code.topic === "throw" ? "text" : "numeric";
      box.title = first && !first.right ? `Wrong: it is ${marked?.questions[place].answer}` : "";
      cells[place].className = first ? (first.right ? "right" : "wrong") : "";
    });
    const other = marked?.isOtherLevel ? `Did ${writeCode(marked.code)}. ` : "";
    total.textContent = marked?.entered ? `${marked.right}/${marked.questions.length}` : "";
    remark.textContent = trouble || other + mistakesOf(marked);
    remark.className = trouble ? "trouble" : "";
  }

  return { element, show };
}

/** Where sheets differ, so does question 1, and a column has no total. @param {Marked[]} done */
function totalsOf(done) {
  if (new Set(done.map(({ code }) => writeCode(code))).size !== 1 || done.length < 2) return null;
  const rights = QUESTIONS.map(
    (_, place) => done.filter(({ tries }) => tries[place]?.right).length,
  );
  return h(
    "tr",
    {},
    h("th", { scope: "row", colspan: 3 }, `Right, out of ${done.length}`),
    rights.map((right) => h("td", {}, right)),
    h("td"),
  );
}

/** Enter goes to the next field of the same kind, and so does a space after a number. @param {KeyboardEvent} event */
function moveOn(event) {
  const { target, key } = event;
  if (!(target instanceof HTMLInputElement)) return;
  if (key !== "Enter" && !(key === " " && target.inputMode === "numeric")) return;
  event.preventDefault();
  const selector = `[data-column="${target.dataset.column}"]:enabled`;
  const alike = [...(target.closest("table")?.querySelectorAll("input") ?? [])].filter((input) =>
    input.matches(selector),
  );
  alike[alike.indexOf(target) + 1]?.focus();
}
