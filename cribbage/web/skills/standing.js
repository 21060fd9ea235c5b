// What a learner's tries add up to. Tries are given oldest first.

import { dayOf } from "crib/skills/days";
import { SKILLS, SPOTS } from "crib/skills/skills";

/** @import { Try } from "crib/skills/tries" */
/** @typedef {{right: number, of: number, seconds?: number, slips: string[]}} Form Seconds are the median of right answers. */
/** @typedef {{spot: string, missed: number, of: number}} WeakSpot */

/** A skill is judged on this many tries, and set beside as many before them. */
export const FORM_TRIES = 20;
const FEWEST_TO_COMPARE = 5;
/** A spot is weak if it went wrong in three of its latest six tries, until three in a row are right. */
const WEAK = { missed: 3, of: 6, inARow: 3 };
/** Days until a missed spot comes back: at once, and then after each time that it is got right. */
const INTERVALS = [0, 1, 3, 7, 16];

/** @param {Try} each @param {string} spot */
export const isMissed = ({ slips, suspects }, spot) =>
  slips.includes(spot) || suspects.includes(spot);

/** A whole hand is a try at fifteens too, if it has any. @param {Try[]} tries @param {string} skill */
function triesAt(tries, skill) {
  /** @param {string} spot */
  const isOurs = (spot) => SPOTS[spot]?.skill === skill;
  return tries.flatMap(({ right, seconds, got, slips, ...each }) => {
    if (each.skill === skill) return { right, seconds, slips };
    const ours = slips.filter(isOurs);
    const isMet = got.some(isOurs) || ours.length > 0;
    return isMet ? { right: !ours.length, seconds: undefined, slips: ours } : [];
  });
}

/** @param {{right: boolean, seconds?: number, slips: string[]}[]} tries @returns {Form} */
function formOf(tries) {
  const right = tries.filter((each) => each.right);
  const times = right.flatMap(({ seconds }) => seconds ?? []).sort((a, b) => a - b);
  const seconds = times[Math.floor(times.length / 2)];
  const slips = tries.flatMap((each) => each.slips).filter((spot) => spot in SPOTS);
  return { right: right.length, of: tries.length, seconds, slips };
}

/** For each skill: its latest tries, and those before them if there are enough. @param {Try[]} tries */
export const formsOf = (tries) =>
  Object.keys(SKILLS).map((skill) => {
    const all = triesAt(tries, skill);
    const half = Math.min(Math.floor(all.length / 2), FORM_TRIES);
    if (half < FEWEST_TO_COMPARE) return { skill, now: formOf(all), before: undefined };
    return { skill, now: formOf(all.slice(-half)), before: formOf(all.slice(-2 * half, -half)) };
  });

/** The spot that keeps going wrong. Mere suspicion never makes one. @param {Try[]} tries @returns {WeakSpot | undefined} */
export function weakSpot(tries) {
  const counted = Object.keys(SPOTS).map((spot) => {
    const met = tries.filter((each) => isMissed(each, spot) || each.got.includes(spot));
    const latest = met.slice(-WEAK.of);
    const missed = latest.filter((each) => isMissed(each, spot)).length;
    const surely = latest.filter(({ slips }) => slips.includes(spot)).length;
    const isCurrent = latest.slice(-WEAK.inARow).some((each) => isMissed(each, spot));
    return { spot, missed, surely, isCurrent, of: latest.length };
  });
  return counted
    .filter(({ missed, surely, isCurrent }) => missed >= WEAK.missed && surely > 0 && isCurrent)
    .sort((a, b) => b.surely - a.surely || b.missed - a.missed)[0];
}

/** @param {WeakSpot} weak */
export const tellWeakSpot = ({ spot, missed, of }) =>
  `You keep ${SPOTS[spot].habit}: that went wrong in ${missed} of your last ${of} tries at it.`;

/** The day on which each missed spot comes back, soonest first. @param {Try[]} tries */
export function returnsOf(tries) {
  /** @type {Map<string, {step: number, day: number}>} */
  const waiting = new Map();
  for (const { at, got, slips, suspects } of tries) {
    const day = dayOf(at);
    for (const spot of got) {
      const due = waiting.get(spot);
      // Getting it right early shows little about remembering it.
      if (!due || day < due.day) continue;
      const step = due.step + 1;
      if (step < INTERVALS.length) waiting.set(spot, { step, day: day + INTERVALS[step] });
      else waiting.delete(spot);
    }
    for (const spot of [...slips, ...suspects]) waiting.set(spot, { step: 0, day });
  }
  const returns = [...waiting].map(([spot, { day }]) => ({ spot, day }));
  return returns.filter(({ spot }) => spot in SPOTS).sort((a, b) => a.day - b.day);
}

/** @param {Try[]} tries @param {number} day */
export const dueOn = (tries, day) =>
  returnsOf(tries).flatMap((each) => (each.day <= day ? each.spot : []));
