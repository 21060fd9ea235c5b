// A whole pack to tap, for those who would rather not type cards.

import { labelOf, nameOf, RANKS, SUITS } from "crib/engine/cards";
import { h, redraw } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */

/** @param {(card: Card) => void} onpick */
export function picker(onpick) {
  const pack = h("div", { class: "pack" });

  /** @param {Card[]} chosen */
  function show(chosen) {
    const buttons = [...SUITS].map((suit) =>
      [...RANKS].map((rank) => {
        const code = rank + suit;
        const onclick = () => onpick(code);
        const state = { "aria-label": nameOf(code), "aria-pressed": chosen.includes(code) };
        return h(
          "button",
          { type: "button", class: `chip suit-${suit}`, "data-key": code, onclick, ...state },
          labelOf(code),
        );
      }),
    );
    redraw(
      pack,
      buttons.map((row) => h("div", {}, row)),
    );
  }

  return {
    element: h("details", { class: "picker" }, h("summary", {}, "Pick cards from the pack"), pack),
    show,
  };
}
