// Every exercise is drawn as one screen: a prompt, cards, feedback and buttons.

import { controls, feedback, h, mainButton, redraw, say } from "crib/ui/dom";

/** @import { Child, Remark } from "crib/ui/dom" */
/** @typedef {{prompt?: string, cards: Child, buttons: Child, below?: Child}} Screen */

/** Only `below` may fall outside the window. @param {HTMLElement} root @param {Screen} screen @param {Remark} remark */
export function drawScreen(root, { prompt, cards, buttons, below }, remark) {
  root.classList.add("stage");
  redraw(
    root,
    prompt && h("p", { class: "prompt" }, prompt),
    cards,
    feedback(remark),
    controls(buttons),
    // It may scroll by itself, by keyboard too.
    below && h("div", { class: "below", tabindex: 0 }, below),
  );
}

/**
 * When a button brings up a taller screen, the page scrolls just enough to show its buttons.
 * One of a row of choices may be tapped again, so it must not move.
 */
export function keepButtonsInView() {
  addEventListener(
    "click",
    ({ target }) => {
      const widget =
        target instanceof Element && target.closest(".button:not(.choice)")?.closest(".live");
      if (!widget) return;
      requestAnimationFrame(() =>
        widget.querySelector(".stage > .controls")?.scrollIntoView({ block: "nearest" }),
      );
    },
    true,
  );
}

/**
 * Until `load` succeeds, `root` says why it failed and offers to try again.
 * @template T @param {HTMLElement} root @param {() => Promise<T>} load @returns {Promise<T>}
 */
export function withRetry(root, load) {
  return new Promise((resolve) => {
    /** @param {Error} error */
    const offer = ({ message }) =>
      redraw(root, feedback(say(message, "retry")), controls(mainButton("Try again", attempt)));
    const attempt = () => load().then(resolve, offer);
    attempt();
  });
}
