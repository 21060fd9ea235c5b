// Where each side's points came from. They are read off the pegs, so they add up to the scores.

import { sideOf } from "crib/engine/rules";
import { capital } from "crib/notation/saying";
import { endOf, stepsOf } from "crib/pages/game/review/played";

/** @import { Game } from "crib/engine/game" */
/** @import { Played } from "crib/pages/game/review/played" */

/** @param {Played} played @returns {[source: string, bySide: number[]][]} */
export function sourcesIn(played) {
  const { rules, scores } = endOf(played);
  const titles = {
    start: "Head start",
    laid: "The play",
    hand: "Hands",
    crib: capital(rules.crib_word),
    turned: "His heels",
    missed: "Muggins",
    overclaimed: "Penalties",
  };
  const totals = Object.fromEntries(Object.keys(titles).map((key) => [key, scores.map(() => 0)]));
  totals.start = [...played.positions[0].scores];
  for (const { before, after } of stepsOf(played)) {
    after.scores.forEach((score, side) => {
      if (score > before.scores[side])
        totals[sourceOf(after, side)][side] += score - before.scores[side];
    });
  }
  return Object.entries(titles).flatMap(([key, title]) =>
    ["laid", "hand", "crib"].includes(key) || totals[key].some(Boolean)
      ? [[title, totals[key]]]
      : [],
  );
}

/** What the latest move gave this side its points for. @param {Game} game @param {number} side */
function sourceOf({ rules, events: [event, forfeit] }, side) {
  if (!("score" in event)) return "start";
  if (sideOf(rules, event.seat) !== side) return forfeit.type;
  if (event.type !== "shown") return event.type;
  return event.crib ? "crib" : "hand";
}
