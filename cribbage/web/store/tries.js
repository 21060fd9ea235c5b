// The learner's latest tries at each skill, from lessons, practice, drills and games alike.

import { FORM_TRIES } from "crib/skills/standing";
import { shapedLike } from "crib/store/kept";
import { work } from "crib/store/work";

/** @import { Try } from "crib/skills/tries" */
/** @typedef {{tries: Try[]}} Tries Oldest first. */

/** About a month's work. Older tries go, but for enough to judge a skill that has been left alone. */
const MOST_TRIES = 3000;
const FEWEST_OF_A_SKILL = 2 * FORM_TRIES;

/** @type {Try} */
const MODEL = { at: 0, skill: "", right: true, seconds: 0, got: [], slips: [], suspects: [] };

/** @param {any} saved @returns {Tries} */
export const readTries = (saved) => ({ tries: saved.tries.map(shapedLike(MODEL)) });

const stored = work("tries", readTries);

export const triesKept = () => stored.get()?.tries ?? [];

/** A try that is in both counts once. @param {Tries} some @param {Tries} more @returns {Tries} */
export function joinedTries(some, more) {
  const all = [...some.tries, ...more.tries];
  const once = new Map(all.map((each) => [`${each.at} ${each.skill}`, each]));
  const newestFirst = [...once.values()].sort((a, b) => b.at - a.at);
  /** @type {Record<string, number>} */
  const kept = {};
  const latest = newestFirst.filter(({ skill }, place) => {
    kept[skill] = (kept[skill] ?? 0) + 1;
    return place < MOST_TRIES || kept[skill] <= FEWEST_OF_A_SKILL;
  });
  return { tries: latest.reverse() };
}

/** @param {Try} latest */
export const keepTry = (latest) =>
  stored.set(joinedTries({ tries: triesKept() }, { tries: [latest] }));
