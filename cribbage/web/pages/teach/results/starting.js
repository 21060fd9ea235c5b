// Begins a grid of results: for a set of sheets, or for a code that the whole class was given.

import { parseCode, writeCode } from "crib/classroom/codes";
import { TOPICS } from "crib/data";
import { today } from "crib/pages/teach/fields";
import { classes } from "crib/store/classes";
import { NEW_ENTRY, RESULTS } from "crib/store/results";
import { allOn } from "crib/store/shelves";
import { randomBelow } from "crib/strategy/chance";
import { controls, h, mainButton, orRefusal, redraw } from "crib/ui/dom";
import { choiceField, textField, valuesOf } from "crib/ui/form";
import { pageLink, readLink } from "crib/ui/links";
import { shelve } from "crib/ui/shelf";

/** @import { Results } from "crib/store/results" */
/** @typedef {{title: string, code: string, pupil: string, isLarge: boolean}} Given A sheet that was given out. */

const NEW_SEEDS = 9000;

/** @param {Given[]} sheets @returns {Results} */
const resultsFor = (sheets) => ({
  title: [...new Set(sheets.map(({ title }) => title))].join(", "),
  day: today(),
  handedOut: sheets.map(({ pupil, code }) => `${pupil} ${code}`).join("\n"),
  seed: randomBelow(NEW_SEEDS),
  entries: sheets.map(({ code, pupil, isLarge }, place) => ({
    ...NEW_ENTRY,
    name: pupil || `Pupil ${place + 1}`,
    sheet: code,
    isLarge,
  })),
});

/** The same sheets lead to the same grid, however often it is asked for. @param {Given[]} sheets */
export function linkToResults(sheets) {
  const fresh = resultsFor(sheets);
  const begun = allOn(RESULTS).find(({ value }) => value.handedOut === fresh.handedOut);
  return pageLink("teach/results", { id: begun?.id ?? shelve(RESULTS, fresh) });
}

/** @param {(results: Results) => void} begin */
export function startingForm(begin) {
  const known = classes();
  /** @param {string} words @param {string} page */
  const link = (words, page) => h("a", { href: pageLink(page, {}) }, words);
  const fromASet = [
    "For a class set, press Enter results on ",
    link("Worksheets", "teach/worksheets"),
    ". ",
  ];
  if (!known.length) {
    return h(
      "p",
      {},
      fromASet,
      "For one code that everybody had, first ",
      link("add your class", "teach/class"),
      ".",
    );
  }
  const form = h(
    "div",
    { class: "fields" },
    choiceField(
      "class",
      "Class",
      known.map(({ title }, place) => [place, title]),
    ),
    textField("code", "The sheet's code", readLink().code ?? "", ""),
    choiceField("mode", "Each pupil had", [
      ["same", "That sheet"],
      ["own", "It at their own level"],
    ]),
  );
  const status = h("div");

  function start() {
    const values = valuesOf(form);
    const code = parseCode(values.code);
    const sheets = known[Number(values.class)].pupils.map(({ name, level, isLarge }) => ({
      title: TOPICS[code.topic].title,
      code: writeCode(values.mode === "own" ? { ...code, level } : code),
      pupil: name,
      isLarge,
    }));
    begin(resultsFor(sheets));
    return null;
  }

  return [
    h("p", {}, fromASet, "For one code that everybody had, start here."),
    form,
    controls(mainButton("Start the grid", () => redraw(status, orRefusal(start)))),
    status,
  ];
}
