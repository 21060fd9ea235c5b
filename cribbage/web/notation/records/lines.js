// The values that a record's lines are written with. This follows records/lines.py.

import { checkDistinct, insist, PACK } from "crib/engine/cards";
import { parseCards } from "crib/notation/reading";
import { quoted } from "crib/notation/text";

/** @import { Claim } from "crib/engine/deal" */

/** @param {string[]} names @param {string} [name] */
export function readSeat(names, name = "") {
  insist(names.includes(name), `Expected one of ${names.join(", ")}, not ${quoted(name)}.`);
  return names.indexOf(name);
}

/** Most records hold codes, which need no reading. @param {string[]} words */
export function readCards(words) {
  if (!words.every((word) => PACK.includes(word))) return parseCards(words.join(" "));
  checkDistinct(words);
  return words;
}

/** @param {string[]} words */
export function readCard(words) {
  const cards = readCards(words);
  insist(cards.length === 1, `Expected one card, not ${cards.length}.`);
  return cards[0];
}

/** @param {string} word */
export function readNumber(word) {
  insist(/^\d{1,6}$/.test(word), `Expected a number, not ${quoted(word)}.`);
  return Number(word);
}

/**
 * The words before any ending such as `claims 10 muggins B`, and that claim.
 * @param {string[]} words @param {string[]} names @returns {[string[], Claim]}
 */
export function readClaim(words, names) {
  const at = words.indexOf("claims");
  if (at < 0) return [words, {}];
  const [points, ...call] = words.slice(at + 1);
  const isWhole = points && (!call.length || (call.length === 2 && call[0] === "muggins"));
  insist(isWhole, "A claim is written as in: claims 10, or claims 10 muggins B");
  const caller = call.length ? readSeat(names, call[1]) : undefined;
  return [words.slice(0, at), { claimed: readNumber(points), caller }];
}

/** By what follows the name in a `show` line. @param {string[]} words */
export function showsTheCrib([what = "hand"]) {
  insist(/^(crib|box|hand)$/i.test(what), "A show is written as in: show A, or show A crib");
  return what.toLowerCase() !== "hand";
}
