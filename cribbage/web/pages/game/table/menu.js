// What can be done beside playing: change how you play, take the record away, or leave.

import { formatRecord } from "crib/notation/records/writing";
import { namesIn } from "crib/pages/game/options";
import { now } from "crib/pages/game/session";
import { fieldsFor, TAKING_OVER } from "crib/pages/game/settings";
import { askFirst } from "crib/ui/asking";
import { button, controls, h } from "crib/ui/dom";
import { pageLink } from "crib/ui/links";
import { saveAs } from "crib/ui/saving";

/** @import { Session } from "crib/pages/game/session" */
/** @import { Change } from "crib/pages/game/settings" */

/**
 * @param {Session} session @param {Change} change
 * @param {{isLesson: boolean, leave: () => void, giveUp: () => void}} host
 */
export function menu(session, change, host) {
  const { options, step } = session;
  const record = recordOf(session);
  const isOver = step.ask === "end";
  return h(
    "div",
    { class: "settings" },
    fieldsFor([...TAKING_OVER, "coach", "pace"], options, change),
    controls(
      button("Save the record", () => saveAs("cribbage-game.txt", record)),
      h("a", { class: "button", href: pageLink("play/deal", { record }) }, "Replay"),
    ),
    controls(
      button(host.isLesson ? "Back to the lesson" : "Another game", host.leave),
      !isOver && button("Give up", () => askFirst("End this game?", "End it", host.giveUp)),
    ),
  );
}

/** A deal that is still being played is left out, as it would show everybody's cards. @param {Session} session */
function recordOf(session) {
  const { rules, muggins } = now(session);
  const isBetweenDeals = session.step.ask === "end" || ["cut", "deal"].includes(now(session).next);
  const lastDeal = session.moves.findLastIndex(({ type }) => type === "deal");
  const moves = isBetweenDeals ? session.moves : session.moves.slice(0, lastDeal);
  return formatRecord({ rules, muggins, names: namesIn(session.options), moves });
}
