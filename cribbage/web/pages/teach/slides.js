// One question at a time, large enough for the back of a room. A clicker's keys drive it.

import { teamGame } from "crib/pages/teach/teams";
import { card, group, working } from "crib/ui/cards";
import { button, controls, focusIn, h, mainButton, redraw, say } from "crib/ui/dom";

/** @import { Question } from "crib/classroom/bank" */
/** @import { Values } from "crib/ui/form" */

const FORWARD = ["ArrowRight", "ArrowDown", "PageDown"];
const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp"];

/**
 * Returns the function that opens it.
 * @param {HTMLElement} root
 * @param {{instruction: string, label: string, question: (place: number) => Question}} set @param {Values} values
 */
export function presentation(root, set, values) {
  const teams = Number(values.teams)
    ? teamGame(Number(values.teams), Number(values.target), draw)
    : null;
  const [clock, view] = [
    h("span", { class: "clock", role: "timer" }),
    h("div", { class: "slide" }),
  ];
  const screen = h("div", { class: "screen" }, view, teams?.board);
  const dialog = h("dialog", { class: "projector", "aria-label": "Projector" }, screen);
  let [at, revealed, ticker] = [0, 0, 0];
  const teamState = () => teams?.state(at, Number(set.question(at).answer));
  const steps = () => set.question(at).working.length + 1;

  /** @param {number} place */
  function go(place) {
    [at, revealed] = [place, 0];
    let left = Number(values.timer);
    const tick = () => (clock.textContent = left > 0 ? String(left--) : "Time!");
    clearInterval(ticker);
    if (left) {
      tick();
      ticker = setInterval(tick, 1000);
    }
    draw();
  }

  function forward() {
    const state = teamState();
    if (state?.form || (state?.over && revealed === steps())) return;
    if (revealed === steps()) return go(at + 1);
    revealed += 1;
    clearInterval(ticker);
    clock.textContent = "";
    draw();
  }

  function backward() {
    if (!revealed) return go(teams ? (teams.undo() ?? at) : Math.max(at - 1, 0));
    revealed -= 1;
    draw();
  }

  function draw() {
    const { groups, prompt, working: lines, answer } = set.question(at);
    const state = teamState();
    const lit = lines[revealed - 1]?.[1] ?? [];
    const result = revealed === steps() && `${set.label}: ${answer}`;
    const drawn = groups.map(([label, cards]) =>
      group(
        label,
        cards.map((code) => h("span", { class: lit.includes(code) && "lit" }, card(code))),
      ),
    );
    say(result || lines[revealed - 1]?.flat().join(" ") || state?.text || `Question ${at + 1}`);
    redraw(
      view,
      h("header", {}, h("p", {}, `${at + 1}. ${prompt} ${set.instruction}`), clock),
      h("div", { class: "dealt" }, drawn),
      h(
        "div",
        { class: "reveal" },
        working(lines.slice(0, revealed)),
        result && h("p", { class: "answer" }, result),
        state && h("p", { class: "call" }, state.text),
        state?.form,
      ),
      controls(
        button("Back", backward),
        mainButton(result ? "Next" : "Reveal", forward, {
          "data-key": "on",
          disabled: Boolean(state?.form || (state?.over && result)),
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
    clearInterval(ticker);
    if (document.fullscreenElement) document.exitFullscreen();
    dialog.remove();
  };
  return () => {
    root.append(dialog);
    dialog.showModal();
    // The dialog fills the window anyway, so a browser that refuses full screen loses little.
    screen.requestFullscreen?.().catch(() => {});
    if (revealed) draw();
    else go(at);
    focusIn(view);
  };
}
