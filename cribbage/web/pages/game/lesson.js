// The table, as a screen of a lesson.

import { sum } from "crib/engine/cards";
import { pointsOf } from "crib/engine/score";
import { readOptions } from "crib/pages/game/options";
import { readSaved, resume, savedFrom } from "crib/pages/game/session";
import { sitDown } from "crib/pages/game/table/table";
import { work } from "crib/store/work";
import { focusIn } from "crib/ui/dom";

/** @import { Session } from "crib/pages/game/session" */
/** @import { Draft } from "crib/pages/game/table/turn" */
/** @import { Options } from "crib/pages/game/options" */
/** @import { Mark } from "crib/skills/grades" */

/**
 * Returns the function that stops it.
 * @param {HTMLElement} root @param {{savedAs: string, oneDeal: boolean, options: Partial<Options>}} deal
 * @param {{done: (mark: Mark) => void, onward: () => void, leave: () => void}} lesson
 */
export function play(root, { savedAs, oneDeal, options }, { done, onward, leave }) {
  const saved = work(savedAs, (stored) => readSaved(stored, oneDeal));
  let getUp = () => {};
  let isSeated = true;

  function open() {
    const game = saved.get();
    if (!game) return leave();
    getUp();
    const host = { keep, keepSettings() {}, onward, leave, giveUp, isLesson: true };
    getUp = sitDown(root, game.session, game.draft, host);
    if (game.session.step.ask === "end") done(markFor(game.session));
  }

  /** @param {Session} session @param {Draft} draft */
  function keep(session, draft) {
    saved.set({ ...savedFrom(session), draft });
    if (session.step.ask === "end") done(markFor(session));
  }

  function giveUp() {
    saved.set(null);
    leave();
  }

  if (!saved.get()) keep(resume({ options: readOptions(options), moves: [] }, oneDeal), {});
  open();
  focusIn(root);
  saved.watch(() => isSeated && open());
  return () => {
    isSeated = false;
    getUp();
  };
}

/** Of the points that the learner had to claim, the share that they neither missed nor overstated. @param {Session} session */
function markFor({ moves, positions }) {
  const claims = moves.flatMap(({ claimed }, place) => {
    const [event] = positions[place + 1].events;
    if (claimed === undefined || !("score" in event) || event.seat !== 0) return [];
    // The table insists on the point for a go, so that shows nothing.
    const given = pointsOf(event.score.filter(({ kind }) => ["go", "last-card"].includes(kind)));
    return { claimed: claimed - given, worth: pointsOf(event.score) - given };
  });
  const right = sum(claims.map(({ claimed, worth }) => Math.min(claimed, worth)));
  const atStake = sum(claims.map(({ claimed, worth }) => Math.max(claimed, worth)));
  return atStake ? right / atStake : null;
}
