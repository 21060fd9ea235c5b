// The people who share this device. The first has the id "", and needs no name.

import { kept, shapedLike } from "crib/store/kept";

/** @typedef {{id: string, name: string}} Learner */
/** @typedef {{learners: Learner[], current: string}} Register */

export const REGISTER = "cribbage.learners";
/** @type {Register} */
export const ALONE = { learners: [{ id: "", name: "" }], current: "" };

/** @param {any} saved @returns {Register} */
export function readRegister(saved) {
  const learners = shapedLike(ALONE)(saved).learners.map(shapedLike(ALONE.learners[0]));
  const current = learners.find(({ id }) => id === saved.current) ?? learners[0];
  return { learners, current: current.id };
}

const stored = kept(() => REGISTER, readRegister);

export const register = () => stored.get() ?? ALONE;

/** @param {Partial<Register>} changes */
export function changeRegister(changes) {
  const changed = { ...register(), ...changes };
  stored.set(changed.learners.length ? changed : null);
}

/** @param {string} one @param {string} other */
export const isSameName = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();

/** @param {string} id @param {Learner[]} learners */
export function nameOfLearner(id, learners = register().learners) {
  const place = learners.findIndex((learner) => learner.id === id);
  return learners[place].name.trim() || `Learner ${place + 1}`;
}
