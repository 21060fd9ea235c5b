// Judges the cards that a learner picks out of a hand, and says why a wrong pick is wrong.

import { cardValue, countOf, isJack, rankOf, suitOf, without } from "crib/engine/cards";
import { isRun } from "crib/engine/play";
import { combinationName } from "crib/notation/saying";
import { ACE_IS_LOW, cribFlushNeeds, turnsTheCorner } from "crib/skills/traps";

/** @import { Card } from "crib/engine/cards" */
/** @import { Holding } from "crib/engine/show" */
/** @import { Combination } from "crib/engine/score" */

/** @param {Card[]} some @param {Card[]} others */
const same = (some, others) => some.length === others.length && !without(some, others).length;

/**
 * @typedef {object} Claim
 * @property {Card[]} picked
 * @property {Card} starter
 * @property {Combination[]} all everything that is being looked for
 * @property {boolean} doubleRuns whether several runs may be claimed at once
 */

/**
 * Which of the `open` combinations a pick claims: one, or the pairs in three or four of a kind, or
 * what is left of a double run.
 * @param {Claim} claim @param {Combination[]} open
 */
export function claimed({ picked, starter, all, doubleRuns }, open) {
  /** His nobs may be shown with the starter that makes it. @param {Combination} each */
  const isPicked = ({ kind, cards }) =>
    same(cards, picked) || (kind === "nobs" && same([...cards, starter], picked));
  const exact = open.find(isPicked);
  if (exact) return [exact];
  const [pairs, runs] = [within(picked, open, "pair"), within(picked, open, "run")];
  if (new Set(picked.map(rankOf)).size === 1) return pairs;
  const isAllowed = doubleRuns || !runs.length;
  return isAllowed && isMadeOfRuns(picked, all) ? [...pairs, ...runs] : [];
}

/** Whether the pick is on its way to something, and so should stay. @param {Card[]} picked @param {Combination[]} open */
export const needsMore = (picked, open) =>
  picked.length === 1 ||
  open.some(({ kind, cards }) => ["run", "flush"].includes(kind) && !without(picked, cards).length);

/** @param {Card[]} picked @param {Combination[]} combinations @param {string} kind */
const within = (picked, combinations, kind) =>
  combinations.filter((each) => each.kind === kind && !without(each.cards, picked).length);

/** @param {Card[]} picked @param {Combination[]} all */
const isMadeOfRuns = (picked, all) =>
  same([...new Set(within(picked, all, "run").flatMap((run) => run.cards))], picked);

/**
 * @param {Claim} claim @param {Holding} show
 * @param {Combination[]} all everything that the hand scores
 * @param {Combination[]} found what has been claimed so far
 * @param {string[]} kinds what is being looked for
 */
export function whyNot(claim, show, all, found, kinds) {
  const { picked } = claim;
  const whole = claimed({ ...claim, doubleRuns: true }, claim.all);
  if (whole.length && whole.every((each) => found.includes(each))) {
    return "You have already counted those.";
  }
  const other = all.find((each) => same(each.cards, picked));
  if (other)
    return `Yes, that scores (${combinationName(other)}), but it is not what we are counting here.`;
  if (picked.length === 1) {
    return kinds.includes("nobs")
      ? whyNotNobs(picked[0], show)
      : "One card scores nothing alone. Pick some more.";
  }
  /** @type {Record<string, string>} */
  const nearMiss = {
    pair: whyNotPair(picked),
    run: whyNotRun(picked, all),
    flush: whyNotFlush(picked, show),
  };
  const reason = kinds.map((kind) => nearMiss[kind]).find(Boolean);
  const makes = kinds.includes("fifteen") && `Those make ${countOf(picked)}.`;
  return (
    [makes, reason].filter(Boolean).join(" ") ||
    kinds
      .map((kind) => NEEDS[kind])
      .join(" ")
      .trim()
  );
}

/**
 * The slip behind a claim that was refused. There is none if it was only made the wrong way.
 * @param {Claim} claim @param {Combination[]} all everything that the hand scores
 * @param {string[]} kinds what is being looked for
 */
export function slipsIn(claim, all, kinds) {
  const { picked } = claim;
  if (claimed({ ...claim, all, doubleRuns: true }, all).length) return [];
  if (picked.length === 1) return isJack(picked[0]) && kinds.includes("nobs") ? ["false-nobs"] : [];
  const cutShort = claim.all.find(
    ({ kind, cards }) => kind !== "fifteen" && picked.length > 2 && !without(picked, cards).length,
  );
  if (cutShort) return [cutShort.kind];
  /** @type {Record<string, boolean>} */
  const seems = {
    pair: Boolean(whyNotPair(picked)),
    run: turnsTheCorner(picked) || isRun(picked),
    flush: picked.length > 2 && new Set(picked.map(suitOf)).size === 1,
  };
  return [`false-${kinds.find((kind) => seems[kind]) ?? kinds[0]}`];
}

/** @type {Record<string, string>} */
const NEEDS = {
  pair: "A pair is two cards of the same rank.",
  run: "A run is three ranks or more that follow one another, with no gap.",
  flush: "A flush is the whole hand in one suit.",
};

/** @param {Card} card @param {Holding} show */
function whyNotNobs(card, { starter, rules }) {
  if (!isJack(card)) return "One card scores nothing alone, unless it is his nobs. Pick some more.";
  if (card === starter)
    return "A turned jack is his heels, pegged at the time. It is nobody's nobs.";
  return `His nobs must be the same suit as the ${rules.starter_word}.`;
}

/** @param {Card[]} picked @param {Combination[]} all */
function whyNotRun(picked, all) {
  if (isRun(picked)) {
    if (picked.length > 2) return "That run is inside a longer one. Count it at its full length.";
    return "A run needs three cards or more.";
  }
  if (isMadeOfRuns(picked, all)) {
    return "Those hold more than one run. Claim them one at a time.";
  }
  return turnsTheCorner(picked) ? ACE_IS_LOW : "";
}

/** @param {Card[]} picked @param {Holding} show */
function whyNotFlush(picked, show) {
  const { hand, starter, rules } = show;
  if (picked.length < 3 || new Set(picked.map(suitOf)).size > 1) return "";
  if (!same(picked, hand)) return "A flush needs every card of the hand.";
  if (suitOf(starter) === suitOf(hand[0]))
    return `The ${rules.starter_word} is that suit too: pick it as well.`;
  return cribFlushNeeds(show);
}

/** @param {Card[]} picked */
function whyNotPair(picked) {
  const tens = picked.length === 2 && picked.every((card) => cardValue(card) === 10);
  return tens ? "Both count ten, but a pair needs the same rank." : "";
}
