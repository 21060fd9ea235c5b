// What the review's views are drawn with.

import { rulesText } from "crib/notation/house";
import { h } from "crib/ui/dom";
import { pageLink } from "crib/ui/links";

/** @import { RuleSet } from "crib/data" */
/** @import { Child } from "crib/ui/dom" */
/** @import { Values } from "crib/ui/links" */
/** @typedef {{title: string, cells: Child[], isTotal?: boolean}} Row */

/** @param {string[]} headings the first is over the rows' titles @param {Row[]} rows */
export const figures = (headings, rows) =>
  h(
    "table",
    { class: "figures" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(({ title, cells, isTotal }) =>
        h(
          "tr",
          { class: isTotal && "in-all" },
          h("th", { scope: "row" }, title),
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );

/** @param {string} text */
export const headline = (text) => h("p", { class: "headline" }, text);
/** @param {...Child} children */
export const footnote = (...children) => h("p", { class: "footnote" }, ...children);

/** @param {number} n a whole number */
export const pointsInFigures = (n) => `${n} point${n === 1 ? "" : "s"}`;

/** @param {string} text @param {string} tool @param {RuleSet} rules @param {Values} values */
export const toolLink = (text, tool, rules, values) =>
  h("a", { href: pageLink(`play/${tool}`, { ...values, rules: rulesText(rules) }) }, text);

/** @param {string} text @param {string} topic */
export const practiceLink = (text, topic) =>
  h("a", { href: pageLink("learn/practice", { topic, level: "2" }) }, text);
