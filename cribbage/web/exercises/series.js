// A lesson's exercises, one at a time.

import { start } from "crib/exercises/tasks";
import { h, mainButton, redraw } from "crib/ui/dom";
import { finish, isFinished } from "crib/ui/progress";

/** @import { Task } from "crib/exercises/tasks" */

/** @param {HTMLElement} root @param {{tasks: Task[]}} props */
export function mount(root, { tasks }) {
  const [steps, stage] = [h("div", { class: "steps" }), h("div")];
  let at = Math.max(
    0,
    tasks.findIndex((task) => !isFinished(task.id)),
  );

  function drawSteps() {
    const marks = tasks.map((task, place) => {
      const done = isFinished(task.id);
      const state = {
        "aria-label": `Exercise ${place + 1}${done ? ", done" : ""}`,
        "aria-current": place === at,
      };
      return h(
        "button",
        { type: "button", "data-key": place, onclick: () => go(place), ...state },
        done ? "✓" : place + 1,
      );
    });
    redraw(steps, h("b", {}, "Your turn"), tasks.length > 1 && marks);
  }

  function done() {
    finish(tasks[at].id);
    drawSteps();
  }

  function onward() {
    const next = tasks.findIndex((task, place) => place !== at && !isFinished(task.id));
    const to = at + 1 < tasks.length ? at + 1 : next;
    return to < 0
      ? h("b", { class: "all-done" }, "✓ All done here")
      : mainButton("Next exercise", () => go(to));
  }

  /** @param {number} place */
  function go(place) {
    at = place;
    start(stage, tasks[at], done, onward);
    drawSteps();
  }

  root.replaceChildren(steps, stage);
  go(at);
}
