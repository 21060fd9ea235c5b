// One question at a time, large enough for the back of a room. A clicker's keys drive it.

import { historyOf, teamNames, turnAt } from "crib/pages/teach/teams";
import { pegboard } from "crib/ui/board";
import { card, group, working } from "crib/ui/cards";
import { button, controls, focusIn, h, mainButton, redraw, say } from "crib/ui/dom";

/** @import { Question } from "crib/classroom/bank" */
/** @import { Entry, TeamGame } from "crib/pages/teach/teams" */
/** @typedef {{instruction: string, label: string, question: (place: number) => Question}} Questions */
/**
 * Where the class has got to. `undone` holds the entries taken back, which can be put back.
 * @typedef {TeamGame & {at: number, revealed: number, undone: Entry[]}} Place
 */

const FORWARD = ["ArrowRight", "ArrowDown", "PageDown"];
const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp"];

/**
 * Opens it. Returns the function that shows a place, which must be called after each `keep`.
 * @param {HTMLElement} root @param {Questions} set @param {Place} place @param {number} seconds
 * @param {(place: Place) => void} keep
 */
export function present(root, set, place, seconds, keep) {
  const board = place.teams ? pegboard(place.target, teamNames(place)) : null;
  const [clock, view] = [
    h("span", { class: "clock", role: "timer" }),
    h("div", { class: "slide" }),
  ];
  const screen = h("div", { class: "screen" }, view, board?.element);
  const dialog = h("dialog", { class: "projector", "aria-label": "Projector" }, screen);
  let ticker = 0;
  /** @type {ReturnType<typeof turnAt> | null} */
  let turn = null;

  const steps = () => set.question(place.at).working.length + 1;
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
    setClock(seconds);
    change({ at, revealed: 0, ...changes });
  }

  function forward() {
    if (turn?.form) return turn.pass?.();
    if (place.revealed === steps()) return turn?.ended || go(place.at + 1);
    setClock(0);
    change({ revealed: place.revealed + 1 });
  }

  function backward() {
    if (place.revealed) change({ revealed: place.revealed - 1 });
    else go(Math.max(place.at - 1, 0));
  }

  function undo() {
    const entry = place.log[place.log.length - 1];
    go(entry.question, { log: place.log.slice(0, -1), undone: [entry, ...place.undone] });
  }

  function redo() {
    const [entry, ...undone] = place.undone;
    go(entry.question, { log: [...place.log, entry], undone });
  }

  function draw() {
    const { at, revealed, log, undone } = place;
    const { groups, prompt, working: lines, answer } = set.question(at);
    turn = board && turnAt(place, at, Number(answer), record);
    const lit = lines[revealed - 1]?.[1] ?? [];
    const result = revealed === steps() && `${set.label}: ${answer}`;
    const drawn = groups.map(([label, cards]) =>
      group(
        label,
        cards.map((code) => h("span", { class: lit.includes(code) && "lit" }, card(code))),
      ),
    );
    say(result || lines[revealed - 1]?.flat().join(" ") || turn?.text || `Question ${at + 1}`);
    board?.show(historyOf(place));
    redraw(
      view,
      h("header", {}, h("p", {}, `${at + 1}. ${prompt} ${set.instruction}`), clock),
      h("div", { class: "dealt" }, drawn),
      h(
        "div",
        { class: "reveal" },
        working(lines.slice(0, revealed)),
        result && h("p", { class: "answer" }, result),
        turn && h("p", { class: "call" }, turn.text),
        turn?.form,
      ),
      controls(
        board && button("Undo", undo, { disabled: !log.length }),
        board && button("Redo", redo, { disabled: !undone.length }),
        button("Back", backward),
        mainButton(result ? "Next" : "Reveal", forward, {
          "data-key": "on",
          disabled: Boolean(turn?.form || (turn?.ended && result)),
        }),
        button("Close", () => dialog.close()),
      ),
    );
  }

  dialog.onkeydown = (event) => {
    const typing = event.target instanceof HTMLInputElement && event.key.startsWith("Arrow");
    const move = FORWARD.includes(event.key) ? forward : BACKWARD.includes(event.key) && backward;
    if (!move || typing) return;
    event.preventDefault();
    move();
  };
  dialog.onclose = () => {
    setClock(0);
    if (document.fullscreenElement) document.exitFullscreen();
    dialog.remove();
  };
  root.append(dialog);
  dialog.showModal();
  // The dialog fills the window anyway, so a browser that refuses full screen loses little.
  screen.requestFullscreen?.().catch(() => {});
  setClock(place.revealed ? 0 : seconds);
  draw();
  focusIn(view);

  /** @param {Place | null} latest null closes it */
  return (latest) => {
    if (!latest) return dialog.close();
    place = latest;
    if (dialog.open) draw();
  };
}
