// Ticks for the exercises and lessons that the learner has finished.

import { addProgress, progress } from "crib/store/progress";
import { onChange } from "crib/store/storage";

/** @param {string} id */
export const isFinished = (id) => progress().exercises.includes(id);

/** Whether any exercise on this page, other than these, is still to do. @param {string[]} ids */
export function hasMoreThan(ids) {
  const onPage = document.body.dataset.exercises?.split(" ").filter(Boolean) ?? [];
  return onPage.some((id) => !ids.includes(id) && !isFinished(id));
}

/** A lesson is finished when every exercise on its page is. @param {string} id */
export function finish(id) {
  const { lesson } = document.body.dataset;
  addProgress({ exercises: [id], lessons: lesson && !hasMoreThan([id]) ? [lesson] : [] });
}

export function showProgress() {
  function tick() {
    const { lessons } = progress();
    for (const mark of document.querySelectorAll("[data-mark]")) {
      mark.classList.toggle("finished", lessons.includes(mark.getAttribute("data-mark") ?? ""));
    }
  }
  onChange(tick);
  tick();
}
