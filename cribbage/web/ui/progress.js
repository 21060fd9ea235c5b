// The stars and ticks for the lessons that the learner has done.

import { STARS } from "crib/skills/grades";
import { bests } from "crib/store/bests";
import { progress } from "crib/store/progress";
import { onChange } from "crib/store/storage";
import { h } from "crib/ui/dom";

/** @param {number} earned */
export const stars = (earned) =>
  h(
    "span",
    { class: "stars", role: "img", "aria-label": `${earned} of ${STARS.length} stars` },
    STARS.map((_, place) =>
      h("i", { class: place < earned && "earned" }, place < earned ? "★" : "☆"),
    ),
  );

export function showProgress() {
  function tick() {
    for (const mark of document.querySelectorAll("[data-mark]")) {
      const lesson = mark.getAttribute("data-mark") ?? "";
      const [earned, isFinished] = [bests().stars[lesson], progress().lessons.includes(lesson)];
      // A lesson may be ticked with no grade: by the test, or before there were grades.
      const ungraded = isFinished ? "✓ done" : earned === 0 ? "seen" : "";
      mark.classList.toggle("finished", isFinished);
      mark.querySelector(".grade")?.replaceChildren(earned ? stars(earned) : ungraded);
    }
  }
  onChange(tick);
  tick();
}
