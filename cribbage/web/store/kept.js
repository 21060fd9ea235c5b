// One value in storage, which several tabs may share.

import { announceChange, onChange, putText, report, textAt } from "crib/store/storage";

export const FORMAT = 1;
/** Text that cannot be read stays where it is, and new work goes under its key with this added. */
export const BESIDE = "~";

/**
 * @template T
 * @typedef {object} Kept
 * @property {() => T | null} get
 * @property {(value: object | null) => void} set null removes it. If another tab has changed it
 *   since the last `get`, that change stands, and the watchers are told.
 * @property {() => boolean} isStale whether it has changed since the last `get` or `set`
 * @property {(listener: () => void) => void} watch
 */

/**
 * @template T @param {() => string} keyOf
 * @param {(saved: any) => T} read throws if what was saved cannot be used
 * @returns {Kept<T>}
 */
export function kept(keyOf, read) {
  let seen = "";

  /** What was seen last is known to be readable. Reading a game again would replay it. */
  function find() {
    for (let key = keyOf(); ; key += BESIDE) {
      const text = textAt(key);
      const stamp = stampOf(key, text);
      if (text === null || stamp === seen || parsed(text, read) !== null)
        return { key, text, stamp };
    }
  }

  function get() {
    const { key, text, stamp } = find();
    seen = stamp;
    if (text !== null) return parsed(text, read);
    if (key.endsWith(BESIDE)) report("unreadable");
    return null;
  }

  const isStale = () => find().stamp !== seen;

  /** @param {object | null} value */
  function set(value) {
    const { key, stamp } = find();
    if (stamp !== seen) return announceChange();
    const text = value && textOf(value);
    seen = stampOf(key, text);
    if (seen !== stamp) putText(key, text);
  }

  return { get, set, isStale, watch: (listener) => onChange(() => isStale() && listener()) };
}

/** @param {string} key @param {string | null} text */
const stampOf = (key, text) => `${key} ${text}`;

/** @param {object} value */
export const textOf = (value) => JSON.stringify({ format: FORMAT, ...value });

/** Null if it cannot be read. @template T @param {string} text @param {(saved: any) => T} read */
export function parsed(text, read) {
  try {
    const { format, ...saved } = JSON.parse(text);
    return format === FORMAT ? read(saved) : null;
  } catch {
    return null;
  }
}

/**
 * A reader for a value that has every key of `model`, each with the same type.
 * @template {object} T @param {T} model @returns {(saved: any) => T}
 */
export const shapedLike = (model) => (saved) => {
  if (!isLike(saved, model)) throw new TypeError("It is not what was expected.");
  return saved;
};

/** @param {any} saved @param {object} model */
export const isLike = (saved, model) =>
  Object.entries(model).every(([key, value]) => saved?.[key]?.constructor === value.constructor);

/** For a learner or a copy, so that those made on two devices do not meet. */
export const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
