// Work of which a device may hold many: classes, results and tournaments.

import { pieces, work } from "crib/store/work";

/** @template T @typedef {{kind: string, read: (saved: any) => T}} Shelf */

/** @template T @param {Shelf<T>} shelf @param {string} id */
export const placeOn = ({ kind, read }, id) => work(`${kind}/${id}`, read);

/** The one that was changed last comes first. @template T @param {Shelf<T>} shelf */
export function allOn(shelf) {
  const ids = pieces().flatMap(({ kind, name }) => (kind === shelf.kind ? name.split("/")[1] : []));
  const kept = [...new Set(ids)].flatMap((id) => {
    const value = placeOn(shelf, id).get();
    return value ? [{ id, value }] : [];
  });
  return kept.sort((one, other) => changedAt(other.value) - changedAt(one.value));
}

/** @param {object} value */
export const stamped = (value) => ({ ...value, changed: Date.now() });

/** @param {any} value */
const changedAt = (value) => Number(value.changed) || 0;
