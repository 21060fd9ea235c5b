// One question, from when it is asked until it is settled. Only the first answer can be right.

import { distinct } from "crib/skills/skills";

/**
 * @typedef {object} Effort A question that is still open.
 * @property {number} began in milliseconds
 * @property {boolean} right whether there has been no wrong answer, and no help
 * @property {string[]} slips the spots that were missed
 * @property {string[]} suspects those that may have been, where an answer does not show which
 */
/**
 * @typedef {object} Try
 * @property {number} at when it was settled, in milliseconds
 * @property {string} skill
 * @property {boolean} right
 * @property {number} seconds
 * @property {string[]} got the spots that were got past unaided
 * @property {string[]} slips
 * @property {string[]} suspects
 */

/** Any longer, and the learner was away. */
const LONGEST_SECONDS = 120;

/** @returns {Effort} */
export const begun = () => ({ began: Date.now(), right: true, slips: [], suspects: [] });

/** With no slips, it is for help that was asked for. @param {Effort} effort @param {string[]} slips @returns {Effort} */
export const slipped = (effort, slips = []) => ({
  ...effort,
  right: false,
  slips: distinct([...effort.slips, ...slips]),
});

/** A later answer may be a guess, so only the first is read. @param {Effort} effort @param {string[]} suspects @returns {Effort} */
export function suspected(effort, suspects) {
  if (!effort.right) return effort;
  return suspects.length > 1 ? { ...slipped(effort), suspects } : slipped(effort, suspects);
}

/** It shows no one slip, so the first of its spots comes back. @param {Effort} effort @param {string[]} spots @returns {Effort} */
export const givenUp = (effort, spots) =>
  effort.right ? { ...slipped(effort), suspects: spots.slice(0, 1) } : effort;

/** @param {number} began in milliseconds */
export const secondsSince = (began) =>
  Math.min(Math.max(Math.round((Date.now() - began) / 100) / 10, 0), LONGEST_SECONDS);

/**
 * @param {Effort} effort @param {{skill: string, spots: string[]}} subject
 * @param {string[]} [found] the spots that were got past, whatever became of the rest @returns {Try}
 */
export function settled({ began, right, slips, suspects }, { skill, spots }, found = []) {
  const got = right ? spots : found.filter((spot) => !slips.includes(spot));
  return { at: Date.now(), skill, right, seconds: secondsSince(began), got, slips, suspects };
}
