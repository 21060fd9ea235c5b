// The end of a lesson: its grade, and the way on.

import { meanOf, starsFor } from "crib/skills/grades";
import { weakSpotNote } from "crib/pages/standing/weak-spot";
import { addBests, bests } from "crib/store/bests";
import { addProgress } from "crib/store/progress";
import { splay } from "crib/ui/cards";
import { button, h, mainButton } from "crib/ui/dom";
import { interlude } from "crib/ui/filling";
import { linkButton } from "crib/ui/links";
import { stars } from "crib/ui/progress";

/** @import { Task } from "crib/exercises/exercise" */
/** @import { Mark } from "crib/skills/grades" */
/** @typedef {{name: string, title: string, part: number}} Listed */
/** @typedef {{name: string, course: Listed[]}} Props A page that is not in the course is its test. */
/** @typedef {Mark | undefined} Outcome A screen that was skipped has none. */

const STARS_TO_PASS = 2;
const HEADINGS = ["No grade yet", "A fair start", "Well done", "Full marks"];

/** @param {Outcome} mark */
const counted = (mark) => (mark === undefined ? 0 : mark);

/** @param {Outcome[]} marks */
const starsIn = (marks) => starsFor(marks.map(counted));

/** @param {Props} props */
const isTest = ({ name, course }) => !course.some((lesson) => lesson.name === name);

/** The lessons of the first part for which the test's questions went wrong, or else right. @param {Props} props @param {Task[]} tasks @param {Outcome[]} marks */
function tested({ course }, tasks, marks) {
  const missed = tasks.filter((_, at) => marks[at] !== 1).map(({ tests }) => tests);
  const first = course.filter(({ part }) => part === 1);
  return {
    toTake: first.filter(({ name }) => missed.includes(name)),
    known: first.filter(({ name }) => !missed.includes(name)),
  };
}

/** A lesson is ticked once it has a star. @param {Props} props @param {Task[]} tasks @param {Outcome[]} marks */
export function award(props, tasks, marks) {
  const earned = starsIn(marks);
  if (isTest(props)) {
    const { known } = tested(props, tasks, marks);
    const lessons = earned >= STARS_TO_PASS ? known.map(({ name }) => name) : [];
    addProgress({ exercises: [], lessons });
  } else {
    addBests({ stars: { [props.name]: earned } });
    addProgress({ exercises: [], lessons: earned ? [props.name] : [] });
  }
}

/** @param {Task[]} tasks @param {Outcome[]} marks */
function tellShare(tasks, marks) {
  const share = meanOf(marks.map(counted));
  if (share === null) return "There was nothing to count this time.";
  const percent = `${Math.floor(100 * share)}% right`;
  const isADeal = tasks.every(({ deal }) => deal);
  const skipped = marks.includes(undefined) ? " What you skipped counts as missed." : "";
  return (isADeal ? `Your counting was ${percent}.` : `${percent} at the first try.`) + skipped;
}

/** @param {Props} props @param {Task[]} tasks @param {Outcome[]} marks @param {() => void} again */
export function ending(props, tasks, marks, again) {
  const earned = starsIn(marks);
  const share = tellShare(tasks, marks);
  const { heading, words, next } = isTest(props)
    ? afterTheTest(props, tasks, marks)
    : afterALesson(props, earned);
  const picture = [
    splay(),
    !isTest(props) && stars(earned),
    h("h2", { class: "verdict" }, heading),
    h("p", { class: "verdict" }, `${share} ${words}`.trim()),
    weakSpotNote({ among: tasks.length }),
  ];
  const isToRepeat = !earned && !isTest(props);
  return interlude(picture, [
    (isToRepeat ? mainButton : button)("Do it again", again),
    next
      ? linkButton(`Next: ${next.title}`, next.name, !isToRepeat)
      : linkButton("See where you stand", "learn/standing", !isToRepeat),
  ]);
}

/** @param {Props} props @param {number} earned */
function afterALesson({ name, course }, earned) {
  const best = bests().stars[name] ?? 0;
  const none = earned ? "" : "A star needs half, and an answer that is shown is not right.";
  return {
    heading: HEADINGS[earned],
    words: best > earned ? "Your best grade stands." : none,
    next: course[course.findIndex((lesson) => lesson.name === name) + 1],
  };
}

/** @param {Props} props @param {Task[]} tasks @param {Outcome[]} marks */
function afterTheTest(props, tasks, marks) {
  const { toTake } = tested(props, tasks, marks);
  if (starsIn(marks) < STARS_TO_PASS) {
    const words = "A pass is 80%. The course will not take you long.";
    return { heading: "Not quite yet", words, next: toTake[0] };
  }
  const left = toTake.map(({ title }) => `“${title}”`).join(" and ");
  return {
    heading: "You know the game",
    words: left ? `The first part is ticked, but for ${left}.` : "The first part is ticked.",
    next: toTake[0] ?? props.course.find(({ part }) => part === 2),
  };
}
