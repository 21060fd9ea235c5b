// A deal or a game in a lesson. The table weighs more than the lesson, so it is fetched when wanted.

import { work } from "crib/store/work";
import { splay } from "crib/ui/cards";
import { button, h, mainButton, redraw } from "crib/ui/dom";
import { interlude } from "crib/ui/filling";
import { withRetry } from "crib/ui/screen";

/** @import { Options } from "crib/pages/game/options" */
/** @import { Mark } from "crib/skills/grades" */
/** @typedef {{savedAs: string, oneDeal: boolean, options: Partial<Options>}} Deal */
/** @typedef {{done: (mark: Mark) => void, onward: () => void}} Lesson */

const loadTable = () =>
  import("crib/pages/game/lesson").catch(() => {
    throw new Error("The game did not load. Check your connection, and try again.");
  });

/** It is not read here, which would take the table. @param {Deal} deal */
const stored = ({ savedAs }) => work(savedAs, ({ over }) => ({ over }));

/** @param {Deal} deal */
export function forgetDeal(deal) {
  const saved = stored(deal);
  if (saved.get()) saved.set(null);
}

/**
 * Returns the function that puts it away.
 * @param {HTMLElement} root the table goes in this @param {HTMLElement} stage and the offer in this
 * @param {Deal} deal @param {Lesson} lesson
 */
export function offerDeal(root, stage, deal, lesson) {
  const table = h("div");
  let getUp = () => {};

  function offer() {
    const game = stored(deal).get();
    const what = deal.oneDeal ? "deal" : "game";
    const buttons = game?.over
      ? [button(`See the ${what}`, sitDown), mainButton("Carry on", lesson.onward)]
      : [
          button("Skip", lesson.onward),
          mainButton(game ? `Back to the ${what}` : `Start the ${what}`, sitDown),
        ];
    redraw(stage, interlude(splay(), buttons));
  }

  async function sitDown() {
    history.replaceState(history.state?.isReviewing ? history.state : null, "");
    redraw(stage, interlude([splay(), h("p", {}, "Shuffling…")], null));
    const { play } = await withRetry(stage, loadTable);
    if (table.isConnected && !table.firstChild) getUp = play(table, deal, { ...lesson, leave });
  }

  /** Having left the table outlasts a reload. */
  function leave() {
    history.replaceState({ leftTheTable: true }, "");
    getUp();
    table.replaceChildren();
    offer();
    stage.querySelector("button")?.focus();
  }

  root.append(table);
  if (stored(deal).get() && !history.state?.leftTheTable) sitDown();
  else offer();
  return () => {
    getUp();
    table.remove();
  };
}
