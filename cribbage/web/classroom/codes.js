// A worksheet's code, and the questions that it stands for. This follows classroom/sheets.py.

import { TOPICS } from "crib/data";
import { CribbageError, sample } from "crib/engine/cards";
import { dice } from "crib/strategy/chance";

/** @import { Level } from "crib/classroom/bank" */
/** @typedef {{bank: number, topic: string, level: number, seed: number}} Code */

/** @param {Code} code */
export const writeCode = ({ bank, topic, level, seed }) =>
  `${bank}${TOPICS[topic].letter}${level}-${seed}`;

/**
 * A code in the newest bank that has the topic.
 * @param {string} topic @param {number} level @param {number} seed @returns {Code}
 */
export function newestCode(topic, level, seed) {
  return { bank: Math.max(...TOPICS[topic].banks), topic, level, seed };
}

/** @param {string} text @returns {Code} */
export function parseCode(text) {
  const plain = text.toUpperCase().replace(/[\s\-–—]/g, "");
  const [, bank, letter, level, seed] = plain.match(/^(\d{1,3})([A-Z])([123])(\d{1,6})$/) ?? [];
  const topic = Object.keys(TOPICS).find((name) => TOPICS[name].letter === letter);
  if (!topic)
    throw new CribbageError(
      `'${text.slice(0, 40)}' is not a worksheet code: they look like 1R2-4821.`,
    );
  if (!TOPICS[topic].banks.includes(Number(bank)))
    throw new CribbageError(`This site has no bank ${bank} for the topic ${letter}.`);
  return { bank: Number(bank), topic, level: Number(level), seed: Number(seed) };
}

/** Whether aces and court cards are marked with what they count. @param {Code} code */
export const showsValues = ({ topic, level }) => level === 1 && TOPICS[topic].adds;

/** @param {Level} level @param {number} seed */
export function questionsFor({ slots }, seed) {
  const below = dice(seed);
  const chosen = slots.map((choices) => choices[below(choices.length)]);
  return sample(chosen, chosen.length, below);
}
