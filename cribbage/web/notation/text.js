// Small helpers for the sentences that we show.

const LONGEST_QUOTE = 40;

/** Somebody else's text, within a message of ours. @param {string} text */
export const quoted = (text) =>
  `'${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}'`;

/** "a", "a and b", or "a, b and c". @param {(string | number)[]} items */
export const listed = (items, beforeLast = " and ") =>
  [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(String).join(beforeLast);

/** Partners are "Ann and Cy". @param {{partners: boolean}} rules @param {string[]} names one for each seat */
export const sideNames = ({ partners }, names, and = " and ") =>
  partners ? [names[0] + and + names[2], names[1] + and + names[3]] : names;

/** "1 pupil", or "28 pupils". @param {number} number @param {string} noun */
export const many = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** "1:05". @param {number} seconds */
export const clockTime = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
