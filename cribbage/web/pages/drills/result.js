// How a round went, and the personal bests.

import { sum } from "crib/engine/cards";
import { clockTime } from "crib/notation/text";
import { DRILLS, spotsToGoOver } from "crib/pages/drills/rounds";
import { weakSpotNote } from "crib/pages/standing/weak-spot";
import { nameOfDay } from "crib/skills/days";
import { addBests, bests } from "crib/store/bests";
import { splay } from "crib/ui/cards";
import { button, h, mainButton } from "crib/ui/dom";
import { interlude } from "crib/ui/filling";
import { copyButton, linkButton } from "crib/ui/links";

/** @import { Round } from "crib/pages/drills/rounds" */

/** So that guessing is slower than counting. */
const PENALTY_SECONDS = 10;
const MOST_MISSED_FOR_A_TIME = 2;
const DAILY_STEPS = ["Throw", "Card", "Hand", "Crib"];

/** @param {Round} round */
const missedIn = ({ marks }) => marks.length - sum(marks);

/** @param {Round} round */
export const timeOf = (round) => round.seconds + PENALTY_SECONDS * missedIn(round);

/** @param {number} seconds */
const exactTime = (seconds) => `${seconds.toFixed(1)} seconds`;

/** Returns whether it is a new best. @param {string} name @param {Round} round */
export function keepBest(name, round) {
  const { right, seconds } = bests();
  if (!DRILLS[name].length) return false;
  if (!round.isTimed) {
    addBests({ right: { [name]: sum(round.marks) } });
    return sum(round.marks) > (right[name] ?? 0);
  }
  if (missedIn(round) > MOST_MISSED_FOR_A_TIME) return false;
  addBests({ seconds: { [name]: timeOf(round) } });
  return timeOf(round) < (seconds[name] ?? Infinity);
}

/** @param {string} name */
export function bestsInWords(name) {
  const [right, seconds] = [bests().right[name], bests().seconds[name]];
  const known = [
    seconds !== undefined && `${exactTime(seconds)} against the clock`,
    right > 0 && `${right} of ${DRILLS[name].length} right`,
  ].filter(Boolean);
  return known.length ? `Your best: ${known.join(", and ")}.` : "";
}

/** @param {string} name @param {string} words @param {(isTimed: boolean) => void} start */
export const startButtons = (name, words, start) =>
  DRILLS[name].hasClock
    ? [button("Untimed", () => start(false)), mainButton("Against the clock", () => start(true))]
    : [mainButton(words, () => start(false))];

/** @param {string} name @param {Round} round @param {(isTimed: boolean) => void} start */
export function result(name, round, start) {
  if (name === "daily") return dailyResult(round);
  const right = `${sum(round.marks)} of ${round.length} right first time`;
  const isToGoOver = name === "again";
  const picture = [
    splay(),
    round.isBest && h("p", { class: "new-best verdict" }, "A personal best"),
    h("h2", { class: "verdict" }, round.isTimed ? exactTime(timeOf(round)) : right),
    round.isTimed && h("p", { class: "verdict" }, `${right}. ${aboutPenalties(round)}`),
    h("p", {}, isToGoOver ? "What you got right will come back another day." : bestsInWords(name)),
    weakSpotNote({ withOffer: !isToGoOver, among: round.length }),
  ];
  const isClear = isToGoOver && !spotsToGoOver().length;
  return interlude(
    picture,
    isClear
      ? linkButton("Back to the course", "learn/index", true)
      : startButtons(name, "Another round", start),
  );
}

/** @param {Round} round */
function aboutPenalties(round) {
  const missed = missedIn(round);
  if (missed > MOST_MISSED_FOR_A_TIME) {
    return `A best time needs ${round.length - MOST_MISSED_FOR_A_TIME}.`;
  }
  return missed ? `That includes ${PENALTY_SECONDS * missed} seconds for what you missed.` : "";
}

/** What is pasted names no card, so that it spoils nothing. @param {Round} round */
function dailyResult({ day, marks, seconds, tasks }) {
  const date = nameOfDay(day, { day: "numeric", month: "long", year: "numeric" });
  const text = [
    `Cribbage hand of the day, ${date}`,
    DAILY_STEPS.map((step, at) => `${step} ${marks[at] ? "✓" : "✗"}`).join(" · "),
    `${sum(marks)} of ${marks.length} in ${clockTime(seconds)}`,
  ].join("\n");
  const link = location.protocol === "file:" ? "" : `\n${location.origin}${location.pathname}`;
  const picture = [
    splay(tasks[2].cards),
    h("h2", { class: "verdict" }, `${sum(marks)} of ${marks.length} right first time`),
    h("p", { class: "to-paste" }, text),
    h("p", {}, "There is a new hand tomorrow."),
  ];
  return interlude(picture, [
    linkButton("More drills", "learn/drills/index"),
    copyButton("Copy your result", text + link),
  ]);
}
