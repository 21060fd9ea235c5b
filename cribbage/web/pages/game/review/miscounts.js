// The claims that were wrong, and what each cost.

import { sum } from "crib/engine/cards";
import { sideOf } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { stepsOf } from "crib/pages/game/review/played";

/** @import { Laid, Shown } from "crib/engine/events" */
/** @import { Played, Step } from "crib/pages/game/review/played" */
/**
 * @typedef {object} Miscount
 * @property {Step} step
 * @property {Laid | Shown} event
 * @property {number} claimed
 * @property {number} worth
 * @property {number} missed the points that were never pegged by their owner
 * @property {number} given those that an opponent pegged, as muggins or as a penalty
 * @property {number[]} overlookedBy the seats that could have called muggins, if none did
 */

/** @param {Played} played @returns {Miscount[]} */
export function miscountsIn(played) {
  return stepsOf(played).flatMap((step) => {
    const { rules, muggins, hands, events } = step.after;
    const [event, forfeit] = events;
    const { claimed } = step.move;
    if (claimed === undefined || (event.type !== "laid" && event.type !== "shown")) return [];
    const worth = pointsOf(event.score);
    const missed = forfeit?.type === "missed" ? forfeit.points : 0;
    // A low claim that wins the game has missed nothing.
    if (claimed <= worth && !missed) return [];
    const isUncalled = forfeit?.type === "missed" && forfeit.caller === null;
    const given = forfeit && "points" in forfeit && !isUncalled ? forfeit.points : 0;
    const overlookedBy = [...hands.keys()].filter(
      (seat) => muggins && isUncalled && sideOf(rules, seat) !== sideOf(rules, event.seat),
    );
    return { step, event, claimed, worth, missed, given, overlookedBy };
  });
}

/**
 * What these seats lost by their own miscounts, and by those of others that they let pass.
 * @param {Miscount[]} miscounts @param {(seat: number) => boolean} isOurs
 */
export function lostTo(miscounts, isOurs) {
  const own = miscounts.filter(({ event }) => isOurs(event.seat));
  const others = miscounts.filter(({ overlookedBy }) => overlookedBy.some(isOurs));
  return {
    own: sum(own.map(({ missed, given }) => missed + given)),
    letPass: sum(others.map(({ missed }) => missed)),
  };
}
