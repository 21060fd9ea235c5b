// The best that the learner has done: each lesson's stars, and each drill's result.

import { shapedLike } from "crib/store/kept";
import { work } from "crib/store/work";

/**
 * @typedef {object} Bests
 * @property {Record<string, number>} stars by lesson. It is 0 for one that was only seen through.
 * @property {Record<string, number>} right by drill, the most answers that were right in a round
 * @property {Record<string, number>} seconds by drill, the shortest round against the clock
 */

/** @type {Bests} */
const NONE = { stars: {}, right: {}, seconds: {} };

/** @param {any} saved @returns {Bests} */
export function readBests(saved) {
  const { stars, right, seconds } = shapedLike(NONE)(saved);
  if (![stars, right, seconds].flatMap(Object.values).every(Number.isFinite)) {
    throw new TypeError("It holds something else.");
  }
  return saved;
}

const stored = work("bests", readBests);

export const bests = () => stored.get() ?? NONE;

/** @param {Record<string, number>} some @param {Record<string, number>} more @param {typeof Math.max} better */
function bestOf(some, more, better) {
  const kept = Object.entries(more).map(([key, value]) => [key, better(value, some[key] ?? value)]);
  return { ...some, ...Object.fromEntries(kept) };
}

/** @param {Bests} some @param {Bests} more @returns {Bests} */
export const joinedBests = (some, more) => ({
  ...some,
  stars: bestOf(some.stars, more.stars, Math.max),
  right: bestOf(some.right, more.right, Math.max),
  seconds: bestOf(some.seconds, more.seconds, Math.min),
});

/** @param {Partial<Bests>} more */
export const addBests = (more) => stored.set(joinedBests(bests(), { ...NONE, ...more }));
