// What every kind of exercise shares: a state that is kept as it changes, and drawn as a screen.

import { isLike } from "crib/store/kept";
import { focusIn, h } from "crib/ui/dom";
import { drawScreen } from "crib/ui/screen";

/** @import { Child, Remark } from "crib/ui/dom" */
/** @import { Screen } from "crib/ui/screen" */
/**
 * The lesson, practice, game or tool that sets the exercise.
 * @typedef {object} Host
 * @property {unknown} [draft] the state that was last kept
 * @property {(draft: object) => void} [keep]
 * @property {() => void} [done]
 * @property {() => Child} [onward] makes the buttons to show once it is done
 */
/** @typedef {Record<string, any>} Task */
/** @typedef {(root: HTMLElement, task: any, host: Host) => void} Ask */

/**
 * @template {{remark: Remark}} State
 * @param {HTMLElement} root @param {Host} host @param {State} start @param {() => Screen} view
 */
export function exercise(root, host, start, view) {
  const state = isLike(host.draft, start) ? /** @type {State} */ (host.draft) : start;
  const draw = () => drawScreen(root, view(), state.remark);

  /** @param {Partial<State>} changes */
  function note(changes) {
    Object.assign(state, changes);
    host.keep?.(state);
  }

  /** @param {Partial<State>} changes */
  function change(changes) {
    note(changes);
    draw();
  }

  /** @param {Partial<State>} changes */
  function finish(changes) {
    note(changes);
    host.done?.();
    draw();
    if (root.contains(document.activeElement)) focusIn(root);
  }

  return { state, draw, note, change, finish };
}

/** Puts an exercise in place of whatever `root` held. @param {HTMLElement} root @param {Ask} ask @param {Task} task @param {Host} host */
export function begin(root, ask, task, host) {
  const hadFocus = root.contains(document.activeElement);
  const stage = h("div");
  root.replaceChildren(stage);
  ask(stage, task, host);
  if (hadFocus) focusIn(stage);
}

/** A box for a score. @param {string} label @param {string} placeholder @param {(typed: string) => void} ontype @param {() => void} onenter */
export function scoreInput(label, placeholder, ontype, onenter) {
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: 99,
    placeholder,
    "data-key": label,
    "aria-label": label,
  });
  input.oninput = () => ontype(input.value);
  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // Or the same key press would go on to press whatever gets the focus.
    onenter();
  };
  return input;
}
