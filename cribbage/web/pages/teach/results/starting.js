// Begins a grid of results: for a set of sheets, or for a code that the whole class was given.

import { parseCode, writeCode } from "crib/classroom/codes";
import { SHEETS, TOPICS } from "crib/data";
import { codeIn, today } from "crib/pages/teach/fields";
import { choicesFor, handOut, namesIn, sizeOfSet } from "crib/classroom/sets";
import { many } from "crib/notation/text";
import { allKept } from "crib/store/work";
import { classes } from "crib/store/classes";
import { NEW_ENTRY, RESULTS } from "crib/store/results";
import { allOn } from "crib/store/shelves";
import { randomBelow } from "crib/strategy/chance";
import { button, controls, h, mainButton, orRefusal, redraw } from "crib/ui/dom";
import { choiceField, textField, valuesOf } from "crib/ui/form";
import { pageLink, readLink } from "crib/ui/links";
import { shelve } from "crib/ui/shelf";

/** @import { Code } from "crib/classroom/codes" */
/** @import { Choices } from "crib/classroom/sets" */
/** @import { Results } from "crib/store/results" */
/** @typedef {{title: string, code: string, pupil: string, isLarge: boolean}} Given A sheet that was given out. */

const NEW_SEEDS = 9000;

/** @param {Given[]} sheets @returns {Results} */
export const resultsFor = (sheets) => ({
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

/** @param {Code} code @param {Choices} choices @returns {Given[]} */
const givenOut = (code, choices) =>
  handOut(code, choices).map((each) => ({ ...each, code: writeCode(each.code) }));

/** @param {Results} fresh */
const gridFor = (fresh) => allOn(RESULTS).find(({ value }) => value.handedOut === fresh.handedOut);

/** The same sheets lead to the same grid, however often it is asked for. @param {Given[]} sheets */
export function linkToResults(sheets) {
  const fresh = resultsFor(sheets);
  return pageLink("teach/results", { id: gridFor(fresh)?.id ?? shelve(RESULTS, fresh) });
}

/** @param {(results: Results) => void} begin */
export function startingForm(begin) {
  const [sets, known] = [setButtons(), classes()];
  /** @param {string} words @param {string} page */
  const link = (words, page) => h("a", { href: pageLink(page, {}) }, words);
  return [
    h("h2", {}, "From a set that you printed"),
    sets.length
      ? h("div", { class: "whose" }, sets)
      : h("p", {}, "First ", link("make the set", "teach/worksheets"), "."),
    h("h2", {}, "From a code on the slides"),
    known.length
      ? oneCodeForm(known, begin)
      : h("p", {}, "First ", link("add your class", "teach/class"), "."),
  ];
}

/** One for each class set on this device that has codes. */
function setButtons() {
  const sets = allKept("class-set", (saved) => ({ ...saved.values }));
  return sets.flatMap(({ name, value: choices }) => {
    const code = codeIn(choices.code ?? "");
    if (!code || choices.hands?.trim()) return [];
    const size = sizeOfSet(choices.pupils ?? "", choices.names ?? "");
    const [first] = namesIn(choices.names ?? "");
    const words = `${TOPICS[code.topic].title}: ${many(size, "sheet")} from ${choices.code}${first ? ` (${first}…)` : ""}`;
    const open = () => location.assign(linkToResults(givenOut(code, choices)));
    return size > SHEETS.maxClass ? [] : button(words, open, { "data-key": name });
  });
}

/** @param {ReturnType<typeof classes>} known @param {(results: Results) => void} begin */
function oneCodeForm(known, begin) {
  const form = h(
    "div",
    { class: "fields" },
    choiceField(
      "class",
      "Class",
      known.map(({ title }, place) => [place, title]),
    ),
    textField("code", "The sheet's code", readLink().code ?? "", ""),
    choiceField("mode", "Each pupil's level", [
      ["levels", "Their own"],
      ["same", "As in the code"],
    ]),
  );
  const status = h("div");

  function start() {
    const values = valuesOf(form);
    const choices = { ...choicesFor(known[Number(values.class)].pupils), mode: values.mode };
    const fresh = resultsFor(givenOut(parseCode(values.code), choices));
    // Whoever comes back by the same link means to carry on.
    const begun = gridFor(fresh);
    if (begun?.value.day === fresh.day)
      location.assign(pageLink("teach/results", { id: begun.id }));
    else begin(fresh);
    return null;
  }

  return [
    form,
    controls(mainButton("Start the grid", () => redraw(status, orRefusal(start)))),
    status,
  ];
}
