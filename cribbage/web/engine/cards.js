// A card is its two-character code, such as "TC".

/** @typedef {string} Card */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const PACK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));
export const HIGHEST_VALUE = 10;

const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

/** Input that cannot be used. Its message is a sentence that a player can be shown. */
export class CribbageError extends Error {}

/** @param {unknown} condition @param {string} message @returns {asserts condition} */
export function insist(condition, message) {
  if (!condition) throw new CribbageError(message);
}

/** What `read` gives, or else its refusal. @template T @param {() => T} read @returns {T | CribbageError} */
export function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof CribbageError) return error;
    throw error;
  }
}

/** Null, if the input is refused. @template T @param {() => T} read */
export function unlessRefused(read) {
  const found = attempt(read);
  return found instanceof CribbageError ? null : found;
}

/** @param {Card} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;
/** @param {Card} card */
export const suitOf = (card) => card[1];
/** @param {Card} card */
export const cardValue = (card) => Math.min(rankOf(card), HIGHEST_VALUE);
/** @param {Card} card */
export const isJack = (card) => card[0] === "J";
/** @param {Card} card */
export const rankName = (card) => RANK_NAMES[rankOf(card) - 1];
/** @param {Card} card */
export const nameOf = (card) => `${rankName(card)} of ${SUIT_NAMES[SUITS.indexOf(card[1])]}`;
/** @param {Card} card or a rank alone */
export const labelOf = (card) =>
  card[0].replace("T", "10") + ("♣♦♥♠"[SUITS.indexOf(card[1])] ?? "");

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
/** @param {Card[]} cards */
export const countOf = (cards) => sum(cards.map(cardValue));
/** @template T @param {T[]} items @param {T[]} gone */
export const without = (items, gone) => items.filter((item) => !gone.includes(item));
/** With the card added, or else taken out. @param {Card[]} cards @param {Card} card */
export const toggled = (cards, card) =>
  cards.includes(card) ? without(cards, [card]) : [...cards, card];
/** @param {Card[]} cards */
export const sorted = (cards) => [...cards].sort((a, b) => PACK.indexOf(a) - PACK.indexOf(b));

/** A copy with one item changed. @template T @param {T[]} items @param {number} place @param {T} item */
export const replaced = (items, place, item) => items.map((old, at) => (at === place ? item : old));

/** @param {Card[]} cards */
export function checkDistinct(cards) {
  const twice = cards.find((card, place) => cards.indexOf(card) < place);
  if (twice)
    throw new CribbageError(`The ${nameOf(twice)} is given twice, and a pack has only one.`);
}

/**
 * Every way to choose `size` of the items, in their order.
 * @template T @param {T[]} items @param {number} size @returns {T[][]}
 */
export function choose(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, place) =>
    choose(items.slice(place + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/**
 * @template T @param {T[]} items @param {number} size
 * @param {(limit: number) => number} below gives a random whole number under its limit
 */
export function sample(items, size, below) {
  const left = [...items];
  return Array.from({ length: size }, () => left.splice(below(left.length), 1)[0]);
}
