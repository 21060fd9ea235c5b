// The next thing for a learner to do.

import { today } from "crib/skills/days";
import { SKILLS, SPOTS } from "crib/skills/skills";
import { dueOn, formsOf, weakSpot } from "crib/skills/standing";
import { bests } from "crib/store/bests";
import { progress } from "crib/store/progress";
import { triesKept } from "crib/store/tries";
import { work } from "crib/store/work";

/** @typedef {{name: string, title: string}} Lesson */
/** @typedef {[page: string, words: string]} Step */

/**
 * The most pressing first, and none for a newcomer: what was missed, then the course, and once the
 * whole game is known, the hand of the day and the drill that is needed most.
 * @param {Lesson[]} lessons @returns {Step[]}
 */
export function nextSteps(lessons) {
  const lesson = nextLesson(lessons);
  const knowsTheGame = progress().lessons.includes("learn/first-game");
  const daily = work("drill/daily", (round) => round.day === today() && round.at >= round.length);
  /** @type {(Step | false | undefined)[]} */
  const steps = [
    goingOver(),
    lesson,
    knowsTheGame && !daily.get() && ["learn/drills/daily", "The hand of the day"],
    knowsTheGame && !lesson && weakestDrill(),
  ];
  return steps.filter((step) => Array.isArray(step));
}

/** @returns {Step | undefined} */
function goingOver() {
  const tries = triesKept();
  const [weak, due] = [weakSpot(tries), dueOn(tries, today())];
  if (weak) return ["learn/drills/again", `Practise ${SPOTS[weak.spot].name}`];
  return due.length ? ["learn/drills/again", "Go over what you missed"] : undefined;
}

/** The first new lesson from where the learner last was, and then any with no grade. @param {Lesson[]} lessons @returns {Step | undefined} */
function nextLesson(lessons) {
  const { exercises, lessons: finished } = progress();
  const { stars } = bests();
  // An exercise's id begins with its page.
  const places = exercises.map((id) =>
    lessons.findIndex(({ name }) => name === String(id).split("#")[0]),
  );
  const last = places.findLast((place) => place >= 0);
  if (last === undefined && !finished.length && !Object.keys(stars).length) return undefined;
  const left = [...lessons.slice(last), ...lessons].filter(({ name }) => !finished.includes(name));
  const fresh = left.find(({ name }) => !(name in stars));
  if (fresh) return [fresh.name, `Carry on: ${fresh.title}`];
  const ungraded = lessons.find((lesson) => left.includes(lesson));
  return ungraded && [ungraded.name, `Try again: ${ungraded.title}`];
}

/** One that has not been tried is the weakest. @returns {Step} */
function weakestDrill() {
  const [{ skill }] = formsOf(triesKept())
    .filter((each) => SKILLS[each.skill].drill)
    .sort((a, b) => a.now.right / (a.now.of || 1) - b.now.right / (b.now.of || 1));
  return [`learn/drills/${SKILLS[skill].drill}`, `A drill: ${SKILLS[skill].title.toLowerCase()}`];
}
