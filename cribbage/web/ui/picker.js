// A whole pack to tap, for those who would rather not type cards.

import { CribbageError, labelOf, nameOf, RANKS, SUITS } from "crib/engine/cards";
import { parseCards } from "crib/notation/reading";
import { labels } from "crib/notation/saying";
import { toggled } from "crib/ui/cards";
import { h, redraw } from "crib/ui/dom";

/** @param {(text: string) => void} onpick is given the new text for the field */
export function picker(onpick) {
  const pack = h("div", { class: "pack" });

  /** @param {string} text what the field holds now */
  function show(text) {
    const chosen = cardsIn(text);
    const buttons = [...SUITS].map((suit) =>
      [...RANKS].map((rank) => {
        const code = rank + suit;
        const onclick = () => onpick(labels(toggled(chosen, code)));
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

/** @param {string} text */
function cardsIn(text) {
  try {
    return parseCards(text);
  } catch (error) {
    if (error instanceof CribbageError) return [];
    throw error;
  }
}
