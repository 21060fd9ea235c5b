// Reads a list of hands as people paste one. This follows notation/lists.py.

import { attempt, CribbageError } from "crib/engine/cards";
import { pointsOf } from "crib/engine/score";
import { KINDS } from "crib/engine/show";
import { headerIn, KNOWN, NO_HEADER, namesTheCrib, readRow, unreadIn } from "crib/notation/columns";
import { scoreTyped } from "crib/notation/reading";
import { cited, leftOut, rowsOf } from "crib/notation/rows";
import { has, isProse, looksLikeCards, whole } from "crib/notation/signs";
import { quoted } from "crib/notation/text";

/** @import { RuleSet } from "crib/data" */
/** @import { Header } from "crib/notation/columns" */
/** @import { Entry } from "crib/notation/entries" */
/** @import { TypedHand } from "crib/notation/reading" */
/** @import { Row } from "crib/notation/rows" */
/**
 * Hands by line number. Every other line that holds anything is in `notes` or `errors`. `wrong` names
 * the lines whose expected points are not what they score.
 * @typedef {{hands: Map<number, TypedHand>, notes: string[], errors: string[], wrong: string[]}} HandList
 */

/**
 * A worksheet takes at `most` so many hands, and expects the points of its `kinds` alone.
 * @param {string} text @param {RuleSet} rules @param {number} most @param {string[]} [kinds]
 */
export function readList(text, rules, most, kinds = []) {
  const reader = new Reader(rules, kinds.length ? kinds : KINDS);
  const { found } = reader;
  for (const row of rowsOf(text)) {
    const refusal = attempt(() => reader.read(row));
    if (refusal) return { ...found, errors: [...found.errors, refusal.message] };
    if (found.hands.size + found.errors.length > most) {
      const error = `Line ${row.line}: A sheet takes at most ${most.toLocaleString("en")} hands.`;
      return { ...emptyList(), errors: [error] };
    }
  }
  return found;
}

/** @returns {HandList} */
const emptyList = () => ({ hands: new Map(), notes: [], errors: [], wrong: [] });

/** @param {Row} row */
const filledIn = (row) => row.cells.filter(Boolean);

/** Nothing below it can be trusted. @param {Row} row */
function headerError(row, cause = "") {
  cause ||= `${quoted(filledIn(row).join(", "))} is not understood as a header: ${KNOWN}. If it is a title, put # before it.`;
  return new CribbageError(`Line ${row.line}: ${cause} The lines below it are not read.`);
}

class Reader {
  /** @param {RuleSet} rules @param {string[]} kinds */
  constructor(rules, kinds) {
    this.rules = rules;
    this.kinds = kinds;
    this.found = emptyList();
    this.header = NO_HEADER;
    /** Since the last hand. Unless a header follows, any may be one that we do not know. @type {Row[]} */
    this.titles = [];
    /** @type {Row | undefined} */
    this.cribTitle = undefined;
  }

  /** Throws only for a header. @param {Row} row @returns {undefined} */
  read(row) {
    for (let below = 1; below < row.text.split("\n").length; below++) {
      this.note(`Line ${row.line + below} is taken as part of a quoted cell on line ${row.line}.`);
    }
    const header = headerOf(row);
    if (header) this.follow(header, row);
    else if (has("comment", filledIn(row)[0])) this.note(`${cited(row)} is taken as a comment.`);
    else this.readHand(row);
  }

  /** @param {Header} header @param {Row} row */
  follow(header, row) {
    const isOneWord = header.roles.length === 1;
    // It heads a section, not the columns.
    if (isOneWord && this.header.roles.length > 1) return this.takeAsTitle(row);
    if (this.cribTitle && !namesTheCrib(header)) throw headerError(this.cribTitle);
    [this.header, this.titles] = [header, []];
    this.cribTitle = isOneWord && namesTheCrib(header) ? row : undefined;
    this.note([`${cited(row)} is taken as a header.`, ...leftOut(unreadIn(header))].join(" "));
  }

  /** @param {Row} row */
  readHand(row) {
    const entry = attempt(() => readRow(row, this.header, this.rules));
    if (entry instanceof CribbageError && this.isTitle(row)) return this.takeAsTitle(row);
    this.checkTitles(row);
    if (entry instanceof CribbageError) {
      this.found.errors.push(`Line ${row.line}: ${entry.message}`);
      return;
    }
    this.found.hands.set(row.line, entry.hand);
    for (const note of notesOn(entry)) this.note(`${cited(row)}: ${note}`);
    if (entry.points) this.checkPoints(row, entry);
  }

  /** @param {Row} row */
  isTitle(row) {
    const text = filledIn(row).join(" ");
    if (!(this.found.hands.size || this.found.errors.length || this.header.roles.length)) {
      return !(looksLikeCards(text) || has("lost", text)) || has("numberedCard", text);
    }
    const isWords = filledIn(row).length === 1 || !this.header.hasCells;
    return Boolean(whole("total", text)) || (isWords && isProse(text) && !has("suited", text));
  }

  /** @param {Row} row */
  takeAsTitle(row) {
    this.titles.push(row);
    this.note(`${cited(row)} is taken as a title.`);
  }

  /** @param {Row} hand */
  checkTitles(hand) {
    const width = filledIn(hand).length;
    for (const title of this.titles) {
      const cells = filledIn(title);
      const hasColumns = cells.length === width && width > 1 && !this.header.hasCells;
      if (
        hasColumns ||
        ["starter", "numberedCard", "crib"].some((name) => has(name, cells.join(" ")))
      ) {
        const { notes } = this.found;
        notes.splice(notes.indexOf(`${cited(title)} is taken as a title.`), 1);
        throw headerError(title);
      }
    }
    [this.titles, this.cribTitle] = [[], undefined];
  }

  /** @param {Row} row @param {Entry} entry */
  checkPoints(row, entry) {
    const number = whole("number", entry.points);
    if (!number) {
      return this.note(
        `${cited(row)}: ${quoted(entry.points)} is not a number, so is not checked.`,
      );
    }
    const [expected, found] = [Number(number[1]), scoreTyped(entry.hand)];
    const points = pointsOf(found.filter(({ kind }) => this.kinds.includes(kind)));
    const where = points === pointsOf(found) ? "" : " in this topic";
    const said = `${cited(row)}: The list says ${expected}, but it scores ${points}${where}`;
    const forSuits = this.kinds.includes("flush") ? mostForSuits(entry.hand) : 0;
    if (points < expected && expected <= points + forSuits) {
      this.note(`${said} without flush and nobs, which need suits.`);
    } else if (expected !== points) this.found.wrong.push(`${said}.`);
  }

  /** @param {string} note */
  note(note) {
    this.found.notes.push(note);
  }
}

/** @param {Row} row */
function headerOf(row) {
  const [first] = filledIn(row);
  // A lone # heads a column of numbers.
  const isComment = has("comment", first) && first !== "#";
  const header = attempt(() => headerIn(row));
  if (header instanceof CribbageError) {
    if (isComment) return undefined;
    throw headerError(row, header.message);
  }
  // A comment is a header only if it can be nothing else, as in "# Starter, Hand".
  const isUnsure = header && (header.roles.includes("") || header.roles.length === 1);
  return isComment && isUnsure ? undefined : header;
}

/** @param {Entry} entry */
function notesOn({ hand, aside, notes }) {
  const mayBeCrib = has("crib", aside) && !hand.crib;
  const crib = "It is counted as a hand. If it is a crib, write crib before its cards.";
  return [...notes, hand.doubt, mayBeCrib ? crib : ""].filter(Boolean);
}

/** What suits could add to a hand that was given without them. @param {TypedHand} typed */
function mostForSuits({ hand, suited, rules }) {
  if (suited) return 0;
  const ranks = hand.map((card) => card[0]);
  const flush = new Set(ranks).size === ranks.length ? rules.points.flush * (ranks.length + 1) : 0;
  return flush + (ranks.includes("J") ? rules.points.nobs : 0);
}
