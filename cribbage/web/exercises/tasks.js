// Starts an exercise of any kind.

import * as count from "crib/exercises/count";
import * as legal from "crib/exercises/legal";
import * as question from "crib/exercises/question";
import * as stepper from "crib/exercises/stepper";
import * as throwing from "crib/exercises/throw";
import { focusIn, h } from "crib/ui/dom";

/** @typedef {Record<string, any>} Task */

/** @type {Record<string, {ask: Function}>} */
const KINDS = { count, legal, question, stepper, throw: throwing };

/**
 * @param {HTMLElement} root @param {Task} task @param {() => void} done
 * @param {() => HTMLElement | null} onward makes the button to show once it is done
 */
export function start(root, task, done, onward) {
  const hadFocus = root.contains(document.activeElement);
  const stage = h("div");
  root.replaceChildren(stage);
  function finished() {
    done();
    if (root.contains(document.activeElement)) focusIn(stage);
  }
  KINDS[task.widget].ask(stage, task, finished, onward);
  if (hadFocus) focusIn(stage);
}
