// What stays put round the cards: the pegboard, the log, and a sheet that can be laid over them.

import { sidesIn } from "crib/pages/game/options";
import { now } from "crib/pages/game/session";
import { raisePoints } from "crib/pages/game/table/motion";
import { pegboard } from "crib/ui/board";
import { button, h, redraw } from "crib/ui/dom";

/** @import { Options } from "crib/pages/game/options" */
/** @import { Session } from "crib/pages/game/session" */

/** Its room is kept all game, so that the cards stay put. @param {Options} options */
const needsKeypad = ({ counting, calling, checking }) =>
  counting === "total" || calling || checking;

/**
 * @param {Session} session
 * @param {{drawMenu: () => HTMLElement, onClose: () => void}} table
 */
export function frame(session, { drawMenu, onClose }) {
  const board = pegboard(now(session).rules.target, sidesIn(session.options, "/"));
  const stage = h("div", { class: "baize", tabindex: -1 });
  const log = h("ol", { class: "log", tabindex: 0, "aria-label": "Log" });
  const sheet = h("div", { class: "over-table", hidden: true });
  const buttons = h("div", { class: "corner" });
  const element = h("div", { class: "card-table" }, board.element, buttons, stage, sheet, log);
  element.dataset.players = String(session.options.players);
  /** @type {number[] | undefined} */
  let scores;

  /** Null puts the cards back. @param {HTMLElement | null} page */
  function open(page) {
    const isLog = page === log;
    stage.hidden = Boolean(page);
    sheet.hidden = !page || isLog;
    sheet.replaceChildren(...(page && !isLog ? [page] : []));
    log.classList.toggle("open", isLog);
    log.scrollTop = log.scrollHeight;
    drawButtons();
    if (page) buttons.querySelector("button")?.focus();
    else onClose();
  }

  function drawButtons() {
    redraw(
      buttons,
      stage.hidden
        ? button("Close", () => open(null))
        : [
            button("Menu", () => open(drawMenu())),
            button("Log", () => open(log), { class: "button opens-log" }),
          ],
    );
  }

  /** @param {Session} session */
  function show({ positions, picture, lines, options, moveOptions }) {
    element.classList.toggle("with-keypad", [options, moveOptions].some(needsKeypad));
    const totals = board.element.querySelectorAll(".scores b");
    picture.scores.forEach((score, side) => {
      if (scores && score > scores[side]) raisePoints(element, score - scores[side], totals[side]);
    });
    scores = picture.scores;
    board.show([...positions.map((game) => game.scores), scores]);
    const unlisted = lines.slice(log.childElementCount);
    log.append(...unlisted.map(({ text, tone }) => h("li", { class: tone }, text)));
    if (unlisted.length) log.scrollTop = log.scrollHeight;
  }

  element.addEventListener("keydown", ({ key }) => key === "Escape" && stage.hidden && open(null));
  drawButtons();
  return { element, stage, show, open };
}
