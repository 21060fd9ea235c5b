// Reads one line of a list: a hand, with any number, points or note. This follows notation/entries.py.

import { LIST_WORDS } from "crib/data";
import { attempt, CribbageError } from "crib/engine/cards";
import { readHand } from "crib/notation/reading";
import {
  bearsOnTheCount,
  countOf,
  hasSuits,
  isDigits,
  isProse,
  onOneLine,
  sign,
  whole,
} from "crib/notation/signs";
import { quoted } from "crib/notation/text";

/** @import { RuleSet } from "crib/data" */
/** @import { TypedHand } from "crib/notation/reading" */
/**
 * `points` are those that the list expects, as written. `aside` is the text left unread.
 * @typedef {{hand: TypedHand, points: string, aside: string, notes: string[]}} Entry
 */

const LOST_SUITS = "The suits were lost in saving: save the list as UTF-8, or write C, D, H and S.";

/**
 * @param {string} line @param {string} lead what a header says of every line: "starter", "crib", both or neither
 * @param {RuleSet} rules @returns {Entry}
 */
export function readEntry(line, lead, rules) {
  const spaced = onOneLine(line);
  const aside = spaced.match(sign("note"))?.[0] ?? "";
  const [text, claim] = withoutClaim(
    spaced.replace(sign("note"), "").replace(sign("label"), "$1 "),
  );
  // A number is a card wherever it can be one, as it is in a hand typed alone.
  const asTyped = attempt(() => readListed(`${lead} ${text}`.trim(), false, rules));
  if (!(asTyped instanceof CribbageError))
    return { hand: asTyped, points: claim, aside, notes: [] };
  const { cards, before, after } = trimmed(text);
  if (!cards) throw asTyped;
  const numbers = after.filter((part) => whole("number", part));
  const points = !claim && numbers.length === 1 ? numbers[0] : "";
  const notes = [
    ...before.filter((part) => !isDigits(part)),
    ...after.filter((part) => part !== points),
  ].map((part) => `${quoted(part)} is not read.`);
  const hand = attempt(() => readListed(`${lead} ${cards}`.trim(), false, rules));
  if (hand instanceof CribbageError) throw new CribbageError([hand.message, ...notes].join(" "));
  return { hand, points: claim || points, aside, notes };
}

/** @param {string} cards @param {boolean} crib @param {RuleSet} rules */
export function readListed(cards, crib, rules) {
  if (countOf("lost", cards) >= 2) throw new CribbageError(LOST_SUITS);
  return readHand(cards, crib, rules);
}

/** The text, and the points that it states outright. @param {string} text */
function withoutClaim(text) {
  const blanked = text.replace(sign("assigned"), (found) => " ".repeat(found.length));
  const [claim, another] = blanked.matchAll(sign("claim"));
  if (!claim || another) return [text, ""];
  const rest = `${text.slice(0, claim.index)},${text.slice(claim.index + claim[0].length)}`;
  return [rest, claim[1] ?? claim[2]];
}

/** The cards, and the numbers and words that are set apart before and after them. @param {string} line */
function trimmed(line) {
  const text = line
    .trim()
    .replace(new RegExp(LIST_WORDS.numbering), "")
    .replace(sign("numberFirst"), "$1,")
    .replace(sign("lastCard"), "$1,");
  const [pieces, suited] = [text.split(sign("pause")), hasSuits(text)];
  const parts = pieces.filter((_, place) => place % 2 === 0).map((piece) => piece.trim());
  const kept = [...parts.keys()].filter((place) => !isAside(parts[place], suited));
  if (!kept.length) return { cards: "", before: [], after: [] };
  const [first, last] = [kept[0], kept[kept.length - 1]];
  return {
    cards: pieces.slice(2 * first, 2 * last + 1).join(""),
    before: parts.slice(0, first).filter(Boolean),
    after: parts.slice(last + 1).filter(Boolean),
  };
}

/** @param {string} part @param {boolean} suited */
function isAside(part, suited) {
  const digits = whole("number", part)?.[1];
  // Among ranks alone, 7 and 4686 may be cards.
  if (digits) return suited || +digits === 0 || (+digits > 10 && +digits < 100);
  if (whole("tag", part)) return suited;
  return !part || (isProse(part) && !bearsOnTheCount(part) && !whole("yes", part));
}
