// Rows as a CSV file in which text stays text. This follows verify/marking/sheet.py.

/** A spreadsheet would take it for a formula, a date or a number to tidy. */
const NOT_SAFE = /^\s*[-=+@]|^[\d.][-\d.,/:eE%]*$/;

/** The mark at its start tells Excel that it is UTF-8. @param {(string | number)[][]} rows */
export const spreadsheet = (rows) =>
  `\uFEFF${rows.map((row) => `${row.map(cellFor).join(",")}\r\n`).join("")}`;

/** @param {string | number} value */
function cellFor(value) {
  if (typeof value === "number") return String(value);
  const text = NOT_SAFE.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}
