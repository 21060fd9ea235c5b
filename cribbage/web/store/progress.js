// Which exercises and lessons the learner has finished, each in the order of finishing.

import { shapedLike } from "crib/store/kept";
import { work } from "crib/store/work";

/** @typedef {{exercises: string[], lessons: string[]}} Progress */

/** @type {Progress} */
const NONE = { exercises: [], lessons: [] };
export const readProgress = shapedLike(NONE);
const stored = work("progress", readProgress);

export const progress = () => stored.get() ?? NONE;

/** @param {Progress} some @param {Progress} more @returns {Progress} */
export const joined = (some, more) => ({
  ...some,
  exercises: [...new Set([...some.exercises, ...more.exercises])],
  lessons: [...new Set([...some.lessons, ...more.lessons])],
});

/** @param {Progress} more */
export const addProgress = (more) => stored.set(joined(progress(), more));
