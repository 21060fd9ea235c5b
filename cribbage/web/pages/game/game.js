// A game: the start screen, and then the table. Every step is saved, so a reload loses nothing.

import { showStart } from "crib/pages/game/start";
import { readOptions } from "crib/pages/game/options";
import { readSaved, resume, savedFrom } from "crib/pages/game/session";
import { sitDown } from "crib/pages/game/table/table";
import { work } from "crib/store/work";
import { askFirst } from "crib/ui/asking";
import { focusIn } from "crib/ui/dom";

/** @import { Options } from "crib/pages/game/options" */
/** @import { Session } from "crib/pages/game/session" */
/** @import { Draft } from "crib/pages/game/table/turn" */

/** @param {HTMLElement} root */
export function mount(root) {
  const saved = work("game", readSaved);
  const settings = work("game-settings", ({ options }) => readOptions(options));
  let getUp = () => {};

  /** A link is to the settings for a new game. Having left the table outlasts a reload. */
  function open() {
    const game = saved.get();
    const isLinked = location.hash.includes("=");
    if (game && !isLinked && !history.state?.leftTheTable) play(game.session, game.draft);
    else offerToStart(game?.session);
  }

  /** @param {Session} [last] */
  function offerToStart(last) {
    getUp();
    showStart(root, settings.get() ?? last?.options, { last, start, carryOn });
  }

  /** @param {Options} options */
  function start(options) {
    function begin() {
      const session = resume({ options, moves: [] });
      keepSettings(options);
      keep(session, {});
      carryOn();
    }
    const last = saved.get()?.session;
    if (!last || last.step.ask === "end") begin();
    else askFirst("End the game that you have begun, and start another?", "End it", begin);
  }

  function carryOn() {
    history.replaceState(null, "", location.pathname + location.search);
    open();
    focusIn(root);
  }

  function leave() {
    history.replaceState({ leftTheTable: true }, "");
    open();
    focusIn(root);
  }

  /** @param {Session} session @param {Draft} draft */
  function keep(session, draft) {
    saved.set({ ...savedFrom(session), draft });
  }

  /** @param {Options} options */
  function keepSettings(options) {
    settings.get();
    settings.set({ options });
  }

  function giveUp() {
    saved.set(null);
    leave();
  }

  /** @param {Session} session @param {Draft} draft */
  function play(session, draft) {
    getUp();
    const host = { keep, keepSettings, onward: start, leave, giveUp, isLesson: false };
    getUp = sitDown(root, session, draft, host);
  }

  saved.watch(open);
  addEventListener("hashchange", open);
  open();
}
