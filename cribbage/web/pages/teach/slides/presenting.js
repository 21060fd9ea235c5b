// One slide at a time. Going forward reveals a question's working, a line at a time.

import { fit, openScreen } from "crib/pages/teach/screen";
import { bodyOf, spoken, stepsIn } from "crib/pages/teach/slides/bodies";
import { roster } from "crib/pages/teach/slides/roster";
import { historyOf, leaders, teamNames, turnAt } from "crib/pages/teach/slides/teams";
import { pegboard } from "crib/ui/board";
import { button, controls, focusIn, h, mainButton, redraw, say } from "crib/ui/dom";

/** @import { Slide } from "crib/pages/teach/slides/bodies" */
/** @import { Entry, Place } from "crib/pages/teach/slides/teams" */
/**
 * @typedef {object} Show
 * @property {(at: number) => Slide | undefined} slideAt
 * @property {[name: string, at: number][]} parts to jump to
 * @property {number} seconds for each question, or 0
 * @property {(place: Place) => void} keep
 * @property {() => void} [closed]
 */

/**
 * Opens it. Returns the function that shows a place, which must be called after each `keep`.
 * @param {HTMLElement} root @param {Show} show @param {Place} place
 */
export function present(root, { slideAt, parts, seconds, keep, closed }, place) {
  const clock = h("span", { class: "clock", role: "timer" });
  const [view, underneath, bar] = [h("div", { class: "slide" }), h("div"), h("footer")];
  const { screen, dialog } = openScreen(root, {
    forward,
    backward,
    closed() {
      setClock(0);
      closed?.();
    },
  });
  let ticker = 0;
  let showsRoster = false;
  /** @type {ReturnType<typeof turnAt> | null} */ let turn = null;
  /** @type {{sides: string, board: ReturnType<typeof pegboard>} | null} */ let table = null;

  const slide = () => /** @type {Slide} */ (slideAt(place.at));
  /** @param {Partial<Place>} changes */
  const change = (changes) => keep({ ...place, ...changes });
  /** @param {Entry} entry */
  const record = (entry) => change({ log: [...place.log, entry], undone: [] });

  /** @param {number} left 0 stops it */
  function setClock(left) {
    const tick = () => (clock.textContent = left > 0 ? String(left--) : "Time!");
    clearInterval(ticker);
    clock.textContent = "";
    if (!left) return;
    tick();
    ticker = setInterval(tick, 1000);
  }

  /** @param {number} at @param {Partial<Place>} [changes] */
  function go(at, changes) {
    showsRoster = false;
    setClock(seconds);
    change({ at, revealed: 0, ...changes });
  }

  /** Null at the end. A team game that is won skips its other hands. */
  function nextPlace() {
    const at = turn?.ended ? slide().afterGame : place.at + 1;
    return at !== undefined && slideAt(at) ? at : null;
  }

  function forward() {
    if (showsRoster) return toggleRoster();
    if (turn?.pass?.()) return;
    const next = nextPlace();
    if (place.revealed < stepsIn(slide())) {
      setClock(0);
      change({ revealed: place.revealed + 1 });
    } else if (next !== null) go(next);
  }

  function backward() {
    if (showsRoster) toggleRoster();
    else if (place.revealed) change({ revealed: place.revealed - 1 });
    else go(Math.max(place.at - 1, 0));
  }

  function toggleRoster() {
    showsRoster = !showsRoster;
    draw();
  }

  function undo() {
    const entry = place.log[place.log.length - 1];
    go(entry.question, { log: place.log.slice(0, -1), undone: [entry, ...place.undone] });
  }

  function redo() {
    const [entry, ...undone] = place.undone;
    go(entry.question, { log: [...place.log, entry], undone });
  }

  /** It is made again only for other teams, so that its pegs can be seen to move. */
  function board() {
    const sides = `${place.target} ${teamNames(place)}`;
    if (table?.sides !== sides) table = { sides, board: pegboard(place.target, teamNames(place)) };
    table.board.show(historyOf(place));
    return table.board.element;
  }

  function body() {
    if (showsRoster || slide().kind === "teams") return roster(place, change);
    if (slide().kind === "scores") return h("p", { class: "headline" }, leaders(place));
    return bodyOf(
      slide(),
      place.revealed,
      turn && [h("p", { class: "call" }, turn.text), turn.form],
    );
  }

  function drawBar() {
    const isLast = place.revealed >= stepsIn(slide());
    const current = parts.findLast(([, at]) => at <= place.at);
    const jumps = parts.map((part) =>
      button(part[0], () => go(part[1]), { class: "part", "aria-current": part === current }),
    );
    redraw(
      bar,
      !turn && jumps.length > 0 && h("nav", { "aria-label": "Parts of the lesson" }, jumps),
      controls(
        turn && [
          slide().afterGame && button("End the game", () => go(Number(slide().afterGame))),
          button("Teams", toggleRoster, { "aria-expanded": showsRoster }),
          button("Undo", undo, { disabled: !place.log.length }),
          button("Redo", redo, { disabled: !place.undone.length }),
        ],
        button("Back", backward),
        mainButton(isLast || showsRoster ? "Next" : "Reveal", forward, {
          "data-key": "on",
          disabled: isLast && !showsRoster && !turn?.pass && nextPlace() === null,
        }),
        button("Close", () => dialog.close()),
      ),
    );
  }

  function draw() {
    const { at, revealed } = place;
    const { kind, title, text, question, turn: number } = slide();
    const asked = {
      question: at,
      turn: number ?? 0,
      worth: Number(question?.answer),
      isOpen: !revealed,
    };
    turn = number === undefined ? null : turnAt(place, asked, record);
    const hasBoard = (turn && !showsRoster) || kind === "scores";
    say(spoken(slide(), revealed) || turn?.text || title);
    view.className = `slide ${kind}`;
    redraw(
      view,
      kind !== "title" && h("header", {}, h("h2", {}, showsRoster ? "The teams" : title), clock),
      kind !== "title" && !showsRoster && text && h("p", { class: "instruction" }, text),
      body(),
    );
    if (!hasBoard) redraw(underneath);
    else if (!underneath.contains(board())) redraw(underneath, board());
    drawBar();
    fit(screen);
    // A claim is typed straight in, with no click first.
    const claim = view.querySelector("input[data-main]");
    if (claim || !screen.contains(document.activeElement)) focusIn(screen);
  }

  screen.append(view, underneath, bar);
  setClock(place.revealed ? 0 : seconds);
  draw();
  focusIn(screen);

  /** @param {Place | null} latest null closes it */
  return (latest) => {
    if (!latest) return dialog.close();
    const isOnlyRenamed =
      JSON.stringify({ ...latest, names: [] }) === JSON.stringify({ ...place, names: [] });
    place = latest;
    // Drawing would take the field from under the typing.
    if (dialog.open && !(isOnlyRenamed && view.querySelector(".roster :focus"))) draw();
  };
}
