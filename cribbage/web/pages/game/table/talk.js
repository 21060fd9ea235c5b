// The line under the cards.

import { feedback } from "crib/ui/dom";

/** @import { Session } from "crib/pages/game/session" */
/** @import { Remark } from "crib/ui/dom" */

/** In characters, on a phone. More than that is set smaller, so that the cards stay put. */
const FOUR_LINES = 120;

/**
 * All that has been said aloud since a person last acted, and then the prompt.
 * @param {Session} session @param {string} [prompt] @param {Remark} [reply] to a try, in their place
 */
export function talk({ lines, heard }, prompt, reply) {
  const aloud = lines.slice(heard).filter((line) => line.aloud);
  const remark = reply ?? {
    text: [...aloud.map((line) => line.text), prompt].filter(Boolean).join(" "),
    tone: aloud.findLast((line) => line.tone)?.tone,
  };
  const line = feedback(remark);
  line.classList.toggle("long", remark.text.length > FOUR_LINES);
  return line;
}
