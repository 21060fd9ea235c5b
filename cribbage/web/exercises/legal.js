// Try to lay a card. An illegal one is refused, with the reason.

import { countOf, labelOf } from "crib/engine/cards";
import { playable, refusal } from "crib/engine/play";
import { exercise } from "crib/exercises/exercise";
import { capital } from "crib/notation/saying";
import { card, cardButton, facing, group, pickByKeys } from "crib/ui/cards";
import { button, say } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */
/** @import { Host } from "crib/exercises/exercise" */
/** @import { Remark } from "crib/ui/dom" */
/** @import { Screen } from "crib/ui/screen" */

const FIT = { skill: "adding", spots: ["fit"] };
const NOTHING_FITS = "nothing fits, so you say “go”.";

/** @param {HTMLElement} root @param {{pile: Card[], hand: Card[]}} task @param {Host} host */
export function ask(root, { pile, hand }, host) {
  const start = { finished: false, remark: { text: "" } };
  const { state, draw, change, slip, giveUp, settle, finish } = exercise(root, host, start, view);
  const [fitting] = playable(pile, hand);
  /** @param {Card} code */
  const itFits = (code) => `the ${labelOf(code)} fits, and you call ${countOf([...pile, code])}.`;

  /** @param {Card} code */
  function lay(code) {
    const why = refusal(pile, code);
    if (why) refuse(why);
    else end(say(`Yes: ${itFits(code)}`, "right"));
  }

  function go() {
    if (fitting) refuse("You have a card that fits, so you must lay it.");
    else end(say(`Right: ${NOTHING_FITS}`, "right"));
  }

  function showMe() {
    giveUp(FIT.spots);
    end(say(capital(fitting ? itFits(fitting) : NOTHING_FITS)));
  }

  /** @param {string} why */
  function refuse(why) {
    slip(FIT.spots);
    change({ remark: say(why, "retry") });
  }

  /** @param {Remark} remark */
  function end(remark) {
    settle(FIT);
    finish({ finished: true, remark });
  }

  /** @returns {Screen} */
  function view() {
    const held = hand.map((code) =>
      state.finished ? card(code) : cardButton(code, () => lay(code)),
    );
    return {
      prompt: `The count is ${countOf(pile)}. Lay one of your cards, or say go.`,
      cards: facing([group("Already laid", pile.map(card))], group("Your cards", held)),
      buttons: state.finished ? host.onward?.() : [button("Show me", showMe), button("Go", go)],
    };
  }

  pickByKeys(root);
  draw();
}
