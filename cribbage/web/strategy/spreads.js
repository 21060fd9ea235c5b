// A spread is the chance of scoring each number of points: item n is the chance of n.

import { sum } from "crib/engine/cards";

/** @typedef {number[]} Spread */

/** @param {number[]} weights item n is how often n is scored @returns {Spread} */
export function spreadOf(weights) {
  const total = sum(weights);
  return Array.from(weights, (weight) => (weight ?? 0) / total);
}

/** Each of these scores, equally likely. @param {number[]} scores */
export function oneOf(scores) {
  const weights = Array(Math.max(...scores) + 1).fill(0);
  for (const score of scores) weights[score] += 1;
  return spreadOf(weights);
}

/** The two scores together. @param {Spread} one @param {Spread} other @returns {Spread} */
export function added(one, other) {
  const total = Array(one.length + other.length - 1).fill(0);
  for (let first = 0; first < one.length; first++) {
    if (!one[first]) continue;
    for (let second = 0; second < other.length; second++) {
      total[first + second] += one[first] * other[second];
    }
  }
  return total;
}

/** Each score times its weight, which for a spread is the average. @param {number[]} weights */
export const totalOf = (weights) => sum(weights.map((weight, points) => weight * points));

/**
 * A spread of much the same shape, leaning high or low so as to have this average.
 * What was impossible stays so: the dealer still pegs at least 1.
 * @param {Spread} spread @param {number} average
 */
export function leaning(spread, average) {
  let leant = spread;
  // Newton's method, by which three steps come within a tenth or so.
  for (let step = 0; step < 3; step++) {
    const now = totalOf(leant);
    const variance = sum(leant.map((chance, points) => chance * (points - now) ** 2));
    const lean = (average - now) / variance;
    leant = spreadOf(leant.map((chance, points) => chance * Math.exp(lean * points)));
  }
  return leant;
}
