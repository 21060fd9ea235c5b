// "Carry on", for somebody who has been here before.

import { progress } from "crib/store/progress";
import { onChange } from "crib/store/storage";
import { work } from "crib/store/work";
import { h, redraw } from "crib/ui/dom";
import { pageLink } from "crib/ui/links";

/** @typedef {{name: string, title: string}} Lesson */

/** @param {HTMLElement} root @param {{lessons: Lesson[], games: boolean}} props */
export function mount(root, { lessons, games }) {
  const firstStep = [...root.children];
  const game = work("game", (saved) => !saved.over);
  const scores = work("scores", (saved) => Boolean(saved.values.pegs));

  function draw() {
    const lesson = nextLesson(lessons);
    const steps = [
      lesson && [lesson.name, lesson.words],
      games && game.get() && ["play/game", "Carry on: your game"],
      games && scores.get() && ["play/score-keeper", "Carry on: the score keeper"],
    ].filter((step) => Array.isArray(step));
    const links = steps.map(([page, words], place) =>
      h(
        "a",
        { class: place ? "button" : "button main", href: pageLink(page, {}), "data-key": page },
        words,
      ),
    );
    redraw(root, links.length ? links : firstStep);
  }

  onChange(draw);
  draw();
}

/** The first unfinished lesson from where the learner last was, if they have begun. @param {Lesson[]} lessons */
function nextLesson(lessons) {
  const { exercises, lessons: finished } = progress();
  // An exercise's id begins with its page.
  const places = [...finished, ...exercises].map((id) =>
    lessons.findIndex(({ name }) => name === String(id).split("#")[0]),
  );
  const last = places.findLast((place) => place >= 0);
  if (last === undefined) return null;
  const next = [...lessons.slice(last), ...lessons].find(({ name }) => !finished.includes(name));
  return next
    ? { name: next.name, words: `Carry on: ${next.title}` }
    : { name: "learn/practice", words: "Carry on: practice" };
}
