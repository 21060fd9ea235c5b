// Small helpers for the sentences that we show.

const LONGEST_QUOTE = 40;

/** Somebody else's text, within a message of ours. @param {string} text */
export const quoted = (text) =>
  `'${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}'`;

/** "a", "a and b", or "a, b and c". @param {(string | number)[]} items */
export const listed = (items, and = "and") =>
  [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(String).join(` ${and} `);
