// What every kind of exercise shares: a state that is kept as it changes and drawn as a screen, and
// an account of how the first try went.

import { meanOf } from "crib/skills/grades";
import { begun, givenUp, settled, slipped, suspected } from "crib/skills/tries";
import { isLike } from "crib/store/kept";
import { focusIn, h } from "crib/ui/dom";
import { drawScreen } from "crib/ui/screen";

/** @import { Card } from "crib/engine/cards" */
/** @import { Mark } from "crib/skills/grades" */
/** @import { Try } from "crib/skills/tries" */
/** @import { Child, Remark } from "crib/ui/dom" */
/** @import { Screen } from "crib/ui/screen" */
/**
 * The lesson, practice, drill or tool that sets the exercise.
 * @typedef {object} Host
 * @property {unknown} [draft] the state that was last kept
 * @property {(draft: object) => void} [keep]
 * @property {(answer: number | Card[]) => void} [wrong] for each wrong number, or wrong claim
 * @property {(latest: Try) => void} [tried] for each question that it settles
 * @property {(mark: Mark) => void} [done]
 * @property {() => Child} [onward] makes the buttons to show once it is done
 */
/** @typedef {Record<string, any>} Task */
/** @typedef {(root: HTMLElement, task: any, host: Host) => void} Ask */

/**
 * @template {{remark: Remark}} State
 * @param {HTMLElement} root @param {Host} host @param {State} own @param {() => Screen} view
 */
export function exercise(root, host, own, view) {
  const start = { ...own, effort: begun(), marks: /** @type {number[]} */ ([]) };
  const state = isLike(host.draft, start) ? /** @type {typeof start} */ (host.draft) : start;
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

  /** The first try has failed: on these spots, or with none, by asking for help. @param {string[]} [spots] */
  function slip(spots) {
    state.effort = slipped(state.effort, spots);
  }

  /** It has failed on one of these. @param {string[]} spots */
  function suspect(spots) {
    state.effort = suspected(state.effort, spots);
  }

  /** The answer has been asked for. @param {string[]} spots those that the question has */
  function giveUp(spots) {
    state.effort = givenUp(state.effort, spots);
  }

  /**
   * The question is closed. One that is at no skill of the course is marked, and not recorded.
   * @param {{skill: string, spots: string[]} | undefined} subject @param {string[]} [found]
   */
  function settle(subject, found) {
    if (subject) host.tried?.(settled(state.effort, subject, found));
    state.marks = [...state.marks, Number(state.effort.right)];
    state.effort = begun();
  }

  /** @param {Partial<State>} changes */
  function finish(changes) {
    const hadFocus = root.contains(document.activeElement);
    note(changes);
    host.done?.(meanOf(state.marks));
    draw();
    if (hadFocus) focusIn(root);
  }

  return { state, draw, note, change, slip, suspect, giveUp, settle, finish };
}

/** Puts an exercise in place of whatever `root` held. @param {HTMLElement} root @param {Ask} ask @param {Task} task @param {Host} host */
export function begin(root, ask, task, host) {
  const hadFocus = root.contains(document.activeElement);
  const stage = h("div");
  root.replaceChildren(stage);
  ask(stage, task, host);
  if (hadFocus) focusIn(stage);
}

/** The page must name the task's module in its `data-uses`. @param {Task} task @returns {Promise<Ask>} */
export const askerOf = async ({ widget }) => (await import(`crib/exercises/${widget}`)).ask;
