// Everything that a person makes, and the key that each piece is kept under.

import { BESIDE, kept, newId } from "crib/store/kept";
import { register } from "crib/store/learners";
import { keys, putText } from "crib/store/storage";

/** Personal work is a learner's. The rest is for whoever uses the device. */
export const KINDS = new Map([
  ["progress", { title: "finished lessons", personal: true }],
  ["bests", { title: "stars and personal bests", personal: true }],
  ["tries", { title: "the record of skills", personal: true }],
  ["lesson", { title: "a place in a lesson", personal: true }],
  ["lesson-deal", { title: "a deal in a lesson", personal: true }],
  ["drill", { title: "a place in a drill", personal: true }],
  ["exercise", { title: "an exercise", personal: true }],
  ["practice", { title: "a place in practice", personal: true }],
  ["game", { title: "a game at the table", personal: true }],
  ["game-settings", { title: "the settings for a game", personal: true }],
  ["history", { title: "statistics of games", personal: true }],
  ["first-deal", { title: "the first deal", personal: true }],
  ["first-game", { title: "the first game", personal: true }],
  ["scores", { title: "a kept score", personal: false }],
  ["house-rules", { title: "house rules", personal: false }],
  ["class", { title: "a class list", personal: false }],
  ["class-set", { title: "a class set", personal: false }],
  ["projector", { title: "a place on the projector", personal: false }],
  ["results", { title: "a class's results", personal: false }],
  ["deck", { title: "a place in a lesson's deck", personal: false }],
  ["tournament", { title: "a tournament", personal: false }],
]);

export const PREFIX = "cribbage.";

/**
 * A name is a kind, then a slash and anything else if there can be several.
 * @typedef {{key: string, name: string, kind: string, learner: string | null}} Piece
 */

/** @param {string} name */
const kindOf = (name) => name.split("/")[0];

/** For one more of a kind. @param {string} kind */
export const newName = (kind) => `${kind}/${newId()}`;

/** @param {string} name @param {string | null} learner */
export const keyFor = (name, learner) => PREFIX + name + (learner ? `@${learner}` : "");

/** @param {string} key @returns {Piece} */
export function pieceAt(key) {
  const [name, learner = ""] = key.slice(PREFIX.length).replaceAll(BESIDE, "").split("@");
  const kind = kindOf(name);
  return { key, name, kind, learner: KINDS.get(kind)?.personal ? learner : null };
}

/** Those of every learner. */
export const pieces = () =>
  keys()
    .filter((key) => key.startsWith(PREFIX))
    .map(pieceAt);

/**
 * A piece of work. If it is personal, it follows whichever learner is current.
 * @template T @param {string} name @param {(saved: any) => T} read throws if it cannot be used
 */
export function work(name, read) {
  const personal = KINDS.get(kindOf(name))?.personal;
  return kept(() => keyFor(name, personal ? register().current : null), read);
}

/** Every piece of a kind that can be read. @template T @param {string} kind @param {(saved: any) => T} read */
export function allKept(kind, read) {
  const names = pieces().flatMap((piece) => (piece.kind === kind ? piece.name : []));
  return [...new Set(names)].flatMap((name) => {
    const value = work(name, read).get();
    return value ? [{ name, value }] : [];
  });
}

/** @param {Piece[]} unwanted */
export function forget(unwanted) {
  for (const { key } of unwanted) putText(key, null);
}
