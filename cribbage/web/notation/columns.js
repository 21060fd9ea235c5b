// The header of a list of hands, and the reading of a row by it. This follows notation/columns.py.

import { LIST_WORDS } from "crib/data";
import { CribbageError } from "crib/engine/cards";
import { readEntry, readListed } from "crib/notation/entries";
import { roleOf } from "crib/notation/rows";
import {
  bearsOnTheCount,
  cardsIn,
  has,
  hasSuits,
  isDigits,
  onOneLine,
  sign,
  whole,
} from "crib/notation/signs";
import { quoted } from "crib/notation/text";

/** @import { RuleSet } from "crib/data" */
/** @import { Entry } from "crib/notation/entries" */
/** @import { Row } from "crib/notation/rows" */
/**
 * Without `hasCells`, the headings are only words, and so are the lines below.
 * @typedef {{headings: string[], roles: string[], hasCells: boolean}} Header
 */

const HELD = ["hand", "cards", "cribCards"];
const STARTERS = ["starter", "turn"];
const UNREAD = ["", "other"];
const HEADING_SIZES = [3, 2, 1];
const LONGEST_HEADER = 30;
/** @type {Record<string, string>} */
const LETTERS = { hand: "h", cards: "h", cribCards: "c", starter: "s", turn: "s", crib: "?" };
export const KNOWN = "the headings are Hand or Card 1, Card 2 and so on, Starter, Crib and Points";
/** @type {Header} */
export const NO_HEADER = { headings: [], roles: [], hasCells: false };

/** @param {Header} header */
export const unreadIn = ({ headings, roles }) =>
  headings.filter((heading, place) => heading && UNREAD.includes(roles[place]));

/** @param {Header} header */
export const namesTheCrib = ({ roles }) =>
  roles.some((role) => ["crib", "cribCards", "kind"].includes(role));

/** Throws if the row is a header, but cannot be followed. @param {Row} row @returns {Header | undefined} */
export function headerIn({ cells }) {
  const filled = cells.filter(Boolean);
  if (filled.length === 1) return worded(filled[0]);
  let roles = cells.map(role);
  // C1, C2, C3 and so on name columns, but C5, C2, C9 are clubs.
  if (!countUp(cells.filter((cell) => /^c[0-9]+$/i.test(cell)))) return undefined;
  let unknown = cells.filter((_, place) => !roles[place]);
  if (roles.includes("starter") && unknown.join("\n") === "1\n2\n3\n4") {
    [roles, unknown] = [roles.map((each) => each || "cards"), []];
  }
  const rest = unknown.join(" ");
  if (cardsIn(rest).length >= 4 || hasSuits(rest) || has("lost", rest)) return undefined;
  const hasCards = roles.some((each) => [...HELD, "crib"].includes(each));
  if (!hasCards && !roles.includes("starter")) return undefined;
  const unclear = unknown.find((heading) => bearsOnTheCount(heading) || !hasCards);
  if (unclear)
    throw new CribbageError(`The heading ${quoted(unclear)} is not understood: ${KNOWN}.`);
  if (roles.filter((each) => each === "points").length > 1) {
    roles = roles.map((each) => (each === "points" ? "other" : each));
  }
  return { headings: cells, roles, hasCells: true };
}

/** @param {Row} row @param {Header} header @param {RuleSet} rules @returns {Entry} */
export function readRow({ cells }, { roles, hasCells }, rules) {
  if (!hasCells) return readEntry(cells.filter(Boolean).join(", "), leadOf(roles), rules);
  if (cells.slice(roles.length).some(Boolean)) {
    throw new CribbageError("It has more cells than the header, so its columns are unclear.");
  }
  /** @param {string[]} wanted */
  const under = (...wanted) =>
    onOneLine(
      cells
        .filter((_, place) => wanted.includes(roles[place]))
        .map((cell) => cell.replace(sign("note"), ""))
        .join(" "),
    );
  const [cards, flag] = [under("cards"), under("crib")];
  let inCrib = under("cribCards");
  if (!whole("yes", flag) && !whole("no", flag)) {
    if (!cardsIn(flag).length) {
      throw new CribbageError(`The crib column holds ${quoted(flag)}: put yes or no there.`);
    }
    inCrib = `${flag} ${inCrib}`;
  }
  const inHand = isLabel(under("hand"), `${cards} ${inCrib}`) ? cards : under("hand", "cards");
  if (inHand && inCrib) {
    throw new CribbageError("It holds both a hand and a crib: give each a line of its own.");
  }
  const isCrib = Boolean(inCrib || whole("yes", flag)) || has("crib", under("kind", "hand"));
  const held = (inHand || inCrib).replace(new RegExp(LIST_WORDS.numbering), "");
  const starter = starterIn(roles, under("starter"), under("turn"), held);
  const hand = readListed(`${held} ${starter}`, isCrib, rules);
  return { hand, points: under("points"), aside: under(...UNREAD), notes: [] };
}

/** @param {string} heading */
const role = (heading) => roleOf(heading, LIST_WORDS.handHeadings);

/** A header such as "Starter Card 1 Card 2", in which every word must be known. @param {string} text */
function worded(text) {
  const words = [...(text.match(/[^\s|/+&]+(?: [0-9]+)?/g) ?? [])];
  if (words.length > LONGEST_HEADER || !countUp(text.match(/\bc[0-9]+\b/gi) ?? []))
    return undefined;
  const headings = [];
  while (words.length) {
    const size = HEADING_SIZES.find((each) => role(words.slice(0, each).join(" ")));
    if (!size) return undefined;
    headings.push(words.splice(0, size).join(" "));
  }
  let roles = headings.map(role);
  if (!roles.some((each) => HELD.includes(each))) {
    roles = roles.map((each) => (each === "crib" ? "cribCards" : each));
  }
  // With no cells to go by, the starter must be at one end, and nothing else may hold cards.
  const order = roles.map((each) => LETTERS[each] ?? "").join("");
  return /^(s?(h+|c+)|(h+|c+)s)$/.test(order) ? { headings, roles, hasCells: false } : undefined;
}

/** @param {string[]} names such as C1 */
const countUp = (names) => names.every((name, place) => name.slice(1) === `${place + 1}`);

/** @param {string[]} roles */
function leadOf(roles) {
  const first = roles.find((each) => [...HELD, ...STARTERS].includes(each)) ?? "";
  const crib = roles.includes("cribCards") ? "crib" : "";
  return STARTERS.includes(first) ? `${crib} starter` : crib;
}

/** Beside columns that hold the cards, Hand holds a number or a name. @param {string} hand @param {string} others */
function isLabel(hand, others) {
  const isCards = hasSuits(hand) || (cardsIn(hand).length > 1 && !isDigits(hand));
  return !isCards && cardsIn(others).length >= 3;
}

/**
 * Turn is the starter only if nothing else is, and if it is not the number of a turn.
 * @param {string[]} roles @param {string} named @param {string} turn @param {string} held
 */
function starterIn(roles, named, turn, held) {
  const isNamed = roles.includes("starter");
  if (!isNamed && (!roles.includes("turn") || (isDigits(turn) && hasSuits(held)))) return "";
  const starter = isNamed ? named : turn;
  if (!starter) throw new CribbageError("The starter column is empty.");
  if (cardsIn(starter).length > 1) {
    throw new CribbageError("The starter column holds more than one card.");
  }
  return `starter ${starter}`;
}
