// The follow-up sheets. Once they are handed out they stand, whatever is then changed in the grid.

import { levelsOf } from "crib/classroom/bank";
import { followUp } from "crib/classroom/marking";
import { sheetFor } from "crib/classroom/sets";
import { SHEETS } from "crib/data";
import { many } from "crib/notation/text";
import { codeIn } from "crib/pages/teach/fields";
import { lineFor } from "crib/pages/teach/results/grid";
import { resultsFor } from "crib/pages/teach/results/starting";
import { paper } from "crib/pages/teach/sheets";
import { RESULTS } from "crib/store/results";
import { placeOn, stamped } from "crib/store/shelves";
import { newId } from "crib/store/kept";
import { askFirst } from "crib/ui/asking";
import { button, controls, h, mainButton } from "crib/ui/dom";
import { pageLink } from "crib/ui/links";

/** @import { Sheet } from "crib/classroom/sets" */
/** @import { Results } from "crib/store/results" */

/** One for each entry, or null for a pupil with no result. @param {Results} results */
export const followUpSheets = ({ entries, seed }) =>
  Promise.all(
    entries.map(async (entry, place) => {
      const { marked } = await lineFor(entry);
      const code = codeIn(entry.next ?? "") ?? (marked?.entered && followUp(marked, seed + place));
      if (!code) return null;
      return { ...sheetFor(await levelsOf(code), code), pupil: entry.name, isLarge: entry.isLarge };
    }),
  );

/**
 * @param {Results} results @param {(Sheet | null)[]} theirs
 * @param {{save: (results: Results) => void, change: (results: Results) => void, back: () => void}} page
 */
export function followUps(results, theirs, { save, change, back }) {
  const sheets = theirs.flatMap((sheet) => sheet ?? []);
  const nextGrid = results.nextGrid ?? newId();
  const preview = h("div", { class: "sheets" }, sheets.length > 0 && paper(sheets));

  function handOut() {
    const entries = results.entries.map((entry, place) => ({
      ...entry,
      next: theirs[place]?.code,
    }));
    save({ ...results, nextGrid, entries });
  }

  function enterResults() {
    handOut();
    addTo(nextGrid, sheets);
    location.assign(pageLink("teach/results", { id: nextGrid }));
  }

  const dealAgain = () =>
    askFirst("Make new sheets from the results as they are now?", "Make new ones", () => {
      const entries = results.entries.map(({ next, ...entry }) => entry);
      const seed = (results.seed + entries.length) % (SHEETS.seeds - SHEETS.maxClass);
      change({ ...results, seed, entries, nextGrid: undefined });
    });

  // By the button, or from the browser's own menu.
  window.onbeforeprint = () => preview.isConnected && handOut();
  const absent = theirs.length - sheets.length;
  const words = [
    `${many(sheets.length, "follow-up sheet")}.`,
    absent > 0 && ` There is none for the ${many(absent, "pupil")} with no result.`,
    results.nextGrid && " Those that were handed out stay as they were.",
  ];
  const buttons = controls(
    sheets.length > 0 && [
      mainButton("Print", () => window.print()),
      button("Enter their results", enterResults),
    ],
    results.nextGrid && button("Make them afresh", dealAgain),
    button("Back to the grid", back),
  );
  return [h("div", { class: "no-print" }, h("p", {}, words), buttons), preview];
}

/** A latecomer's sheet joins the grid that the others' results are in. @param {string} id @param {Sheet[]} sheets */
function addTo(id, sheets) {
  const [place, fresh] = [placeOn(RESULTS, id), resultsFor(sheets)];
  const begun = place.get() ?? {
    ...fresh,
    title: `Follow-up: ${fresh.title}`,
    handedOut: "",
    entries: [],
  };
  const listed = begun.handedOut.split("\n");
  const late = resultsFor(sheets.filter(({ pupil, code }) => !listed.includes(`${pupil} ${code}`)));
  place.set(
    stamped({ ...begun, handedOut: fresh.handedOut, entries: [...begun.entries, ...late.entries] }),
  );
}
