// All the saved work, as one file.

import { FORMAT, shapedLike } from "crib/store/kept";
import { ALONE, REGISTER, readRegister, register } from "crib/store/learners";
import { textAt } from "crib/store/storage";
import { PREFIX, pieces } from "crib/store/work";

/** @import { Register } from "crib/store/learners" */

/** @param {string} key */
const isWork = (key) => key.startsWith(PREFIX) && !key.startsWith(REGISTER);

/** Each piece goes in as its text, so that even what cannot be read here is carried over. */
export function fileText() {
  const keys = pieces().map(({ key }) => key);
  const work = Object.fromEntries(keys.filter(isWork).map((key) => [key, textAt(key)]));
  return JSON.stringify({ format: FORMAT, ...register(), work }, null, 1);
}

/** @param {any} saved @returns {Register & {work: Record<string, string>}} */
export function readFile(saved) {
  const { work } = shapedLike({ ...ALONE, work: {} })(saved);
  if (!Object.entries(work).every(([key, text]) => isWork(key) && typeof text === "string")) {
    throw new TypeError("It holds something else.");
  }
  return { ...readRegister(saved), work };
}
