// Try to lay a card. An illegal one is refused, with the reason.

import { countOf, labelOf } from "crib/engine/cards";
import { playable, refusal } from "crib/engine/play";
import { card, cardButton, felt, group, pickByKeys } from "crib/ui/cards";
import { button, controls, feedback, h, redraw, say } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */
/** @import { Remark } from "crib/ui/dom" */

/**
 * @param {HTMLElement} root @param {{pile: Card[], hand: Card[]}} task
 * @param {() => void} done @param {() => HTMLElement | null} [onward]
 */
export function ask(root, { pile, hand }, done, onward) {
  /** @param {Card} code */
  function lay(code) {
    const why = refusal(pile, code);
    if (why) draw(say(why, "retry"));
    else
      draw(
        say(`Yes: the ${labelOf(code)} fits, and you call ${countOf([...pile, code])}.`, "right"),
      );
  }

  function go() {
    if (playable(pile, hand).length)
      draw(say("You have a card that fits, so you must lay it.", "retry"));
    else draw(say("Right: nothing fits, so you say “go”.", "right"));
  }

  /** @param {Remark} remark */
  function draw(remark) {
    const finished = remark.tone === "right";
    redraw(
      root,
      h(
        "p",
        { class: "prompt" },
        `The count is ${countOf(pile)}. Lay one of your cards, or say go.`,
      ),
      felt(
        group("Already laid", pile.map(card)),
        group(
          "Your cards",
          hand.map((code) => (finished ? card(code) : cardButton(code, () => lay(code)))),
        ),
      ),
      feedback(remark),
      controls(finished ? onward?.() : button("Go", go)),
    );
    if (finished) done();
  }

  pickByKeys(root);
  draw({ text: "" });
}
