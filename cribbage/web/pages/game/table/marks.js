// What a hand scores, drawn under its cards: a line for each combination, joining those that make it.

import { labelOf } from "crib/engine/cards";
import { combinationName, labels } from "crib/notation/saying";
import { h } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */
/** @import { Mark } from "crib/pages/game/script/picture" */

const MISSED = { surely: "missed", perhaps: "perhaps missed" };

/** Those that were missed come first, in case there are too many to see. @param {Card[]} cards @param {Mark[]} marks */
export function markRows(cards, marks) {
  const inOrder = [
    ...marks.filter(({ missed }) => missed),
    ...marks.filter(({ missed }) => !missed),
  ];
  const missed = inOrder[0]?.missed;
  return [
    h(
      "ul",
      { class: "marks", tabindex: marks.length ? 0 : undefined },
      inOrder.map((mark) => markRow(cards, mark)),
    ),
    missed && h("p", { class: "legend", "aria-hidden": true }, `Dashed: ${MISSED[missed]}`),
  ];
}

/** @param {Card[]} cards @param {Mark} mark */
function markRow(cards, mark) {
  const columns = mark.cards.map((card) => cards.indexOf(card) + 1);
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  const missed = mark.missed ? MISSED[mark.missed] : "";
  const words = `${missed} ${combinationName(mark)} ${labels(mark.cards)} for ${mark.points}`;
  /** @param {string} tag @param {string} columns @param {string} text */
  const part = (tag, columns, text) =>
    h("span", { class: tag, style: `grid-column:${columns}`, "aria-hidden": true }, text);
  return h(
    "li",
    { class: missed && "missed" },
    h("span", { class: "unseen" }, words.trim()),
    part("join", `${first}/${last + 1}`, ""),
    mark.cards.map((card, place) => part("member", `${columns[place]}`, labelOf(card[0]))),
    part("worth", `${cards.length + 1}`, `${mark.kind} ${mark.points}`),
  );
}
