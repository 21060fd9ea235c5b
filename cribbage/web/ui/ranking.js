// Every throw in order, each opening to show what the hand scores with each starter.

import { ASSUMPTION, SKILLED_ASSUMPTION } from "crib/data";
import { rankOf } from "crib/engine/cards";
import { chips, working } from "crib/ui/cards";
import { h } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */
/** @import { Throw } from "crib/strategy/discards" */

const SHORTLISTED = 3;

/** @param {Throw[]} throws @param {boolean} ownCrib @param {Throw} [chosen] */
export function ranking(throws, ownCrib, chosen) {
  const hasPlay = throws[0].play !== undefined;
  const headings = ["Throw", "Hand", "Range", "Crib", hasPlay && "Play", "Value"].map(
    (text) => text && h("span", {}, text),
  );
  const rows = throws.map((each) => {
    /** @param {string} name @param {string} figure */
    const cell = (name, figure) =>
      h("span", {}, h("span", { class: "unseen" }, `${name} `), figure);
    const summary = h(
      "summary",
      {},
      h("span", {}, chips(each.thrown), each === chosen && h("em", {}, "yours")),
      cell("hand", each.hand.toFixed(2)),
      cell("range", `${each.low}–${each.high}`),
      cell("crib", (ownCrib ? "+" : "−") + each.crib.toFixed(2)),
      each.play !== undefined &&
        cell("play", (each.play < 0 ? "−" : "+") + Math.abs(each.play).toFixed(2)),
      h("b", {}, cell("value", each.value.toFixed(2).replace("-", "−"))),
    );
    const details = h("details", { class: each === chosen && "chosen" }, summary);
    details.addEventListener("toggle", () => details.append(...byStarter(each)), { once: true });
    return details;
  });
  return h(
    "div",
    { class: hasPlay ? "ranking with-play" : "ranking" },
    h("div", { "aria-hidden": true }, headings),
    rows,
    h("p", { class: "small" }, hasPlay ? SKILLED_ASSUMPTION : ASSUMPTION),
  );
}

/**
 * The best few choices, and the learner's own, where there is no room for them all.
 * @template Choice @param {Choice[]} choices best first @param {Choice | undefined} yours
 * @param {(choice: Choice) => [cards: Card[], figure: string]} describe
 */
export function shortlist(choices, yours, describe) {
  const listed = choices.filter((each, place) => place < SHORTLISTED || each === yours);
  const labels = new Map([
    [yours, "your try"],
    [choices[0], "best"],
  ]);
  return h(
    "div",
    { class: "shortlist" },
    working(listed.map((each) => [labels.get(each) ?? "", ...describe(each)])),
  );
}

/** @param {Throw} ranked */
function byStarter({ kept, byStarter: points }) {
  const starters = Object.keys(points).sort((a, b) => rankOf(a) - rankOf(b));
  const totals = [...new Set(Object.values(points))].sort((a, b) => b - a);
  return [
    h("p", {}, "Keeping ", chips(kept), ", the hand scores this with each starter:"),
    working(totals.map((total) => ["", starters.filter((card) => points[card] === total), total])),
  ];
}
