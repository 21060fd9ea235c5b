// Who understood: a class's results, what to teach again, and the follow-up sheets.

import { writeCode } from "crib/classroom/codes";
import { replaced } from "crib/engine/cards";
import { spreadsheet } from "crib/notation/spreadsheet";
import { many } from "crib/notation/text";
import { followUps, followUpSheets } from "crib/pages/teach/results/following";
import { grid, lineFor, mistakesOf, QUESTIONS } from "crib/pages/teach/results/grid";
import { reteach } from "crib/pages/teach/results/reteach";
import { startingForm } from "crib/pages/teach/results/starting";
import { RESULTS } from "crib/store/results";
import { button, controls, h, mainButton, redraw } from "crib/ui/dom";
import { saveAs } from "crib/ui/saving";
import { withRetry } from "crib/ui/screen";
import { fromShelf } from "crib/ui/shelf";

/** @import { Line } from "crib/pages/teach/results/grid" */
/** @import { Results } from "crib/store/results" */

/** @param {HTMLElement} root */
export function mount(root) {
  const [stage, status] = [h("div"), h("div")];
  const { list, save, change, show, beginAnother } = fromShelf(RESULTS, {
    heading: "Results on this device",
    describe: ({ title, day, entries }) =>
      `${title}, ${day}: ${entries[0]?.name} and ${many(entries.length - 1, "other")}`,
    draw(results, view) {
      redraw(status);
      if (!results) redraw(stage, startingForm(change));
      else if (view === "follow-up") drawFollowUp(results);
      else drawGrid(results);
    },
  });

  /** @template T @param {() => Promise<T>} load */
  const loaded = (load) => withRetry(status, load).finally(() => redraw(status));

  /** @param {Results} opened */
  function drawGrid(opened) {
    let results = opened;
    let lines = /** @type {Line[]} */ ([]);
    const advice = h("div", { class: "reteach" });
    const onward = mainButton("Follow-up sheets", () => show("follow-up"), { disabled: true });
    const table = grid(results.entries, (place, changes) => {
      const entry = { ...results.entries[place], ...changes };
      results = { ...results, entries: replaced(results.entries, place, entry) };
      save(results);
      markAll();
    });

    async function markAll() {
      const { entries } = results;
      // A keystroke changes one row, so the others keep their marks.
      const marking = () =>
        entries.map((entry, place) =>
          lines[place]?.entry === entry ? lines[place] : lineFor(entry),
        );
      const marked = await loaded(() => Promise.all(marking()));
      if (entries !== results.entries) return;
      lines = marked;
      table.show(lines);
      redraw(advice, reteach(lines));
      onward.disabled = !lines.some(({ marked }) => marked?.entered);
    }

    redraw(
      stage,
      h("h2", { class: "results-title" }, `${results.title}, ${results.day}`),
      h(
        "p",
        { class: "no-print small" },
        "Type each pupil's code from the tablet, or their answers from paper. Check that the sheet's code is the one in their row. Enter moves on.",
      ),
      table.element,
      advice,
      h(
        "div",
        { class: "no-print" },
        controls(
          onward,
          button("Print", () => window.print()),
          button("Save as a spreadsheet", () => saveAs("results.csv", spreadsheet(rowsOf(lines)))),
          button("Start another", beginAnother),
        ),
      ),
    );
    markAll();
  }

  /** @param {Results} results */
  async function drawFollowUp(results) {
    const place = h("div");
    redraw(stage, place);
    const sheets = await loaded(() => followUpSheets(results));
    redraw(place, followUps(results, sheets, { save, change, back: () => show("") }));
    scrollTo(0, 0);
  }

  root.classList.add("prints-alone");
  root.replaceChildren(status, stage, list);
}

/** A question is 1 if it was right, and 0 if not, so that columns add up. @param {Line[]} lines */
const rowsOf = (lines) => [
  [
    "Pupil",
    "Sheet",
    "Done on",
    ...QUESTIONS.map((n) => `Q${n}`),
    "Mark",
    "Likely mistakes",
    "To check",
  ],
  ...lines.map(({ entry, marked, trouble }) => [
    entry.name,
    marked ? writeCode(marked.code) : entry.sheet,
    marked?.entered ? (marked.isFromTablet ? "tablet" : "paper") : "",
    ...QUESTIONS.map((_, place) => (marked?.tries[place] ? Number(marked.tries[place].right) : "")),
    marked?.entered ? marked.right : "",
    mistakesOf(marked),
    trouble,
  ]),
];
