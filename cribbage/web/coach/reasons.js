// The choices that a seat has, and the sentences that say why one is better than another.

import { reasonsToLay } from "crib/coach/laying";
import { nameThrow, reasonsToThrow } from "crib/coach/throwing";
import { inTense, the } from "crib/coach/words";
import { CribbageError, sorted } from "crib/engine/cards";
import { capital, labels } from "crib/notation/saying";
import { weighCards, weighThrows } from "crib/strategy/weighing";

/** @import { Reason } from "crib/coach/words" */
/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/** @import { WeighedCard, WeighedThrow } from "crib/strategy/weighing" */
/** @typedef {(WeighedCard | WeighedThrow) & {cards: Card[]}} Choice */

/** As much as the table has room for. */
const LONGEST = 130;

/** A hint passes over a rival when the best reason accounts for less than this share of the gap. */
const TELLING = 0.4;

/** @type {Reason} */
const VAGUE = {
  weight: 0,
  merit: "no one thing {decides|decided} it, but that {does|did} better on average",
};

/** Best first. This is the one search. @param {View} view @returns {Choice[]} */
export const choicesIn = (view) =>
  view.starter === null && !view.playable.length
    ? weighThrows(view).map((each) => ({ ...each, cards: each.thrown }))
    : weighCards(view).map((each) => ({ ...each, cards: [each.card] }));

/** @param {Choice[]} choices @param {Card[]} cards */
export function choiceOf(choices, cards) {
  const choice = choices.find((each) => String(sorted(each.cards)) === String(sorted(cards)));
  if (!choice) throw new CribbageError(`${labels(cards)} is not one of the choices.`);
  return choice;
}

/** The weightiest first. @param {View} view @param {Choice} better @param {Choice} worse */
function reasonsFor(view, better, worse) {
  const reasons =
    "kept" in better && "kept" in worse
      ? reasonsToThrow(view, better, worse)
      : reasonsToLay(view, better.cards[0], worse.cards[0]);
  return reasons.filter((reason) => reason.weight > 0).sort((a, b) => b.weight - a.weight);
}

/** @param {View} view @param {Choice} choice */
export const nameChoice = (view, choice) =>
  "kept" in choice ? nameThrow(view, choice.cards) : the(choice.card);

/** "lead the four". @param {View} view @param {Choice} choice */
export function order(view, choice) {
  const toLay = view.pile.length ? "lay" : "lead";
  return `${"kept" in choice ? "throw" : toLay} ${nameChoice(view, choice)}`;
}

/** @param {Reason} reason @param {string} verdict */
function argue({ granted, fault, sequel, merit, caveat }, verdict) {
  const grounds = caveat ? `${merit}, ${caveat}` : merit;
  const advice = merit ? `${verdict}: ${grounds}.` : `${verdict}.`;
  if (!fault) return capital(granted ? `${granted}, but ${advice}` : advice);
  const against = granted ? `${granted}, but ${sequel ?? fault}` : fault;
  return `${capital(against)}. ${capital(advice)}`;
}

/** A reason in full, and then without its caveat. @param {Reason} reason */
const longAndShort = (reason) => [reason, { ...reason, caveat: "" }];

/** @param {Reason} reason */
const grantingNothing = (reason) => longAndShort({ ...reason, granted: "" });

/** @param {Reason} reason @returns {Reason[]} */
const praiseAlone = ({ weight, praise }) => (praise ? [{ weight, merit: praise }] : []);

/** @param {string} text */
export const fits = (text) => text.length <= LONGEST;

/**
 * Why the worse choice is worse: before it is made, afterwards, and without naming the better.
 * @param {View} view @param {Choice} better @param {Choice} worse
 */
export function contrast(view, better, worse) {
  const was = `${nameChoice(view, better)} ${better.cards[1] ? "were" : "was"}`;
  /** @param {Reason} reason */
  const textsOf = (reason) => ({
    words: inTense(argue(reason, order(view, better)), false),
    hindsight: inTense(argue(reason, `${was} ${reason.isSafer ? "safer" : "better"}`), true),
    fault: reason.fault ? `${capital(inTense(reason.fault, false))}.` : "",
  });
  const texts = reasonsFor(view, better, worse)
    .flatMap((reason) => [
      ...longAndShort(reason),
      ...grantingNothing(reason),
      ...praiseAlone(reason),
    ])
    .map(textsOf);
  return texts.find(({ words, hindsight }) => fits(words) && fits(hindsight)) ?? textsOf(VAGUE);
}

/**
 * Why to make a choice, set against the first of its rivals that one fact tells it from.
 * @param {View} view @param {Choice} choice @param {Choice[]} rivals
 */
export function commend(view, choice, rivals) {
  const verdict = order(view, choice);
  /** @param {Reason} reason */
  function textsOf(reason) {
    const granting = reason.granted ? longAndShort(reason) : [];
    const ways = [...granting, ...praiseAlone(reason), ...grantingNothing(reason)];
    return ways.map((way) => inTense(argue(way, verdict), false));
  }
  const weak = [];
  for (const rival of rivals) {
    for (const reason of reasonsFor(view, choice, rival)) {
      const text = textsOf(reason).find(fits);
      if (text && reason.weight >= TELLING * (choice.value - rival.value)) return text;
      weak.push(text);
    }
  }
  return weak.find(Boolean) ?? textsOf(VAGUE)[0];
}
