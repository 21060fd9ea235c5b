// The screen before a round.

import { listed } from "crib/notation/text";
import { bestsInWords, startButtons } from "crib/pages/drills/result";
import { spotsToGoOver } from "crib/pages/drills/rounds";
import { weakSpotNote } from "crib/pages/standing/weak-spot";
import { nameOfDay, today, whenIs } from "crib/skills/days";
import { distinct, SPOTS } from "crib/skills/skills";
import { returnsOf } from "crib/skills/standing";
import { triesKept } from "crib/store/tries";
import { splay } from "crib/ui/cards";
import { h } from "crib/ui/dom";
import { interlude } from "crib/ui/filling";
import { linkButton } from "crib/ui/links";

/** @param {string} name @param {(isTimed: boolean) => void} start */
export function offer(name, start) {
  const buttons = startButtons(name, "Start", start);
  if (name === "daily") {
    const date = nameOfDay(today(), { weekday: "long", day: "numeric", month: "long" });
    return interlude([splay(), h("h2", {}, date)], buttons);
  }
  if (name !== "again") return interlude([splay(), h("p", {}, bestsInWords(name))], buttons);
  const names = distinct(spotsToGoOver()).map((spot) => SPOTS[spot].name);
  if (!names.length) return nothingDue();
  const due = h("p", {}, `Today: ${listed(names, ", and ")}.`);
  return interlude([splay(), due, weakSpotNote({ withOffer: false })], buttons);
}

function nothingDue() {
  const [next] = returnsOf(triesKept());
  const words = next
    ? `The next to come back is ${SPOTS[next.spot].name}, ${whenIs(next.day)}.`
    : "Whatever you miss in a lesson, a drill or a game will be here.";
  return interlude(
    [splay(), h("h2", {}, "Nothing to go over"), h("p", {}, words)],
    linkButton("Back to the course", "learn/index", true),
  );
}
