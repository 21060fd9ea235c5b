// "Carry on", for somebody who has been here before.

import { nextSteps } from "crib/pages/standing/next";
import { onChange } from "crib/store/storage";
import { work } from "crib/store/work";
import { redraw } from "crib/ui/dom";
import { linkButton } from "crib/ui/links";

/** @import { Lesson } from "crib/pages/standing/next" */

/** @param {HTMLElement} root @param {{lessons: Lesson[], games: boolean}} props */
export function mount(root, { lessons, games }) {
  const firstStep = [...root.children];
  const game = work("game", (saved) => !saved.over);
  const scores = work("scores", (saved) => Boolean(saved.values.pegs));

  function draw() {
    const steps = [
      ...(lessons.length ? nextSteps(lessons) : []),
      games && game.get() && ["play/game", "Carry on: your game"],
      games && scores.get() && ["play/score-keeper", "Carry on: the score keeper"],
    ].filter((step) => Array.isArray(step));
    const links = steps.map(([page, words], place) => linkButton(words, page, place === 0));
    redraw(root, links.length ? links : firstStep);
  }

  onChange(draw);
  draw();
}
