// What a person can do at each step: the prompt, the buttons, and what a tap on a card does.

import { askCall, askCheck, askPeg, askPick, askTotal } from "crib/pages/game/table/calling";
import { askLay, askThrow } from "crib/pages/game/table/choosing";
import { mainButton } from "crib/ui/dom";

/** @import { Step } from "crib/pages/game/script/scene" */
/** @import { Asking, Offer, Turn } from "crib/pages/game/table/turn" */

/** @type {Asking<"tap">} */
const askTap = ({ answer }, { prompt, button: words }) => ({
  prompt,
  buttons: mainButton(words, () => answer(null)),
});

/** @type {Asking<"pause">} */
const askPause = ({ session, answer }) => ({
  buttons: session.options.pace === "tap" && mainButton("Next", () => answer(null)),
});

/** @type {Partial<Record<Step["ask"], (turn: Turn, step: any) => Offer>>} */
const ASKING = {
  tap: askTap,
  pause: askPause,
  throw: askThrow,
  lay: askLay,
  call: askCall,
  peg: askPeg,
  total: askTotal,
  pick: askPick,
  check: askCheck,
};

/** @param {Turn} turn @returns {Offer} */
export function offerFor(turn) {
  const { step, options } = turn.session;
  const offer = ASKING[step.ask]?.(turn, step) ?? {};
  const isAddressed = options.friends.length && "seat" in step && offer.prompt;
  return isAddressed
    ? { ...offer, prompt: `${options.friends[step.seat]}: ${offer.prompt}` }
    : offer;
}
