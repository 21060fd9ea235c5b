// Work of which a device may hold many: classes, results and tournaments.

import { allKept, work } from "crib/store/work";

/** @template T @typedef {{kind: string, read: (saved: any) => T}} Shelf */

/** @template T @param {Shelf<T>} shelf @param {string} id */
export const placeOn = ({ kind, read }, id) => work(`${kind}/${id}`, read);

/** The one that was changed last comes first. @template T @param {Shelf<T>} shelf */
export const allOn = ({ kind, read }) =>
  allKept(kind, read)
    .map(({ name, value }) => ({ id: name.slice(kind.length + 1), value }))
    .sort((one, other) => changedAt(other.value) - changedAt(one.value));

/** @param {object} value */
export const stamped = (value) => ({ ...value, changed: Date.now() });

/** @param {any} value */
const changedAt = (value) => Number(value.changed) || 0;
