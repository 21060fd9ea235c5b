// People ask about the cards in front of them. "7 8 8 9" is a question about double runs.

const RANKS = ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];
const [ACE, TWO, FIVE, TEN, JACK, QUEEN, KING] = [1, 2, 5, 10, 11, 12, 13];
const SETS = ["pair", "three of a kind", "four of a kind"];
const HOW_MANY = [/^(2|two)$/, /^(3|three)$/, /^(4|four)$/];
const SEVERAL =
  /^([2-9]|10|ace|two|three|four|five|sixe|seven|eight|nine|ten|jack|queen|king|j|q|k)s$/;
// These may come between the cards of a row, as in "I led a 6 and my opponent laid a 4".
const BETWEEN = ["lay", "lead", "opponent", "suit"];

/** The words, with "three eights" as "three of a kind, eights". @param {string[]} words */
export const withSetsNamed = (words) =>
  words.flatMap((word, place) => {
    if (!SEVERAL.test(words[place + 1] ?? "")) return word;
    return SETS[HOW_MANY.findIndex((number) => number.test(word))]?.split(" ") ?? word;
  });

/**
 * The terms, with each row of ranks replaced by what players call it, if it has a name.
 * @param {string[]} terms @param {(name: string) => string[]} read
 */
export function withRowsNamed(terms, read) {
  const named = [];
  for (let start = 0; start < terms.length; ) {
    let end = start;
    while (RANKS.includes(terms[end]) || BETWEEN.includes(terms[end])) end++;
    const row = terms.slice(start, Math.max(end, start + 1));
    const others = row.filter((term) => BETWEEN.includes(term));
    const ranks = row.map((term) => RANKS.indexOf(term) + 1).filter(Boolean);
    const name = ranks.length > 2 ? nameOf(ranks) : others.includes("lay") && nameOfTwo(ranks);
    named.push(...(name ? [...others, ...read(name)] : row));
    start += row.length;
  }
  return named;
}

/** Two numbers are taken for cards only when they are laid. @param {number[]} ranks */
function nameOfTwo([first, second]) {
  if (Math.min(first, TEN) + Math.min(second, TEN) === 15) return "fifteen";
  return second && first === second ? "pair" : "";
}

/** @param {number[]} ranks in the order typed */
function nameOf(ranks) {
  const held = new Set(ranks);
  const fives = ranks.filter((rank) => rank === FIVE).length;
  if (held.has(KING) && held.has(ACE) && (held.has(QUEEN) || held.has(TWO))) return "ace high run";
  if (held.has(JACK) && fives >= 3) return "perfect hand";
  if (held.size === 1) return SETS[ranks.length - 2];
  const inRun = (/** @type {number} */ rank) =>
    [rank - 2, rank - 1, rank].some((low) => [0, 1, 2].every((step) => held.has(low + step)));
  const run = ranks.filter(inRun);
  if (run.length === 0) return "";
  if (new Set(run).size < run.length) return "double run";
  if (ranks.length === 4 && !ranks.slice(1, -1).every(inRun)) return "run with a card between";
  if (run.includes(ACE)) return "ace low run";
  const isInOrder = run.slice(1).every((rank, place) => Math.abs(rank - run[place]) === 1);
  return isInOrder ? "run" : "run in any order";
}
