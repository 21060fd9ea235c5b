// The frame that the card tools share: cards typed or picked, a result, and a link to it.

import { button, controls, h, orRefusal, redraw } from "crib/ui/dom";
import { copyLinkButton, follow, textField } from "crib/ui/form";
import { picker } from "crib/ui/picker";

/** @import { Child } from "crib/ui/dom" */
/** @import { Values } from "crib/ui/form" */

/**
 * @param {HTMLElement} root @param {string} label @param {string} example
 * @param {HTMLElement[]} fields any besides the cards @param {(values: Values) => Child} draw
 */
export function cardTool(root, label, example, fields, draw) {
  const form = h("div", { class: "fields" }, textField("cards", label, example), fields);
  const result = h("div", { class: "result" });
  const pack = picker((cards) => update({ cards }));
  const update = follow(form, (values) => {
    pack.show(values.cards);
    redraw(
      result,
      values.cards.trim()
        ? orRefusal(() => draw(values))
        : h("p", { class: "feedback" }, "Type some cards, or pick them from the pack."),
    );
  });
  const clear = button("Clear", () => update({ cards: "" }));
  root.replaceChildren(form, pack.element, result, controls(clear, copyLinkButton(update)));
}
