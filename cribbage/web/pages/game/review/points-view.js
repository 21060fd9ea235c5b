// Where the points came from.

import { figures, footnote, headline } from "crib/pages/game/review/parts";
import { endOf, sidesAt } from "crib/pages/game/review/played";
import { sourcesIn } from "crib/pages/game/review/sources";
import { h } from "crib/ui/dom";

/** @import { Played } from "crib/pages/game/review/played" */

/** @param {Played} played */
export function pointsView(played) {
  const { rules, scores, next } = endOf(played);
  const sources = sourcesIn(played);
  const most = Math.max(1, ...sources.flatMap(([, bySide]) => bySide));
  const rows = sources.map(([title, bySide]) => ({
    title,
    cells: bySide.map((points) =>
      h("span", { class: "share", style: `--share:${points / most}` }, points),
    ),
  }));
  return h(
    "div",
    {},
    headline("Where the points came from"),
    figures(
      ["Source", ...sidesAt(played)],
      [...rows, { title: "Score", cells: scores, isTotal: true }],
    ),
    next === "over" && footnote(`The game ends at ${rules.target}, so any more are left out.`),
  );
}
