// A game: the start screen, and then the table. Every step is saved, so a reload loses nothing.

import { showLessonStart, showStart } from "crib/pages/game/start";
import { readOptions } from "crib/pages/game/options";
import { resume, savedFrom } from "crib/pages/game/session";
import { sitDown } from "crib/pages/game/table/table";
import { work } from "crib/store/work";
import { askFirst } from "crib/ui/asking";
import { focusIn } from "crib/ui/dom";
import { finish } from "crib/ui/progress";

/** @import { Options } from "crib/pages/game/options" */
/** @import { Session } from "crib/pages/game/session" */
/** @import { Draft } from "crib/pages/game/table/turn" */
/**
 * A lesson fixes the options. `isWanted` is for one whose start button has been pressed already.
 * @typedef {{id?: string, options?: Options, oneDeal?: boolean, isWanted?: boolean}} Props
 */

/** @param {HTMLElement} root @param {Props} props */
export function mount(root, { id, options: fixed, oneDeal = false, isWanted }) {
  /** @param {any} stored @returns {{session: Session, draft: Draft}} */
  const read = (stored) => ({ session: resume(stored, oneDeal), draft: stored.draft ?? {} });
  const saved = work(id ?? "game", read);
  const settings = work("game-settings", ({ options }) => readOptions(options));
  let getUp = () => {};

  /** A link is to the settings for a new game. Having left the table outlasts a reload. */
  function open() {
    const game = saved.get();
    const isLinked = !fixed && location.hash.includes("=");
    if (game && !isLinked && !history.state?.leftTheTable) play(game.session, game.draft);
    else offerToStart(game?.session);
  }

  /** @param {Session} [last] */
  function offerToStart(last) {
    getUp();
    const offer = { last, start, carryOn };
    if (fixed) showLessonStart(root, readOptions(fixed), oneDeal, offer);
    else showStart(root, settings.get() ?? last?.options, offer);
  }

  /** @param {Options} options */
  function start(options) {
    function begin() {
      const session = resume({ options, moves: [] }, oneDeal);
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
    if (id && session.step.ask === "end") finish(id);
  }

  /** @param {Options} options */
  function keepSettings(options) {
    settings.get();
    if (!fixed) settings.set({ options });
  }

  function giveUp() {
    askFirst("End this game?", "End it", () => {
      saved.set(null);
      leave();
    });
  }

  /** @param {Session} session @param {Draft} draft */
  function play(session, draft) {
    getUp();
    const host = { keep, keepSettings, start, leave, giveUp, isLesson: Boolean(fixed) };
    getUp = sitDown(root, session, draft, host);
  }

  saved.watch(open);
  addEventListener("hashchange", open);
  if (isWanted && fixed && !saved.get()) start(readOptions(fixed));
  else open();
}
