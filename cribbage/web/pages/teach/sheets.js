// Sheets of paper. This builds the same markup as classroom/templates/worksheet.html.

import { drawGroups, working } from "crib/ui/cards";
import { dataTable, h } from "crib/ui/dom";

/** @import { Question } from "crib/classroom/bank" */
/** @typedef {{code: string, pupil: string, instruction: string, example: Question, questions: Question[]}} Sheet */

/**
 * The sheets, then their key if they are all alike, or else one marking sheet.
 * @param {Sheet[]} sheets @param {string} title @param {string} answerLabel
 */
export function paper(sheets, title, answerLabel) {
  const alike = sheets.every(({ code }) => code === sheets[0].code);
  const last = alike ? key(sheets[0], title, answerLabel) : marking(sheets, title);
  return [...sheets.map((each) => sheet(each, title, answerLabel)), last];
}

/** @param {string} text @param {string} code */
const heading = (text, code) =>
  h("header", {}, h("h2", {}, text), h("span", { class: "code" }, code));
/** @param {Question} question */
const dealt = (question) => h("div", { class: "dealt" }, drawGroups(question.groups));

/** @param {Sheet} sheet @param {string} title @param {string} label */
function sheet({ code, pupil, instruction, example, questions }, title, label) {
  const worked = [
    h("b", {}, "Example. "),
    h("span", {}, example.prompt),
    working(example.working),
    h("b", {}, `${label}: ${example.answer}`),
  ];
  const items = questions.map((each) =>
    h("li", {}, dealt(each), h("p", {}, each.prompt), h("p", { class: "blank" }, label)),
  );
  return h(
    "section",
    { class: "sheet" },
    heading(title, code),
    h("p", { class: "pupil" }, h("span", {}, "Name ", h("b", {}, pupil)), h("span", {}, "Date")),
    h("p", { class: "instruction" }, instruction),
    h("div", { class: "example" }, dealt(example), h("div", {}, worked)),
    h("ol", { class: "questions" }, items),
  );
}

/** @param {Sheet} sheet @param {string} title @param {string} label */
function key({ code, questions }, title, label) {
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

/** @param {Sheet[]} sheets @param {string} title */
function marking(sheets, title) {
  const rows = sheets.map(({ pupil, code, questions }, place) => [
    pupil || place + 1,
    code,
    ...questions.map((each) => each.answer),
  ]);
  const table = dataTable(
    ["Pupil", "Code", ...sheets[0].questions.map((_, place) => place + 1)],
    rows,
  );
  table.removeAttribute("class");
  return h("section", { class: "sheet marking" }, heading(`Marking sheet: ${title}`, ""), table);
}
