// What there is to learn. Each skill is made of spots: the things that a learner may miss.

/**
 * @typedef {object} Skill
 * @property {string} title
 * @property {string} lesson the one that teaches it
 * @property {string} [drill] the one that exercises it
 */
/** In the order of the course. @type {Record<string, Skill>} */
export const SKILLS = {
  adding: { title: "Adding to 31", lesson: "cards" },
  fifteens: { title: "Fifteens", lesson: "fifteens" },
  pairs: { title: "Pairs", lesson: "pairs" },
  runs: { title: "Runs", lesson: "runs" },
  suits: { title: "Flush and nobs", lesson: "flush-and-nobs" },
  hands: { title: "Whole hands", lesson: "hands", drill: "totals" },
  checking: { title: "Checking a count", lesson: "hands", drill: "checking" },
  throwing: { title: "Choosing the throw", lesson: "crib", drill: "throws" },
  calling: { title: "Calling the play", lesson: "go", drill: "pegs" },
  laying: { title: "Choosing the card", lesson: "lead", drill: "cards" },
  rules: { title: "Rules and manners", lesson: "winning" },
};

/**
 * Saved tries name these by their keys, so a key is permanent.
 * @type {Record<string, [skill: string, name: string, habit: string]>}
 */
const LISTED = {
  sum: ["adding", "adding up", "adding the cards up wrongly"],
  fit: ["adding", "what fits under 31", "misjudging what fits under 31"],
  "fifteen-2": ["fifteens", "fifteens of two cards", "missing fifteens of two cards"],
  "fifteen-3": ["fifteens", "fifteens of three cards", "missing fifteens of three cards"],
  "fifteen-4": ["fifteens", "fifteens of four or five cards", "missing the long fifteens"],
  "false-fifteen": ["fifteens", "sums close to fifteen", "counting fifteens that are not there"],
  pair: ["pairs", "pairs", "missing pairs"],
  "of-a-kind": ["pairs", "three or four of a kind", "miscounting three or four of a kind"],
  "false-pair": ["pairs", "ten-cards that do not pair", "counting pairs that are not there"],
  run: ["runs", "runs", "missing runs"],
  "double-run": ["runs", "double runs", "counting a double run once"],
  "false-run": ["runs", "where a run ends", "counting runs that are not there"],
  flush: ["suits", "flushes", "missing flushes"],
  nobs: ["suits", "his nobs", "missing his nobs"],
  "false-flush": ["suits", "flushes that fall short", "counting flushes that are not there"],
  "false-nobs": ["suits", "jacks that are not nobs", "taking the wrong jack for his nobs"],
  total: ["hands", "whole hands", "losing track of a hand's total"],
  "own-crib": ["throwing", "throws to your crib", "giving up points with the throw to your crib"],
  "their-crib": ["throwing", "throws to their crib", "giving points to the other player's crib"],
  "peg-count": ["calling", "fifteen and 31 in the play", "missing fifteen or 31 in the play"],
  "peg-pair": ["calling", "pairs in the play", "missing pairs in the play"],
  "peg-run": ["calling", "runs in the play", "missing runs in the play"],
  "peg-go": ["calling", "the point for the go", "getting the point for the go wrong"],
  "broken-pair": ["calling", "broken pairs", "pegging pairs that are broken"],
  "broken-run": ["calling", "broken runs", "pegging runs that are broken"],
  lead: ["laying", "leads", "giving up points with your lead"],
  reply: ["laying", "replies", "giving up points with your reply"],
};

/** `habit` follows "You keep". */
export const SPOTS = Object.fromEntries(
  Object.entries(LISTED).map(([spot, [skill, name, habit]]) => [spot, { skill, name, habit }]),
);

/**
 * What a question is about, and how to read a wrong answer to it.
 * @typedef {object} Subject
 * @property {string} skill
 * @property {string[]} spots those that a right answer has got past
 * @property {string} aside why the cards are worth less than they look, or ""
 * @property {(given: number) => Reading} read
 */
/** @typedef {{words: string, suspects: string[]}} Reading Any of those spots would explain it. */
/** @typedef {{spot: string, points: number[], words: string}} Trap It seems worth those points. */

/** @template T @param {T[]} items */
export const distinct = (items) => [...new Set(items)];
