// The house rules that are kept on this device. Each is a piece of work of its own.

import { readRules, rulesText } from "crib/notation/house";
import { newName, pieces, work } from "crib/store/work";

/** @import { RuleSet } from "crib/data" */

const KIND = "house-rules";

/** @param {string} name */
const pieceCalled = (name) => work(name, (saved) => readRules(saved.rules));

/** In the order of their names. */
export function keptRules() {
  const names = new Set(pieces().flatMap(({ kind, name }) => (kind === KIND ? name : [])));
  const all = [...names].flatMap((name) => {
    const piece = pieceCalled(name);
    const rules = piece.get();
    return rules ? { rules, text: rulesText(rules), remove: () => piece.set(null) } : [];
  });
  return all.sort((a, b) => a.rules.name.localeCompare(b.rules.name));
}

/** @param {RuleSet} rules */
export function keepRules(rules) {
  const piece = pieceCalled(newName(KIND));
  piece.get();
  piece.set({ rules: rulesText(rules) });
}
