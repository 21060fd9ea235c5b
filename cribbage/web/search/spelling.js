// Takes a word that the site does not use for the likeliest one that it does.

const SHORTEST = 4;
// A word as long as this may have two slips in it.
const LONG = 7;
const FAMILIAR = 1;

/**
 * The commonest of the nearest words, or the word itself if none is near.
 * @param {string} word @param {Map<string, number>} uses how often each word is used
 */
export function corrected(word, uses) {
  if (word.length < SHORTEST || /\d/.test(word)) return word;
  const allowed = word.length < LONG ? 1 : 2;
  // People seldom get the first letter wrong, and a rare word is seldom the one that they meant.
  const near = [...uses]
    .filter(([known, times]) => known[0] === word[0] && times >= FAMILIAR)
    .map(([known]) => known)
    .filter((known) => Math.abs(known.length - word.length) <= allowed);
  for (let slips = 1; slips <= allowed; slips++) {
    const found = near.filter((known) => slipsBetween(word, known) === slips);
    if (found.length > 0) return commonest(found, uses);
  }
  return word;
}

/** The commonest word that begins so, if any. @param {string} start @param {Map<string, number>} uses */
export function completed(start, uses) {
  const found = [...uses.keys()].filter((known) => known.startsWith(start));
  return found.length > 0 && !/\d/.test(start) ? commonest(found, uses) : undefined;
}

/** @param {string[]} words @param {Map<string, number>} uses */
const commonest = (words, uses) =>
  words.reduce((best, word) => ((uses.get(word) ?? 0) > (uses.get(best) ?? 0) ? word : best));

/** Letters added, dropped, changed, or swapped with a neighbour. @param {string} a @param {string} b */
function slipsBetween(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? rows[i - 2][j - 2] + 1 : changed;
      rows[i][j] = Math.min(changed, swapped, rows[i - 1][j] + 1, rows[i][j - 1] + 1);
    }
  }
  return rows[a.length][b.length];
}
