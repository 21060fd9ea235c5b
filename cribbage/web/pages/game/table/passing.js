// Two people share the device. A hand is face up only from its owner's tap until they have chosen.

import { mainButton } from "crib/ui/dom";

/** @import { Step } from "crib/pages/game/script/scene" */
/** @import { Offer } from "crib/pages/game/table/turn" */
/** @typedef {{near: number, faceUp: boolean}} Facing The seat that the table is seen from. */

const PASSING_MS = 1000;

/** @param {Step} step */
const needsAHand = (step) => step.ask === "throw" || step.ask === "lay";

/** The table turns to whoever is asked. @param {Facing} facing @param {Step} step @returns {Facing} */
export function facingFor(facing, step) {
  const near = "seat" in step && step.ask !== "pause" ? step.seat : facing.near;
  return { near, faceUp: facing.faceUp && needsAHand(step) && near === facing.near };
}

/** @param {Facing} facing @param {Step} step */
export const isToBePassed = ({ faceUp }, step) => needsAHand(step) && !faceUp;

/**
 * The button is where the last one was, so it ignores the other person's slow second tap.
 * @param {string} name @param {() => void} turnUp @returns {Offer}
 */
export function offerToPass(name, turnUp) {
  let isPassed = false;
  setTimeout(() => (isPassed = true), PASSING_MS);
  const style = { class: "button main waking" };
  return {
    prompt: `Pass to ${name}.`,
    buttons: mainButton(`Show ${name}'s cards`, () => isPassed && turnUp(), style),
  };
}
