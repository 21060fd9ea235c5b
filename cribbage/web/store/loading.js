// How a file of saved work joins what a device already has.

import { CribbageError } from "crib/engine/cards";
import { joinedBests, readBests } from "crib/store/bests";
import { readFile } from "crib/store/file";
import { joinedHistory, readHistory } from "crib/store/history";
import { BESIDE, newId, parsed, textOf } from "crib/store/kept";
import { changeRegister, isSameName, register } from "crib/store/learners";
import { joined, readProgress } from "crib/store/progress";
import { putText, textAt } from "crib/store/storage";
import { joinedTries, readTries } from "crib/store/tries";
import { keyFor, newName, pieceAt, pieces } from "crib/store/work";

/** @import { Learner } from "crib/store/learners" */
/** @import { Piece } from "crib/store/work" */
/** @typedef {Piece & {text: string}} Arrival */
/** @typedef {{learners: Learner[], fresh: Arrival[], clashes: Arrival[]}} Plan */

/**
 * What loading a file would do. Nothing is changed yet. A device holds any number of kept scores
 * or class sets, so only a learner's own work can clash.
 * @param {string} text @returns {Plan}
 */
export function planFor(text) {
  const file = parsed(text, readFile);
  if (!file) {
    throw new CribbageError(
      "That is not a file of saved work that this site can read. Nothing was changed.",
    );
  }
  const { learners, ids } = introduce(file.learners);
  /** @type {Plan} */
  const plan = { learners, fresh: [], clashes: [] };
  for (const [theirKey, theirs] of Object.entries(file.work)) {
    const { name, learner } = pieceAt(theirKey);
    const beside = BESIDE.repeat(theirKey.split(BESIDE).length - 1);
    const piece = pieceAt(
      keyFor(name, learner === null ? null : (ids.get(learner) ?? learner)) + beside,
    );
    const ours = textAt(piece.key);
    const shared = piece.learner === null;
    if (ours === theirs || (shared && isHere(piece.kind, theirs))) continue;
    const together = ours === null ? theirs : JOINS.get(name)?.(ours, theirs);
    if (together === ours) continue;
    if (together) plan.fresh.push({ ...piece, text: together });
    else if (shared)
      plan.fresh.push({ ...pieceAt(keyFor(newName(piece.kind), null)), text: theirs });
    else plan.clashes.push({ ...piece, text: theirs });
  }
  return plan;
}

/** Returns what was loaded. @param {Plan} plan @param {boolean} replace whether the file's work wins a clash */
export function carryOut({ learners, fresh, clashes }, replace) {
  changeRegister({ learners });
  const arrivals = replace ? [...fresh, ...clashes] : fresh;
  for (const { key, text } of arrivals) putText(key, text);
  return arrivals;
}

/** A learner in the file is the one here with the same name, or else new. @param {Learner[]} visitors */
function introduce(visitors) {
  const hasWork = new Set(pieces().map((piece) => piece.learner));
  const here = register().learners.filter(({ id, name }) => name.trim() || hasWork.has(id));
  const learners = [...here];
  /** @type {Map<string, string>} From the file's ids to this device's. */
  const ids = new Map();
  for (const visitor of visitors) {
    const unclaimed = here.filter(({ id }) => ![...ids.values()].includes(id));
    const known = unclaimed.find((learner) => isSameName(learner.name, visitor.name));
    const isTaken = learners.some(({ id }) => id === visitor.id);
    const id = known?.id ?? (isTaken ? newId() : visitor.id);
    if (!known) learners.push({ id, name: visitor.name });
    ids.set(visitor.id, id);
  }
  return { learners, ids };
}

/** @param {string} kind @param {string} text */
const isHere = (kind, text) =>
  pieces().some((each) => each.kind === kind && textAt(each.key) === text);

/**
 * @template {object} T @param {(saved: any) => T} read @param {(some: T, more: T) => T} join
 * @returns {(ours: string, theirs: string) => string | null} null if either cannot be read
 */
const joining = (read, join) => (ours, theirs) => {
  const [some, more] = [parsed(ours, read), parsed(theirs, read)];
  return some && more && textOf(join(some, more));
};

/** Work that only ever grows, so that two devices' add up. */
const JOINS = new Map([
  ["progress", joining(readProgress, joined)],
  ["history", joining(readHistory, joinedHistory)],
  ["tries", joining(readTries, joinedTries)],
  ["bests", joining(readBests, joinedBests)],
]);
