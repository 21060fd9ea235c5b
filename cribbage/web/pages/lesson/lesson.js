// A lesson: the sections of its page, one at a time, and then its grade. It keeps its place.

import { askerOf, begin } from "crib/exercises/exercise";
import { forgetDeal, offerDeal } from "crib/pages/lesson/deal";
import { award, ending } from "crib/pages/lesson/ending";
import { shapedLike } from "crib/store/kept";
import { addProgress, progress } from "crib/store/progress";
import { keepTry } from "crib/store/tries";
import { work } from "crib/store/work";
import { splay } from "crib/ui/cards";
import { button, h, mainButton, redraw } from "crib/ui/dom";
import { fillWindow, interlude, outcomeOf, titleOf, wordsOf } from "crib/ui/filling";

/** @import { Task } from "crib/exercises/exercise" */
/** @import { Props } from "crib/pages/lesson/ending" */
/** @import { Mark } from "crib/skills/grades" */
/** @typedef {{current: string, drafts: Record<string, any>, marks: Record<string, Mark>}} Place */

const END = "end";
/** Each part is by the id of a screen. @type {Place} */
const UNTOUCHED = { current: "", drafts: {}, marks: {} };

/** @param {HTMLElement} root @param {Props} props */
export async function mount(root, props) {
  const { name, course } = props;
  const holders = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-task]")]);
  const sections = holders.map((each) => /** @type {HTMLElement} */ (each.parentElement));
  /** @type {Task[]} */
  const tasks = holders.map((each) => JSON.parse(each.dataset.task ?? ""));
  const askers = await Promise.all(tasks.map((task) => (task.deal ? null : askerOf(task))));
  const ids = tasks.map(({ id }) => id);
  const number = course.findIndex((lesson) => lesson.name === name) + 1;
  const way = { page: "learn/index", words: "All lessons" };
  const frame = fillWindow(root, number ? `${number}.` : "", way);
  const saved = work(`lesson/${name}`, shapedLike(UNTOUCHED));
  let place = UNTOUCHED;
  let getUp = () => {};

  function open() {
    place = saved.get() ?? begunBefore(name, ids);
    if (place.current !== END && !ids.includes(place.current)) {
      place = { ...place, current: ids.find((id) => !(id in place.marks)) ?? END };
    }
    draw();
  }

  /** @param {Partial<Place>} changes */
  function keep(changes) {
    place = { ...place, ...changes };
    saved.set(place);
  }

  const marks = () => ids.map((id) => place.marks[id]);

  /** @param {string} current */
  function go(current) {
    keep({ current });
    if (current === END) award(props, tasks, marks());
    draw();
    frame.present();
  }

  const onward = () => go(ids[ids.indexOf(place.current) + 1] ?? END);

  /** The first mark stands. @param {Mark} mark */
  function done(mark) {
    keep({ marks: { [place.current]: mark, ...place.marks } });
    addProgress({ exercises: [place.current], lessons: [] });
    if (ids.every((id) => id in place.marks)) award(props, tasks, marks());
    drawSteps();
  }

  function again() {
    for (const task of tasks) if (task.deal) forgetDeal(task.deal);
    place = UNTOUCHED;
    go(ids[0]);
  }

  function draw() {
    const at = ids.indexOf(place.current);
    getUp();
    getUp = () => {};
    drawSteps();
    if (at < 0) {
      redraw(frame.words);
      return redraw(frame.stage, ending(props, tasks, marks(), again));
    }
    const [task, asker] = [tasks[at], askers[at]];
    redraw(frame.words, h("h2", {}, titleOf(sections[at])), wordsOf(sections[at]));
    if (!asker) getUp = offerDeal(root, frame.stage, task.deal, { done, onward });
    else if (task.widget === "stepper") offerToWatch(task, () => ask(at));
    else ask(at);
  }

  /** A whole table leaves no room for the words, so they come first. @param {Task} task @param {() => void} begin */
  function offerToWatch(task, begin) {
    function start() {
      redraw(frame.words);
      begin();
    }
    if (place.drafts[task.id]) return start();
    const buttons = [button("Skip", onward), mainButton("Start", start)];
    redraw(frame.stage, interlude(splay(task.request.hands[0]), buttons));
  }

  /** @param {number} at */
  function ask(at) {
    const [id, asker] = [ids[at], askers[at]];
    const host = {
      draft: place.drafts[id],
      keep: (/** @type {object} */ draft) => keep({ drafts: { ...place.drafts, [id]: draft } }),
      tried: keepTry,
      done,
      onward: () => mainButton(at + 1 < ids.length ? "Carry on" : "See how you did", onward),
    };
    if (asker) begin(frame.stage, asker, tasks[at], host);
  }

  function drawSteps() {
    const steps = ids.map((id, at) => {
      const { style, sign, words } = outcomeOf(place.marks[id]);
      const state = {
        class: style,
        "aria-label": `Screen ${at + 1}${words}`,
        "aria-current": id === place.current,
      };
      const attributes = { type: "button", "data-key": at, onclick: () => go(id), ...state };
      return h("button", attributes, h("i", {}, sign));
    });
    redraw(frame.steps, ids.length > 1 && steps);
  }

  /** A link to a section opens its screen, once: after that, a reload keeps the learner's place. */
  function followLink() {
    const at = sections.findIndex(({ id }) => `#${id}` === location.hash);
    if (at < 0) return;
    history.replaceState(null, "", location.pathname + location.search);
    go(ids[at]);
  }

  open();
  followLink();
  saved.watch(open);
  addEventListener("hashchange", followLink);
}

/** Exercises that were finished before there were grades count neither way. @param {string} name @param {string[]} ids @returns {Place} */
function begunBefore(name, ids) {
  const { exercises, lessons } = progress();
  const finished = lessons.includes(name) ? [] : ids.filter((id) => exercises.includes(id));
  return { ...UNTOUCHED, marks: Object.fromEntries(finished.map((id) => [id, null])) };
}
