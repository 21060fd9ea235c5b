// What a round of each drill is made of.

import { sample } from "crib/engine/cards";
import { today } from "crib/skills/days";
import {
  cardTask,
  checkingTask,
  dealTasks,
  playTasks,
  taskFor,
  throwTask,
  totalTask,
} from "crib/skills/dealing";
import { dueOn, weakSpot } from "crib/skills/standing";
import { triesKept } from "crib/store/tries";
import { dice, randomBelow } from "crib/strategy/chance";

/** @import { Task } from "crib/skills/dealing" */
/**
 * @typedef {object} Round
 * @property {number} day
 * @property {boolean} isTimed
 * @property {number} length
 * @property {Task[]} tasks those dealt so far
 * @property {number} at the place of the one in hand, which is `length` once the round is over
 * @property {number[]} marks
 * @property {object} draft
 * @property {number} seconds taken over those that have been answered
 * @property {number} shownAt when the one in hand came up, in milliseconds
 * @property {boolean} isBest whether it has set a personal best
 */
/**
 * @typedef {object} Drill
 * @property {(round: Round) => Task[]} deal the next question, or several
 * @property {number} [length] without one, the first deal is the whole round, and there is no best
 * @property {boolean} [hasClock]
 */

/** @type {Round} */
export const NO_ROUND = {
  day: 0,
  isTimed: false,
  length: 0,
  tasks: [],
  at: 0,
  marks: [],
  draft: {},
  seconds: 0,
  shownAt: 0,
  isBest: false,
};

const MOST_TO_GO_OVER = 8;
const OF_A_WEAK_SPOT = 4;

/** The spots that a round would go over today. */
export function spotsToGoOver() {
  const tries = triesKept();
  const weak = weakSpot(tries)?.spot;
  const due = dueOn(tries, today()).filter((spot) => spot !== weak);
  return [...(weak ? Array(OF_A_WEAK_SPOT).fill(weak) : []), ...due].slice(0, MOST_TO_GO_OVER);
}

function goOver() {
  const spots = spotsToGoOver();
  return sample(spots, spots.length, randomBelow).map((spot) => taskFor(spot, randomBelow));
}

/** Every other hand has the weak spot, but not against the clock, where times must compare. @param {Round} round */
function nextTotal({ isTimed, at }) {
  const weak = isTimed || at % 2 ? undefined : weakSpot(triesKept());
  return [totalTask(randomBelow, weak?.spot)];
}

/** By the name of the drill's page. @type {Record<string, Drill>} */
export const DRILLS = {
  totals: { deal: nextTotal, length: 10, hasClock: true },
  pegs: { deal: () => playTasks(randomBelow), length: 12 },
  checking: { deal: () => [checkingTask(randomBelow)], length: 8 },
  throws: { deal: () => [throwTask(randomBelow)], length: 6 },
  cards: { deal: () => [cardTask(randomBelow)], length: 8 },
  again: { deal: goOver },
  daily: { deal: ({ day }) => dealTasks(dice(day)) },
};

/** @param {Drill} drill @param {boolean} isTimed @returns {Round} */
export function newRound(drill, isTimed) {
  const round = { ...NO_ROUND, day: today(), isTimed };
  const tasks = drill.deal(round);
  return { ...round, tasks, length: drill.length ?? tasks.length, shownAt: Date.now() };
}

/** @param {Drill} drill @param {Round} round @returns {Round} */
export function movedOn(drill, round) {
  const next = { ...round, at: round.at + 1, draft: {} };
  const isOutOfCards = next.at < next.length && next.at >= next.tasks.length;
  const tasks = isOutOfCards ? [...next.tasks, ...drill.deal(next)] : next.tasks;
  return { ...next, tasks, shownAt: Date.now() };
}
