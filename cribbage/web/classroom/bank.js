// The banks of questions, which Python writes as one plain script for each topic.

import { BANK_FILES } from "crib/data";
import { CribbageError } from "crib/engine/cards";

/** @import { Card } from "crib/engine/cards" */
/** @import { Line } from "crib/ui/cards" */
/**
 * `slips` has the wrong answers that likely mistakes give, by their places in SLIPS.
 * @typedef {{groups: [string, Card[]][], answer: number | string, working: Line[], prompt: string,
 *   task: Record<string, any>, slips?: Record<string, number>}} Question
 */
/** @typedef {{instruction: string, example: Question, slots: Question[][]}} Level */

/** @type {Map<string, Promise<Level[]>>} */
const loading = new Map();

/**
 * A script tag is the one way to load data that also works from a folder.
 * @param {{bank: number, topic: string}} code
 */
export function levelsOf({ bank, topic }) {
  const name = BANK_FILES[`cribbage-bank-${bank}-${topic}.js`];
  const levels =
    loading.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `${document.documentElement.dataset.content_root}_static/${name}`;
      script.onload = () => resolve(Reflect.get(globalThis, `cribbageBank_${bank}_${topic}`));
      script.onerror = () => {
        loading.delete(name);
        reject(
          new CribbageError("The questions did not load. Check your connection, and try again."),
        );
      };
      document.head.append(script);
    });
  loading.set(name, levels);
  return levels;
}
