// A drill: a round of fresh questions, and then how it went. It keeps its place.

import { ask as choice } from "crib/exercises/choice";
import { ask as count } from "crib/exercises/count";
import { begin } from "crib/exercises/exercise";
import { ask as legal } from "crib/exercises/legal";
import { ask as peg } from "crib/exercises/peg";
import { ask as sum } from "crib/exercises/sum";
import { ask as total } from "crib/exercises/total";
import { offer } from "crib/pages/drills/offer";
import { clockTime } from "crib/notation/text";
import { keepBest, result, timeOf } from "crib/pages/drills/result";
import { DRILLS, movedOn, NO_ROUND, newRound } from "crib/pages/drills/rounds";
import { today } from "crib/skills/days";
import { secondsSince } from "crib/skills/tries";
import { shapedLike } from "crib/store/kept";
import { keepTry } from "crib/store/tries";
import { work } from "crib/store/work";
import { askFirst } from "crib/ui/asking";
import { button, h, mainButton, redraw } from "crib/ui/dom";
import { fillWindow, outcomeOf, wordsOf } from "crib/ui/filling";

/** @import { Ask } from "crib/exercises/exercise" */
/** @import { Round } from "crib/pages/drills/rounds" */
/** @import { Mark } from "crib/skills/grades" */

/** @type {Record<string, Ask>} */
const ASKERS = { choice, count, legal, peg, sum, total };
/** Against the clock, a right answer stays up for longer than a double tap lasts. */
const GLANCE_MS = 600;

/** @param {HTMLElement} root @param {{name: string}} props */
export function mount(root, { name }) {
  const drill = DRILLS[name];
  const frame = fillWindow(root, "", { page: "learn/drills/index", words: "All drills" });
  const saved = work(`drill/${name}`, shapedLike(NO_ROUND));
  const clock = h("b", { role: "timer" });
  let round = NO_ROUND;
  let timer = 0;

  /** Each day starts afresh. */
  function open() {
    const last = saved.get();
    round = last?.day === today() ? last : NO_ROUND;
    draw();
  }

  /** @param {Round} next */
  function keep(next) {
    round = next;
    saved.set(round);
  }

  /** @param {Round} next */
  function go(next) {
    keep(next);
    draw();
    frame.present();
  }

  /** @param {boolean} isTimed */
  const start = (isTimed) => go(newRound(drill, isTimed));
  const stop = () => askFirst("End this round?", "End it", () => go(NO_ROUND));
  const isAnswered = () => round.marks.length > round.at;
  const movesOnByItself = () => round.isTimed && round.marks[round.at] === 1;
  const onward = () => go(movedOn(drill, round));

  /** @param {Mark} mark */
  function done(mark) {
    const seconds = round.seconds + secondsSince(round.shownAt);
    const next = { ...round, marks: [...round.marks, mark ?? 0], seconds };
    keep({ ...next, isBest: next.marks.length === next.length && keepBest(name, next) });
    drawSteps();
  }

  function draw() {
    const isUnderWay = round.at < round.length;
    drawSteps();
    redraw(frame.words, !round.length && wordsOf(frame.text));
    redraw(
      frame.aside,
      isUnderWay && round.isTimed && clock,
      isUnderWay && drill.length && button("Stop", stop, { class: "quiet" }),
    );
    if (isUnderWay) ask();
    else redraw(frame.stage, round.length ? result(name, round, start) : offer(name, start));
  }

  function ask() {
    const task = round.tasks[round.at];
    const words = round.at + 1 < round.length ? "Next" : "See how you did";
    begin(frame.stage, ASKERS[task.widget], task, {
      draft: round.draft,
      keep: (draft) => keep({ ...round, draft }),
      tried: keepTry,
      done,
      onward: () =>
        movesOnByItself() ? h("span", { class: "moving-on" }) : mainButton(words, onward),
    });
  }

  function drawSteps() {
    const steps = Array.from({ length: round.length }, (_, at) => {
      const { style, sign, words } = outcomeOf(round.marks[at]);
      const label = { role: "img", "aria-label": `Question ${at + 1}${words}` };
      return h(
        "span",
        { class: style, "aria-current": at === round.at, ...label },
        h("i", {}, sign),
      );
    });
    redraw(frame.steps, steps);
    tick();
    clearTimeout(timer);
    if (movesOnByItself()) timer = setTimeout(onward, GLANCE_MS);
  }

  /** The clock runs only while a hand waits for its answer. */
  function tick() {
    const running = isAnswered() ? 0 : secondsSince(round.shownAt);
    clock.textContent = clockTime(timeOf(round) + running);
  }

  open();
  saved.watch(open);
  if (drill.hasClock) setInterval(tick, 250);
}
