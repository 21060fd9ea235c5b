// Sheets of paper. This builds the same markup as classroom/templates/worksheet.html.

import { drawGroups, working } from "crib/ui/cards";
import { dataTable, h } from "crib/ui/dom";

/** @import { Question } from "crib/classroom/bank" */
/** @import { Sheet } from "crib/classroom/sets" */

/** The sheets, then their key if they are all alike, or else one marking sheet. @param {Sheet[]} sheets */
export function paper(sheets) {
  const alike = sheets.every(({ code }) => code === sheets[0].code);
  return [...sheets.map(drawSheet), alike ? drawKey(sheets[0]) : marking(sheets)];
}

/** @param {string} text @param {string} code */
export const heading = (text, code) =>
  h("header", {}, h("h2", {}, text), h("span", { class: "code" }, code));
/** @param {Question} question @param {boolean} [showsValues] */
const dealt = ({ groups }, showsValues) =>
  h("div", { class: "dealt" }, drawGroups(groups, showsValues));

/** @param {Sheet} sheet */
export function drawSheet(sheet) {
  const { title, code, label, pupil, instruction, example, questions, showsValues } = sheet;
  const worked = [
    h("b", {}, "Example. "),
    h("span", {}, example.prompt),
    working(example.working),
    h("b", {}, `${label}: ${example.answer}`),
  ];
  const items = questions.map((each) =>
    h(
      "li",
      {},
      dealt(each, showsValues),
      h("p", {}, each.prompt),
      h("p", { class: "blank" }, label),
    ),
  );
  return h(
    "section",
    { class: sheet.isLarge ? "sheet large" : "sheet" },
    heading(title, code),
    h("p", { class: "pupil" }, h("span", {}, "Name ", h("b", {}, pupil)), h("span", {}, "Date")),
    h("p", { class: "instruction" }, instruction),
    h("div", { class: "example" }, dealt(example, showsValues), h("div", {}, worked)),
    h("ol", { class: "questions" }, items),
  );
}

/** @param {Sheet} sheet */
export function drawKey({ title, code, label, questions }) {
  const items = questions.map((each) =>
    h(
      "li",
      {},
      dealt(each),
      h("p", {}, h("b", {}, `${label}: ${each.answer}`)),
      working(each.working),
    ),
  );
  return h(
    "section",
    { class: "sheet key" },
    heading(`Key: ${title}`, code),
    h("ol", { class: "questions" }, items),
  );
}

/** @param {Sheet[]} sheets */
function marking(sheets) {
  const title = sheets.every((each) => each.title === sheets[0].title)
    ? sheets[0].title
    : "Mixed topics";
  const rows = sheets.map(({ pupil, code, questions }, place) => [
    pupil || place + 1,
    code,
    ...questions.map((each) => each.answer),
    `/ ${questions.length}`,
  ]);
  const table = dataTable(
    ["Pupil", "Code", ...sheets[0].questions.map((_, place) => place + 1), "Mark"],
    rows,
  );
  table.removeAttribute("class");
  for (const cell of table.querySelectorAll("td:last-child")) cell.className = "mark";
  return h("section", { class: "sheet marking" }, heading(`Marking sheet: ${title}`, ""), table);
}
