// The coach at the table. The search says which choice is best, and the coach says why.

import {
  choiceOf,
  choicesIn,
  commend,
  contrast,
  fits,
  nameChoice,
  order,
} from "crib/coach/reasons";
import { sureOf } from "crib/coach/throwing";
import { rankOf } from "crib/engine/cards";
import { scorePlay } from "crib/engine/play";
import { pointsOf } from "crib/engine/score";
import { capital } from "crib/notation/saying";

/** @import { Choice } from "crib/coach/reasons" */
/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */

/** In points: choices this close are as good as each other. */
const NEAR_TIE = 0.15;
/**
 * In points: what a choice must cost before the coach objects. A five led is a habit to break.
 * Points taken now are sure, where the case against them rests on a guess at the opponent's hand.
 */
const WORTH_A_WORD = { throw: 1, card: 0.75, fiveLed: 0.25, pointsTaken: 1.5 };

/** For the throw or the card that the seat is to choose. @param {View} view */
export function hint(view) {
  const choices = choicesIn(view);
  return { cards: choices[0].cards, words: recommend(view, choices) };
}

/**
 * Null for a sound choice. Otherwise the better cards, and what to say before and after it is final.
 * @param {View} view @param {Card[]} cards
 */
export function objection(view, cards) {
  const choices = choicesIn(view);
  const [best, chosen] = [choices[0], choiceOf(choices, cards)];
  if (isSound(view, best, chosen)) return null;
  const { words, hindsight } = contrast(view, best, chosen);
  return { cards: best.cards, words, hindsight };
}

/** @param {View} view @param {Choice} best @param {Choice} chosen */
export function isSound(view, best, chosen) {
  const cost = best.value - chosen.value;
  if ("kept" in chosen) return cost < WORTH_A_WORD.throw;
  if (lure(view, chosen) > lure(view, best)) return cost < WORTH_A_WORD.pointsTaken;
  return cost < (isFiveLed(view, chosen) ? WORTH_A_WORD.fiveLed : WORTH_A_WORD.card);
}

/** Why to make the first of these choices. @param {View} view @param {Choice[]} choices best first */
export function recommend(view, choices) {
  const [best] = choices;
  const verdict = capital(order(view, best));
  if (choices.length === 1) return `${verdict}: you have no other choice.`;
  const worse = choices.filter((each) => best.value - each.value >= NEAR_TIE);
  // Whoever sees points on offer wants to know why to pass them by, however little it matters.
  const richer = choices.find((each) => lure(view, each) > lure(view, best));
  if (richer) {
    const words = commend(view, best, [richer]);
    return worse.includes(richer) ? words : ifThereIsRoom(words, "It is close.");
  }
  if (!worse.length) return `${verdict}, though it hardly matters here.`;
  const words = commend(view, best, [...worse.filter((each) => isFiveLed(view, each)), ...worse]);
  /** @param {Choice} choice */
  const ranks = ({ cards }) => String(cards.map(rankOf).sort());
  const equal = choices.find((each) => !worse.includes(each) && ranks(each) !== ranks(best));
  // After "nothing can", it would seem to say the same of the other card.
  if (!equal || / can(\.|, though)/.test(words)) return words;
  return ifThereIsRoom(words, `${capital(nameChoice(view, equal))} would do as well.`);
}

/** @param {string} words @param {string} more */
function ifThereIsRoom(words, more) {
  const fuller = `${words} ${more}`;
  return fits(fuller) ? fuller : words;
}

/** @param {View} view @param {Choice} choice */
const isFiveLed = ({ pile }, choice) =>
  "card" in choice && !pile.length && rankOf(choice.card) === 5;

/** The points that a choice shows at a glance. @param {View} view @param {Choice} choice */
function lure(view, choice) {
  const points =
    "kept" in choice
      ? sureOf(view, choice.kept)
      : pointsOf(scorePlay([...view.pile, choice.card], view.rules));
  return view.rules.lowball ? -points : points;
}
