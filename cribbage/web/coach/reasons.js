// The choices that a seat has, and the sentences that say why one is better than another.

import { reasonsToLay } from "crib/coach/laying";
import { nameThrow, reasonsToThrow, sureOf } from "crib/coach/throwing";
import { inTense, points, the } from "crib/coach/words";
import { CribbageError, sorted } from "crib/engine/cards";
import { capital, labels } from "crib/notation/saying";
import { weighCards, weighThrows } from "crib/strategy/weighing";

/** @import { Reason } from "crib/coach/words" */
/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/** @import { WeighedCard, WeighedThrow } from "crib/strategy/weighing" */
/** @typedef {(WeighedCard | WeighedThrow) & {cards: Card[]}} Choice */

/** As much as the table has room for. */
export const LONGEST = 130;

/** @type {Reason} */
const VAGUE = {
  weight: 0,
  merit: "it {does|did} better over all the ways that the cards may fall",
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

/** "Lead the four". @param {View} view @param {Choice} choice */
export function order(view, choice) {
  const toLay = view.pile.length ? "Lay" : "Lead";
  return `${"kept" in choice ? "Throw" : toLay} ${nameChoice(view, choice)}`;
}

/** @param {Reason} reason @param {string} verdict */
function argue({ granted, fault, sequel, merit }, verdict) {
  const against = granted && fault ? `${granted}, but ${sequel ?? fault}` : fault;
  return `${against ? `${capital(against)}. ` : ""}${verdict}${merit ? `: ${merit}` : ""}.`;
}

/** Each reason in full, and then without what it grants. @param {Reason[]} reasons */
const longAndShort = (reasons) =>
  [...reasons, VAGUE].flatMap((reason) => [reason, { ...reason, granted: "" }]);

/**
 * Why the worse choice is worse: before it is made, afterwards, and without naming the better.
 * @param {View} view @param {Choice} better @param {Choice} worse
 */
export function contrast(view, better, worse) {
  const name = capital(nameChoice(view, better));
  const was = better.cards.length > 1 ? "were" : "was";
  const texts = longAndShort(reasonsFor(view, better, worse)).map((reason) => ({
    words: inTense(argue(reason, order(view, better)), false),
    hindsight: inTense(
      argue(reason, `${name} ${was} ${reason.isSafer ? "safer" : "better"}`),
      true,
    ),
    fault: reason.fault ? `${capital(inTense(reason.fault, false))}.` : "",
  }));
  const fitting = texts.find(
    (each) => each.words.length <= LONGEST && each.hindsight.length <= LONGEST,
  );
  return fitting ?? texts[texts.length - 1];
}

/**
 * Why to make a choice, set against the first of its rivals that there is something to say about.
 * @param {View} view @param {Choice} choice @param {Choice[]} rivals
 */
export function commend(view, choice, rivals) {
  const verdict = order(view, choice);
  const sure = "kept" in choice ? sureOf(view, choice.kept) : 0;
  const kept =
    "kept" in choice && (sure || view.rules.lowball) ? `you keep ${points(sure)} in hand` : "";

  /** @param {Reason} reason */
  function ways(reason) {
    const praise = reason.praise ?? (reason.fault ? null : reason.merit);
    if (praise === null)
      return [argue(reason, verdict), argue({ ...reason, granted: "" }, verdict)];
    const clauses = [[kept, praise].filter(Boolean).join(", and "), praise];
    return clauses.filter(Boolean).map((clause) => `${verdict}: ${clause}.`);
  }

  /** @param {Reason[]} reasons */
  const firstToFit = (reasons) =>
    reasons
      .flatMap(ways)
      .map((text) => inTense(text, false))
      .find((text) => text.length <= LONGEST);

  for (const rival of rivals) {
    const text = firstToFit(reasonsFor(view, choice, rival));
    if (text) return text;
  }
  return firstToFit([VAGUE]) ?? `${verdict}.`;
}
