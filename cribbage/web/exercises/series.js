// A lesson's exercises, one at a time. Each keeps its place.

import { begin } from "crib/exercises/exercise";
import { shapedLike } from "crib/store/kept";
import { onChange } from "crib/store/storage";
import { work } from "crib/store/work";
import { button, h, mainButton, redraw } from "crib/ui/dom";
import { finish, hasMoreThan, isFinished } from "crib/ui/progress";

/** @import { Ask, Task } from "crib/exercises/exercise" */
/** @typedef {{current: string, drafts: Record<string, any>}} Place Both are by the task's id. */

/** @type {Place} */
const UNTOUCHED = { current: "", drafts: {} };

/** @param {HTMLElement} root @param {{tasks: Task[]}} props */
export async function mount(root, { tasks }) {
  /** @type {{ask: Ask}[]} */
  const kinds = await Promise.all(tasks.map((task) => import(`crib/exercises/${task.widget}`)));
  const ids = tasks.map((task) => task.id);
  const saved = work(`exercise/${ids[0]}`, shapedLike(UNTOUCHED));
  const [steps, stage] = [h("div", { class: "steps" }), h("div")];
  let { drafts } = UNTOUCHED;
  let at = 0;

  function open() {
    const place = saved.get() ?? UNTOUCHED;
    const current = ids.includes(place.current) ? place.current : ids.find((id) => !isFinished(id));
    [at, drafts] = [current ? ids.indexOf(current) : 0, place.drafts];
    ask();
  }

  /** @param {object | undefined} draft */
  function keep(draft) {
    drafts = { ...drafts, [ids[at]]: draft };
    saved.set({ current: ids[at], drafts });
  }

  /** One that was finished starts afresh. @param {number} place */
  function go(place) {
    at = place;
    const draft = drafts[ids[at]];
    keep(draft?.finished ? undefined : draft);
    ask();
  }

  function ask() {
    const host = { draft: drafts[ids[at]], keep, done: () => finish(ids[at]), onward };
    begin(stage, kinds[at].ask, tasks[at], host);
    drawSteps();
  }

  function onward() {
    const next = at + 1 < ids.length ? at + 1 : ids.findIndex((id) => !isFinished(id));
    if (next >= 0 && next !== at) return mainButton("Next exercise", () => go(next));
    const words = hasMoreThan(ids) ? "✓ Done. This lesson has more." : "✓ All done here";
    return [h("b", { class: "all-done" }, words), button("Do it again", () => go(at))];
  }

  function drawSteps() {
    const marks = ids.map((id, place) => {
      const done = isFinished(id);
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
    redraw(steps, h("b", {}, "Your turn"), ids.length > 1 && marks);
  }

  open();
  onChange(() => (saved.isStale() ? open() : drawSteps()));
  root.replaceChildren(steps, stage);
}
