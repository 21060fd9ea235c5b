// The frame that the card tools share: cards typed or picked, a result, and a link to it.

import { unlessRefused } from "crib/engine/cards";
import { readRules } from "crib/notation/house";
import { pickedIn } from "crib/notation/picking";
import { button, controls, h, orRefusal, redraw } from "crib/ui/dom";
import { follow, textField, valuesOf } from "crib/ui/form";
import { copyLinkButton } from "crib/ui/links";
import { picker } from "crib/ui/picker";
import { rulesNote } from "crib/ui/rules";

/** @import { Card } from "crib/engine/cards" */
/** @import { Child } from "crib/ui/dom" */
/** @import { Values } from "crib/ui/links" */

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} example
 * @property {HTMLElement[]} [fields] any besides the cards
 * @property {(text: string, card: Card, values: Values) => string} pick the text after a tap
 * @property {(values: Values) => Child} draw
 */

/** @param {HTMLElement} root @param {Tool} tool */
export function cardTool(root, { label, example, fields, pick, draw }) {
  const form = h("div", { class: "fields" }, textField("cards", label, example), fields);
  let isExample = true;
  const result = h("div", { class: "result" });
  const pack = picker((card) => {
    const values = valuesOf(form);
    // Rules that cannot be read have been refused on the screen already.
    const cards = unlessRefused(() => pick(isExample ? "" : values.cards, card, values));
    if (cards !== null) update({ cards });
  });
  const update = follow(form, (values) => {
    isExample &&= values.cards === example;
    pack.show(isExample ? [] : pickedIn(values.cards));
    redraw(
      result,
      orRefusal(() => [
        "rules" in values && rulesNote(readRules(values.rules)),
        values.cards.trim() || values.hand?.trim()
          ? h(
              "div",
              {},
              orRefusal(() => draw(values)),
            )
          : h("p", { class: "feedback" }, "Type some cards, or pick them from the pack."),
      ]),
    );
  });
  const clear = button("Clear", () => update({ cards: "" }));
  root.replaceChildren(form, pack.element, result, controls(clear, copyLinkButton(update)));
}

/** What must be known about how the cards were read. @param {...(string | false)} remarks */
export function caveat(...remarks) {
  const text = remarks.filter(Boolean).join(" ");
  return text && h("p", {}, text);
}
