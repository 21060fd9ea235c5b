// One question at a time, large enough for the back of a room. A clicker's keys drive it.

import { SHEETS, TOPICS } from "crib/data";
import { CribbageError } from "crib/engine/cards";
import { parseCode, questionsFor } from "crib/teach/codes";
import { ownQuestions } from "crib/teach/own";
import { teamGame } from "crib/teach/teams";
import { levelsOf } from "crib/ui/bank";
import { card, group, working } from "crib/ui/cards";
import {
  button,
  controls,
  feedback,
  focusIn,
  h,
  mainButton,
  randomBelow,
  redraw,
  say,
} from "crib/ui/dom";
import {
  choiceField,
  copyLinkButton,
  fill,
  follow,
  levelField,
  linesField,
  linkFor,
  textField,
  topicField,
  valuesOf,
} from "crib/ui/form";

/** @import { Question } from "crib/ui/bank" */
/** @import { Values } from "crib/ui/form" */

const FORWARD = ["ArrowRight", "ArrowDown", "PageDown"];
const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp"];

/** @param {HTMLElement} root */
export function mount(root) {
  const which = h("div", { class: "fields" }, topicField(), levelField());
  const form = h(
    "div",
    { class: "fields" },
    which,
    choiceField("timer", "Timer", [
      [0, "None"],
      ...[15, 30, 60, 120].map((n) => [n, `${n} seconds`]),
    ]),
    choiceField("teams", "Team game", [
      [0, "No teams"],
      ...[2, 3, 4].map((n) => [n, `${n} teams`]),
    ]),
    choiceField("target", "Teams play to", [[61], [121]]),
    textField("code", "A worksheet's code (optional)", "", ""),
    linesField("hands", "Your own hands, one a line (optional)"),
  );
  const status = h("div");
  const start = mainButton("Start", begin);
  const again = button("Start again", restart, { hidden: true });
  /** @type {(() => void) | null} */
  let open = null;

  function forgetPlace() {
    [open, start.textContent, again.hidden] = [null, "Start", true];
  }

  function restart() {
    forgetPlace();
    begin();
  }

  async function begin() {
    try {
      const values = valuesOf(form);
      // Closing loses nothing: with the same choices, it carries on where it was.
      open ??= presentation(root, await setFor(values), values);
      open();
      again.hidden = false;
      start.textContent = "Carry on";
      redraw(status);
    } catch (error) {
      if (!(error instanceof CribbageError)) throw error;
      redraw(status, feedback(say(error.message, "retry")));
    }
  }

  which.oninput = () => fill(form, { code: "" });
  follow(form, forgetPlace);
  root.replaceChildren(
    form,
    controls(
      start,
      again,
      copyLinkButton(() => history.replaceState(null, "", linkFor(valuesOf(form)))),
    ),
    status,
  );
}

/** The chosen questions come first, and then more like them without end. @param {Values} values */
async function setFor(values) {
  const code = values.code.trim()
    ? parseCode(values.code)
    : { topic: values.topic, level: Number(values.level), seed: randomBelow(SHEETS.seeds) };
  const { answer_label: label } = TOPICS[code.topic];
  if (Number(values.teams) && label !== "Points")
    throw new CribbageError("A team game needs a topic that scores points, such as Whole hands.");
  const bank = (await levelsOf(code.topic))[code.level - 1];
  const queue = values.hands.trim()
    ? ownQuestions(values.hands, code.topic)
    : questionsFor(bank, code.seed);
  /** @param {number} place */
  function question(place) {
    while (place >= queue.length) queue.push(...questionsFor(bank, code.seed + queue.length));
    return queue[place];
  }
  return { instruction: bank.instruction, label, question };
}

/**
 * Returns the function that opens it.
 * @param {HTMLElement} root
 * @param {{instruction: string, label: string, question: (place: number) => Question}} set @param {Values} values
 */
function presentation(root, set, values) {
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
    const move = FORWARD.includes(event.key)
      ? forward
      : BACKWARD.includes(event.key)
        ? backward
        : null;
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
