// The pegboard, with pegs that leapfrog.

import * as draw from "crib/drawing/board";
import { drawing, h } from "crib/ui/dom";

/** @param {number} side */
export const pegIcon = (side) => drawing(draw.pegIcon(side));

/**
 * Make it once and keep it, so that its pegs can be seen to move.
 * @param {number} target @param {string[]} names one for each side
 */
export function pegboard(target, names) {
  const picture = drawing(draw.board(target, names.length));
  /** @type {[number, number][]} */
  const holes = JSON.parse(picture.dataset.holes ?? "[]");
  const totals = names.map(() => h("b"));
  const legend = names.map((name, side) =>
    h("span", {}, pegIcon(side), h("bdi", { class: "name" }, name), " ", totals[side]),
  );

  /** @param {number[][]} history the scores after each thing pegged, oldest first */
  function show(history) {
    picture.querySelectorAll(".lane").forEach((lane, side) => {
      const stops = [-1, ...new Set(history.map((scores) => scores[side]))];
      const pegs = /** @type {NodeListOf<SVGElement>} */ (lane.querySelectorAll(".peg"));
      // The two pegs take turns to be in front.
      stops.slice(-2).forEach((stop, isFront) => {
        const peg = pegs[(stops.length + isFront) % 2];
        const [x, y] = holes[stop + 1];
        peg.style.transform = `translate(${x}px,${y}px)`;
        peg.setAttribute("class", isFront ? "peg front" : "peg back");
      });
      totals[side].textContent = String(stops.at(-1));
    });
  }

  return {
    element: h("div", { class: "pegboard" }, picture, h("p", { class: "scores" }, legend)),
    show,
  };
}
