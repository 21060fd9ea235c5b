// Splits a list into rows of cells: plain lines, CSV or a Markdown table. This follows notation/rows.py.

import { LIST_WORDS } from "crib/data";

/** `text` is the row as it was written, from `line` on. @typedef {{line: number, text: string, cells: string[]}} Row */

/** @param {string} pattern @param {string} text */
export const matchWhole = (pattern, text) => text.match(new RegExp(`^(?:${pattern})$`, "i"));

/** The rows that hold anything. @param {string} text @returns {Row[]} */
export function rowsOf(text) {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const isTable = lines.some((line) => /^\s*\|.*\|\s*$|^[ :]*-+[ :]*\|[-|: ]+$/.test(line));
  const split = isTable ? lines.map(tableCells) : csvCells(lines, separatorOf(lines));
  /** @type {Row[]} */
  const rows = [];
  let above = 0;
  for (const cells of split) {
    // A spreadsheet's cell may hold line breaks.
    const height = cells.join("").split("\n").length;
    const written = lines.slice(above, above + height).join("\n");
    if (/[^\s,;]/.test(cells.join("")) && !matchWhole(LIST_WORDS.ruled, written)) {
      rows.push({ line: above + 1, text: written.trim(), cells: cells.map((cell) => cell.trim()) });
    }
    above += height;
  }
  return rows;
}

/** How a note names a row. @param {Row} row */
export function cited({ line, cells }) {
  const letters = [...cells.filter(Boolean).join(" ").replace(/\s+/g, " ")];
  return `Line ${line} (${letters.slice(0, 60).join("")})`;
}

/** Which of these patterns a heading fits, if any. @param {string} cell @param {Record<string, string>} headings */
export function roleOf(cell, headings) {
  const words = cell.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return Object.keys(headings).find((role) => matchWhole(headings[role], words.join(" "))) ?? "";
}

/** @param {string[]} columns */
export const leftOut = (columns) =>
  columns.length ? [`These columns are not read: ${columns.join(", ")}.`] : [];

/** The one on most lines. Tabs count double, as nobody types one within a cell. @param {string[]} lines */
function separatorOf(lines) {
  const marks = ["\t", ";", ","];
  const counts = marks.map((mark) => lines.filter((line) => line.includes(mark)).length);
  counts[0] *= 2;
  return marks[counts.indexOf(Math.max(...counts))];
}

/** @param {string} line */
const tableCells = (line) => line.replace(/^\s*\||\|\s*$|\*\*/g, "").split("|");

/** @param {string[]} lines @param {string} mark @returns {string[][]} */
function csvCells(lines, mark) {
  const cell = ` *(?:"([^"]*(?:""[^"]*)*)"|([^" ${mark}\n][^${mark}\n]*)?)([${mark}\n])`;
  const text = `${lines.join("\n")}\n`;
  /** @type {string[][]} */
  const rows = [[]];
  let read = 0;
  for (const [whole, inQuotes, plain = "", end] of text.matchAll(new RegExp(cell, "gy"))) {
    rows[rows.length - 1].push(inQuotes?.replaceAll('""', '"') ?? plain);
    if (end === "\n") rows.push([]);
    read += whole.length;
  }
  if (read === text.length) return rows.slice(0, -1);
  // A stray quote must not swallow the lines below it.
  if (lines.length === 1) return [lines[0].split(mark)];
  return lines.flatMap((line) => csvCells([line], mark));
}
