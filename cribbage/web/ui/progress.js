// Which exercises and lessons the learner has finished.

import { forget, load, save } from "crib/store/storage";
import { button, controls, feedback, redraw, say } from "crib/ui/dom";

/** @param {unknown[]} list */
const texts = (list) => list.filter((each) => typeof each === "string");

function read() {
  const saved = load("progress", (each) => ({
    exercises: texts(each.exercises),
    lessons: texts(each.lessons),
  }));
  return saved ?? { exercises: [], lessons: [] };
}

/** @param {string} id */
export const isFinished = (id) => read().exercises.includes(id);

/** A lesson is finished when every exercise on its page is. @param {string} id */
export function finish(id) {
  const { exercises, lessons } = read();
  const { lesson, exercises: onPage = "" } = document.body.dataset;
  exercises.push(id);
  if (lesson && onPage.split(" ").every((each) => exercises.includes(each))) lessons.push(lesson);
  save("progress", { exercises: [...new Set(exercises)], lessons: [...new Set(lessons)] });
  showProgress();
}

export function showProgress() {
  const { lessons } = read();
  for (const mark of document.querySelectorAll("[data-mark]")) {
    mark.classList.toggle("finished", lessons.includes(mark.getAttribute("data-mark") ?? ""));
  }
}

/** The reset, for a shared tablet. @param {HTMLElement} root */
export function mount(root) {
  const offer = (text = "") =>
    redraw(root, controls(button("Forget my progress", ask)), text && feedback(say(text)));
  function ask() {
    const remark = say("This clears finished lessons, saved games and kept scores on this device.");
    const keep = button("Keep it", () => offer(), { "data-main": true });
    redraw(root, feedback(remark), controls(button("Yes, forget it all", reset), keep));
  }
  function reset() {
    forget();
    showProgress();
    offer("Done. The course is ready for somebody new.");
  }
  offer();
}
