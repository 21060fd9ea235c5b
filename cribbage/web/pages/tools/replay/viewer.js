// Steps forwards and back through the games of a record.

import { formatRecord } from "crib/notation/records/writing";
import { sideNames } from "crib/notation/text";
import { feltFor } from "crib/pages/tools/replay/felt";
import { stepsOf } from "crib/pages/tools/replay/steps";
import { pegboard } from "crib/ui/board";
import { button, controls, feedback, h, mainButton, redraw, say } from "crib/ui/dom";
import { copyLinkButton } from "crib/ui/links";

/** @import { GameRecord } from "crib/notation/records/writing" */
/** @import { Step } from "crib/pages/tools/replay/steps" */
/** @typedef {{game: number, step: number}} Place Both count from 0. */
/**
 * @typedef {object} Host
 * @property {(place: Place, record: string) => void} moved `record` is the game on view
 * @property {() => void} link puts the place into the address at once
 * @property {() => void} close
 */

/** @param {GameRecord[]} records @param {Place} start @param {Host} host */
export function viewer(records, start, host) {
  const titles = records.map(({ rules, names }) => sideNames(rules, names).join(" v "));
  const games = h(
    "select",
    { "aria-label": "Game", hidden: records.length === 1 },
    titles.map((title, place) => h("option", {}, `Game ${place + 1}: ${title}`)),
  );
  const deals = h("select", { "aria-label": "Deal" });
  const stage = h("div");
  const back = button("Back", () => go(step - 1));
  const next = mainButton("Next", () => go(step + 1));
  let step = 0;
  let shown = laidOut(records[start.game]);

  /** @param {number} at */
  function begin(at) {
    redraw(
      deals,
      shown.stops.map(({ title }) => h("option", {}, title)),
    );
    go(at);
  }

  /** @param {number} to */
  function go(to) {
    const { steps, stops, board, names } = shown;
    step = Math.max(0, Math.min(to, steps.length - 1));
    board.show(steps.slice(0, step + 1).map(({ game }) => game.scores));
    deals.selectedIndex = stops.findLastIndex(({ at }) => at <= step);
    const { text, game } = steps[step];
    const remark = say(text, game.next === "over" ? "right" : undefined);
    redraw(stage, feltFor(steps[step], names), h("div", { class: "told" }, feedback(remark)));
    // A button that was truly disabled would drop the keyboard's place.
    back.setAttribute("aria-disabled", String(step === 0));
    next.setAttribute("aria-disabled", String(step === steps.length - 1));
    host.moved({ game: games.selectedIndex, step }, shown.record);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, target, altKey, metaKey }) {
    if (altKey || metaKey || target instanceof HTMLSelectElement) return;
    if (key === "ArrowLeft") go(step - 1);
    if (key === "ArrowRight") go(step + 1);
  }

  games.selectedIndex = start.game;
  games.onchange = () => {
    const old = shown.board.element;
    shown = laidOut(records[games.selectedIndex]);
    old.replaceWith(shown.board.element);
    begin(0);
  };
  deals.onchange = () => go(shown.stops[deals.selectedIndex].at);
  begin(start.step);
  return h(
    "div",
    { class: "viewer", tabindex: -1, onkeydown },
    h("div", { class: "jump" }, games, deals, button("Close", host.close)),
    shown.board.element,
    stage,
    controls(back, next, copyLinkButton(host.link)),
  );
}

/** @param {GameRecord} record */
function laidOut(record) {
  const { rules, names } = record;
  const steps = stepsOf(record);
  const board = pegboard(rules.target, sideNames(rules, names));
  return { names, steps, board, stops: stopsIn(steps), record: formatRecord(record) };
}

/** The places that can be jumped to. @param {Step[]} steps */
function stopsIn(steps) {
  const deals = [...steps.keys()]
    .filter((at) => steps[at].move?.type === "deal")
    .map((at, place) => ({
      at,
      title: `Deal ${place + 1}, at ${steps[at].game.scores.join("–")}`,
    }));
  const end = { at: steps.length - 1, title: "End" };
  return [{ at: 0, title: "Start" }, ...deals, ...(end.at > (deals.at(-1)?.at ?? 0) ? [end] : [])];
}
