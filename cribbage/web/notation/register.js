// Reads a class list: names, and perhaps levels. This follows notation/register.py.

import { LIST_WORDS, SHEETS } from "crib/data";
import { CribbageError } from "crib/engine/cards";
import { cited, leftOut, matchWhole, roleOf, rowsOf } from "crib/notation/rows";
import { quoted } from "crib/notation/text";

/** @import { Row } from "crib/notation/rows" */
/** @typedef {{name: string, level: number | null}} Pupil */
/** Which columns to read, counted from 0. @typedef {{name: number[], level?: number, notes: string[]}} Columns */

const { registerHeadings: HEADINGS, registerCells: CELLS } = LIST_WORDS;
const MOST_TITLES = 5;
const ADD_A_HEADER = "add a header, such as Name, Level";

/** @param {string} text @returns {{pupils: Pupil[], notes: string[]}} */
export function readRegister(text) {
  const rows = rowsOf(text);
  const header = rows.slice(0, MOST_TITLES + 1).find((row) => isHeader(row, rows));
  /** @type {string[]} */
  const notes = [];
  const listed = rows.filter((row) => {
    const taken = takenAs(row, header);
    if (taken) notes.push(`${cited(row)} is taken as a ${taken}.`);
    return !taken;
  });
  if (listed.length > SHEETS.maxClass) {
    throw new CribbageError(
      `A class list has at most ${SHEETS.maxClass} pupils, not ${listed.length.toLocaleString("en")}.`,
    );
  }
  const stray = listed.find((row) => isHeader(row, rows));
  if (stray) throw new CribbageError(`${cited(stray)} is a header: keep just one, at the top.`);
  const columns = header ? headedColumns(header, listed) : plainColumns(listed);
  const pupils = listed.map((row) => ({
    name: nameIn(row, columns, header),
    level: levelIn(row, columns),
  }));
  return { pupils: unnumbered(pupils), notes: [...notes, ...columns.notes] };
}

/** @param {Row} row @param {Row[]} rows */
function isHeader({ text, cells }, rows) {
  const roles = cells.filter(Boolean).map((cell) => roleOf(cell, HEADINGS));
  // "Child, Jo" is a pupil, and so is "Pupil,One" above "Pupil,Two".
  const isEchoed = rows.some((row) => row.cells[0] === cells[0] && row.cells[1] !== cells[1]);
  if (roles[1] === "" && (isEchoed || /^(child|last), [^,]+$/i.test(text))) return false;
  if (cells.some((cell) => /@|^[0-9]+$/.test(cell))) return false;
  const telling = ["name", "first", "last", ...(roles.length > 1 ? ["level", "detail"] : [])];
  return roles.some((role) => telling.includes(role));
}

/** What a row is, if it is not a pupil. @param {Row} row @param {Row | undefined} header */
function takenAs(row, header) {
  if (header && row.line < header.line) return "title";
  if (header && row.cells.join() === header.cells.join()) return "header";
  const filled = row.cells.filter(Boolean);
  const isTitle = filled.length === 1 || /^total:?$|^# /i.test(filled[0]);
  const words = filled.join(" ");
  return isTitle && matchWhole(CELLS.title, words) && !words.match(LIST_WORDS.numbering)
    ? "title"
    : "";
}

/** @param {Row} header @param {Row[]} rows @returns {Columns} */
function headedColumns({ line, cells }, rows) {
  const roles = cells.map((cell) => roleOf(cell, HEADINGS));
  /** @param {string} role */
  const column = (role) => {
    const [place, again] = [...roles.keys()].filter((each) => roles[each] === role);
    if (again === undefined) return place === undefined ? [] : [place];
    throw new CribbageError(
      `Line ${line}: ${quoted(cells[place])} and ${quoted(cells[again])} head the same thing: keep one.`,
    );
  };
  const [whole, first, last] = ["name", "first", "last"].map(column);
  // Beside a surname, "Name" is the first name, and beside a first name it is the surname.
  const name = first.length && last.length ? [...first, ...last] : [...first, ...whole, ...last];
  if (!name.length) {
    throw new CribbageError(
      `Line ${line}: No column of ${quoted(cells.join(", "))} is known to hold names: head one Name.`,
    );
  }
  const [level] = column("level");
  const others = [...cells.keys()].filter((each) => ![...name, level].includes(each));
  for (const place of others) {
    const held = filledIn(rows, place);
    if (level === undefined && !roles[place] && held.length && held.every(asLevel)) {
      throw new CribbageError(
        `Line ${line}: The heading ${quoted(cells[place])} is not understood: ` +
          "call it Level if it holds levels, or else take the column out.",
      );
    }
  }
  const unread = others.filter((place) => cells[place] || filledIn(rows, place).length);
  return { name, level, notes: leftOut(unread.map((at) => cells[at] || `column ${at + 1}`)) };
}

/** With no header, a column is known by what it holds. @param {Row[]} rows @returns {Columns} */
function plainColumns(rows) {
  const width = Math.max(0, ...rows.map((row) => row.cells.length));
  const used = [...Array(width).keys()].filter((place) => filledIn(rows, place).length);
  if (used.length < 2) return { name: used, notes: [] };
  const kinds = used.map((place) => kindOf(filledIn(rows, place), place === used[0]));
  /** @param {string[]} wanted */
  const holding = (...wanted) => used.filter((_, at) => wanted.includes(kinds[at]));
  const [words, levels] = [holding("words"), holding("level")];
  const firsts = filledIn(rows, words[0]);
  const isWhole = firsts.length > 1 && firsts.every((cell) => /[a-z] /i.test(cell));
  const unclear = !words.length || words.length > (isWhole ? 1 : 2) ? "name" : "level";
  if (unclear === "name" || levels.length > 1) {
    const { line } = rows.find((row) => row.cells.filter(Boolean).length > 1) ?? rows[0];
    throw new CribbageError(
      `Line ${line}: It is unclear which column holds the ${unclear}: put one pupil on each line, and ${ADD_A_HEADER}.`,
    );
  }
  const notes = leftOut(holding("detail").map((place) => `column ${place + 1}`));
  if (words.length === 2) {
    notes.unshift(`Columns ${words[0] + 1} and ${words[1] + 1} are joined as the name.`);
  }
  if (levels.length) notes.unshift(`Column ${levels[0] + 1} is taken as the level.`);
  return { name: holding("words", "suffix"), level: levels[0], notes };
}

/** @param {string[]} held @param {boolean} isFirst */
function kindOf(held, isFirst) {
  /** @param {string} pattern */
  const all = (pattern) => held.every((cell) => matchWhole(pattern, cell));
  if (isFirst && all("[0-9]+[.)]?")) {
    const numbers = held.map((cell) => Number.parseInt(cell, 10));
    const counts = numbers.every((number, place) => number === place + 1);
    return counts || !held.every(asLevel) ? "detail" : "level";
  }
  if (!isFirst && (all(CELLS.ability) || held.some(asLevel) || all(CELLS.level))) return "level";
  if (all(CELLS.detail)) return "detail";
  return all(CELLS.suffix) ? "suffix" : "words";
}

/** @param {Row} row @param {Columns} columns @param {Row | undefined} header */
function nameIn({ line, text, cells }, columns, header) {
  const overflows = header && cells.slice(header.cells.length).some(Boolean);
  if (overflows && (header.cells.length > 1 || cells.some(asLevel))) {
    throw new CribbageError(
      `Line ${line}: It has more cells than the header: head every column, and put a name with a comma in quotes.`,
    );
  }
  const parts = (overflows ? cells : columns.name.map((place) => cells[place])).filter(Boolean);
  if (!parts.length) throw new CribbageError(`Line ${line}: There is no name.`);
  // The comma of "Surname, Forename" is part of the name.
  const hasComma = (overflows || !header) && text.includes(parts.join(", "));
  return parts.join(hasComma ? ", " : " ").replace(/\s*\n\s*/g, " ");
}

/** @param {Row} row @param {Columns} columns */
function levelIn({ line, cells }, { level }) {
  const cell = level === undefined ? "" : cells[level];
  if (cell && !asLevel(cell)) {
    throw new CribbageError(`Line ${line}: The level is ${quoted(cell)}, but must be 1, 2 or 3.`);
  }
  return cell ? asLevel(cell) : null;
}

/** @param {string} cell */
function asLevel(cell) {
  const level = Number(matchWhole(CELLS.level, cell)?.[1]);
  return [1, 2, 3].includes(level) ? level : null;
}

/** A bare number is a line's number only if every line has one. @param {Pupil[]} pupils */
function unnumbered(pupils) {
  const bare = /^[0-9]+\s+(?=[^0-9\s])/;
  const isBare = pupils.length > 1 && pupils.every(({ name }) => bare.test(name));
  const numbering = isBare ? bare : new RegExp(LIST_WORDS.numbering);
  return pupils.map(({ name, level }) => ({ name: name.replace(numbering, ""), level }));
}

/** @param {Row[]} rows @param {number} place */
const filledIn = (rows, place) => rows.map((row) => row.cells[place]).filter(Boolean);
