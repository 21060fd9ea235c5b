// A teacher's classes. Names are kept here, and never go into a link.

import { shapedLike } from "crib/store/kept";
import { allOn } from "crib/store/shelves";

/** @typedef {{name: string, level: number, isLarge: boolean}} Pupil `isLarge` is for large print. */
/** @typedef {{title: string, pupils: Pupil[], pasted: string}} Class `pasted` is not added yet. */

export const LEVELS = [1, 2, 3];
/** @type {Class} */
export const NEW_CLASS = { title: "", pupils: [], pasted: "" };

/** @param {any} saved @returns {Class} */
function read(saved) {
  const { pupils } = shapedLike(NEW_CLASS)(saved);
  pupils.forEach(shapedLike({ name: "", level: 1, isLarge: false }));
  if (!pupils.every(({ level }) => LEVELS.includes(level))) throw new TypeError("No such level");
  return saved;
}

export const CLASSES = { kind: "class", read };

/** Those that have pupils, latest first. Somebody whose name is rubbed out is left out. */
export const classes = () =>
  allOn(CLASSES)
    .map(({ id, value }) => ({
      id,
      title: titleOf(value),
      pupils: value.pupils.filter(({ name }) => name.trim()),
    }))
    .filter(({ pupils }) => pupils.length);

/** @param {Class} theClass */
export const titleOf = ({ title }) => title.trim() || "your class";

/**
 * A list that is pasted again doubles nobody: it changes the levels that it gives.
 * @param {Pupil[]} pupils @param {{name: string, level: number | null}[]} listed
 */
export function joinedBy(pupils, listed) {
  const joined = [...pupils];
  const unmatched = new Set(pupils.keys());
  for (const { name, level } of listed) {
    const place = [...unmatched].find((place) => isSame(pupils[place].name, name));
    if (place === undefined) {
      joined.push({ name, level: level ?? 1, isLarge: false });
    } else {
      unmatched.delete(place);
      joined[place] = { ...pupils[place], level: level ?? pupils[place].level };
    }
  }
  return joined;
}

/** @param {string} one @param {string} other */
export const isSame = (one, other) =>
  one.trim().localeCompare(other.trim(), undefined, { sensitivity: "accent" }) === 0;
