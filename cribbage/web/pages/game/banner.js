// The felt on which a game is offered.

import { card } from "crib/ui/cards";
import { h } from "crib/ui/dom";

/** @import { Child } from "crib/ui/dom" */

const SPLAYED = ["5C", "5H", "JD", "5S", "5D"];

/** @param {...Child} children */
export const banner = (...children) =>
  h(
    "div",
    { class: "felt banner" },
    h("div", { class: "splay", "aria-hidden": true }, SPLAYED.map(card)),
    ...children,
  );

/** @param {boolean} [oneDeal] */
export const startWords = (oneDeal) => (oneDeal ? "Start the deal" : "Start the game");
