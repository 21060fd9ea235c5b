// Try to lay a card. An illegal one is refused, with the reason.

import { countOf, labelOf } from "crib/engine/cards";
import { playable, refusal } from "crib/engine/play";
import { exercise } from "crib/exercises/exercise";
import { card, cardButton, felt, group, pickByKeys } from "crib/ui/cards";
import { button, say } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */
/** @import { Host } from "crib/exercises/exercise" */
/** @import { Screen } from "crib/ui/screen" */

/** @param {HTMLElement} root @param {{pile: Card[], hand: Card[]}} task @param {Host} host */
export function ask(root, { pile, hand }, host) {
  const start = { finished: false, remark: { text: "" } };
  const { state, draw, change, finish } = exercise(root, host, start, view);

  /** @param {Card} code */
  function lay(code) {
    const why = refusal(pile, code);
    if (why) return change({ remark: say(why, "retry") });
    const words = `Yes: the ${labelOf(code)} fits, and you call ${countOf([...pile, code])}.`;
    finish({ finished: true, remark: say(words, "right") });
  }

  function go() {
    if (playable(pile, hand).length) {
      return change({ remark: say("You have a card that fits, so you must lay it.", "retry") });
    }
    finish({ finished: true, remark: say("Right: nothing fits, so you say “go”.", "right") });
  }

  /** @returns {Screen} */
  function view() {
    const held = hand.map((code) =>
      state.finished ? card(code) : cardButton(code, () => lay(code)),
    );
    return {
      prompt: `The count is ${countOf(pile)}. Lay one of your cards, or say go.`,
      cards: felt(group("Already laid", pile.map(card)), group("Your cards", held)),
      buttons: state.finished ? host.onward?.() : button("Go", go),
    };
  }

  pickByKeys(root);
  draw();
}
