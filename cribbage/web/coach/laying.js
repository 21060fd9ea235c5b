// Why one card is better to lay than another.

import { FOR_LOWBALL } from "crib/coach/lowball";
import { GO_SWING, needOf, ownNeed, pegging, prospectOf } from "crib/coach/prospects";
import { RULES_OF_THUMB, THUMB } from "crib/coach/thumb";
import {
  after,
  deed,
  doing,
  made,
  one,
  onlySoMany,
  pegName,
  the,
  unseenCards,
} from "crib/coach/words";
import { cardValue, rankName, sum } from "crib/engine/cards";
import { LIMIT } from "crib/engine/play";
import { numberWord } from "crib/notation/saying";
import { unseenBy } from "crib/strategy/opponent";

/** @import { Finder, Prospect, Reply } from "crib/coach/prospects" */
/** @import { Reason } from "crib/coach/words" */
/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */

/** What winning or losing the game outweighs, in points. */
const DECISIVE = 20;
/** In cards: so few that it is worth saying "only". */
const FEW = 12;

/** @param {View} view @param {Card} better @param {Card} worse @returns {Reason[]} */
export function reasonsToLay(view, better, worse) {
  const [good, bad] = [prospectOf(view, better), prospectOf(view, worse)];
  const finders = view.rules.lowball ? FOR_LOWBALL : [...FACTS, ...RULES_OF_THUMB];
  const reasons = finders.flatMap((find) => find(good, bad, view) || []);
  if (view.rules.lowball || !bad.pegs || bad.pegs < good.pegs) return reasons;
  const granted = `${the(worse)} ${doing("peg")} ${numberWord(bad.pegs)}`;
  if (bad.pegs > good.pegs) return reasons.map((reason) => ({ ...reason, granted }));
  // What the two cards peg does not tell them apart, but a hint should not pass over it.
  return reasons.map((reason) =>
    reason.fault ? reason : { ...reason, praise: `it ${deed(good.score)}, and ${reason.merit}` },
  );
}

/** @type {Finder} */
const pegsOut = (better, worse, view) =>
  better.pegs >= ownNeed(view) &&
  worse.pegs < ownNeed(view) && {
    weight: 2 * DECISIVE,
    fault: `you {need|needed} only ${numberWord(ownNeed(view))}`,
    merit: `it ${deed(better.score)}, and {wins|won} the game`,
  };

/** @type {Finder} */
const pegsMore = (better, worse) => ({
  weight: better.pegs - worse.pegs,
  fault: `${the(worse.card)} ${doing("peg")} ${worse.pegs ? "only " : ""}${numberWord(worse.pegs)}`,
  merit: `it ${deed(better.score)}`,
  praise: `it ${deed(better.score)}`,
});

/** @type {Finder} */
function holdsThemOff(better, worse, view) {
  if (worse.opponent === null) return false;
  const need = needOf(view, worse.opponent);
  const [few, many] = [pegging(better, need), pegging(worse, need)];
  const danger = `${unseenCards(many.length)} {can|could} peg that ${after(worse, view)}`;
  return (
    few.length < many.length && {
      weight: DECISIVE * (worse.chanceOf(many) - better.chanceOf(few)),
      fault: `they {need|needed} ${numberWord(need)}, and ${danger}`,
      merit: onlySoMany(few.length),
      isSafer: true,
    }
  );
}

/** One reason for each thing that a reply might make. @type {Finder} */
function givesLessOfAKind(better, worse, view) {
  /** @param {Reply} reply */
  const names = (reply) => reply.score.map(pegName);
  /** To make three of a kind is to pair a card too. @param {Reply} reply @param {string} name */
  const makes = (reply, name) =>
    names(reply).includes(name) || reply.score.some(({ kind }) => name === `a ${kind}`);
  return [...new Set(worse.replies.flatMap(names))].flatMap((name) => {
    const [few, many] = [better, worse].map(({ replies }) =>
      replies.filter((reply) => makes(reply, name)),
    );
    if (few.length >= many.length) return [];
    // It is no safer to give a pair in place of a fifteen.
    const weight = Math.min(worse.threat(many) - better.threat(few), saving(better, worse));
    const danger = dangerOf(name, many.length, worse, view);
    return { weight, ...danger, ...safety(few.length, better) };
  });
}

/** @param {string} name of what is made @param {number} n @param {Prospect} prospect @param {View} view */
function dangerOf(name, n, prospect, view) {
  const { card, count } = prospect;
  if (name === "a pair") return { fault: `${unseenCards(n)} ${doing("pair", n)} ${one(card)}` };
  const threat = `${unseenCards(n)} ${doing("make", n)} ${name}`;
  const isByCount = view.pile.length && ["fifteen", "thirty-one"].includes(name);
  if (!isByCount) return { fault: `${threat} ${after(prospect, view)}` };
  const left = `${doing("leave")} ${numberWord(count)}, where ${threat}`;
  return { fault: `${the(card)} ${left}`, sequel: left };
}

/**
 * @param {number} few the cards that can do after the better card what was feared of the worse
 * @param {Prospect} better
 */
function safety(few, better) {
  return { merit: onlySoMany(few), caveat: few ? "" : riskLeft(better), isSafer: true };
}

/**
 * "Nothing can" is not to be heard as "nothing can peg". That a card may be paired goes unsaid.
 * @param {Prospect} prospect
 */
function riskLeft(prospect) {
  const names = prospect.replies.flatMap(({ score }) => score.map(pegName));
  if (names.every((name) => name === "a pair")) return "";
  const most = mostAfter(prospect);
  return `though ${numberWord(pegging(prospect, most).length)} {can|could} peg ${numberWord(most)}`;
}

/** @param {Prospect} prospect */
const mostAfter = ({ replies }) => Math.max(0, ...replies.map((reply) => reply.pegs));

/** @param {Prospect} better @param {Prospect} worse */
const saving = (better, worse) => worse.threat(pegging(worse)) - better.threat(pegging(better));

/** It counts for less than its weight, as naming the danger teaches more. @type {Finder} */
function givesLess(better, worse, view) {
  const [few, many] = [pegging(better).length, pegging(worse).length];
  return (
    few < many && {
      weight: 0.6 * saving(better, worse),
      fault: `${unseenCards(many)} ${doing("peg", many)} ${after(worse, view)}`,
      merit: onlySoMany(few),
      isSafer: true,
    }
  );
}

/** @type {Finder} */
function givesSmaller(better, worse, view) {
  const most = mostAfter(worse);
  const many = pegging(worse, most).length;
  return (
    most > 0 &&
    !pegging(better, most).length && {
      weight: 0.5 * saving(better, worse),
      fault: `${unseenCards(many)} ${doing("peg", many)} ${numberWord(most)} ${after(worse, view)}`,
      ...safety(0, better),
    }
  );
}

/** @type {Finder} */
function readsTheGo(better, worse) {
  const scoring = pegging(better);
  if (!scoring.length || better.chanceOf(scoring)) return false;
  const least = numberWord(better.theirLowest);
  const merit = `their go {shows|showed} no card under ${least}, so they {cannot|could not} peg on it`;
  return { weight: 1.1 * saving(better, worse), merit, isSafer: true };
}

/** The reply that the seat would most like to see, and what it has ready. @type {Finder} */
function hasAnAnswer(better, worse) {
  const [[best], traps] = [trapsOf(better), [better, worse].map(trapsOf)];
  if (!best) return false;
  const [gain, forgone] = traps.map((some) => sum(some.map((trap) => trap.worth)));
  const { card, answer, isAnyTen } = best;
  const lays = `{lay|laid} ${isAnyTen ? "a ten-card" : one(card)}`;
  const reply = !isAnyTen && card[0] === better.card[0] ? "{pair|paired} it" : lays;
  const yours = `your ${answer.card[0] === better.card[0] ? "other " : ""}${rankName(answer.card)}`;
  const merit = `if they ${reply}, ${yours} {makes|would make} ${made(answer.score)}`;
  return { weight: Math.max(gain - forgone, THUMB / 4), merit };
}

/** The replies that the seat can peg on and not lose by, the most valuable first. @param {Prospect} prospect */
function trapsOf({ replies, chanceOf }) {
  const tens = replies.filter((reply) => cardValue(reply.card) === 10);
  const answers = new Set(
    tens.map(({ answers: [answer] }) => `${answer?.card} ${answer?.score.map(pegName)}`),
  );
  /** @param {Reply} reply */
  const isAnyTen = (reply) => answers.size === 1 && tens.includes(reply);
  /** @param {Reply} reply */
  const keyOf = (reply) => (isAnyTen(reply) ? "ten-card" : reply.card[0]);
  return [...new Set(replies.map(keyOf))]
    .flatMap((key) => {
      const alike = replies.filter((reply) => keyOf(reply) === key);
      const [
        {
          card,
          answers: [answer],
          pegs,
        },
      ] = alike;
      if (!answer?.pegs || answer.pegs < pegs || !chanceOf(alike)) return [];
      // A card that pegs is laid by whoever holds it. Any other is one among several.
      const chance = pegs ? chanceOf(alike) : (alike.length / replies.length) * chanceOf(replies);
      return { card, answer, isAnyTen: isAnyTen(alike[0]), worth: chance * answer.pegs };
    })
    .sort((a, b) => b.worth - a.worth);
}

/** @type {Finder} */
function playsForTheGo(better, worse, view) {
  const { stinkhole, points } = view.rules;
  const need = ownNeed(view) - better.pegs;
  if (better.count === LIMIT || (stinkhole && need === 1)) return false;
  const fit = better.replies.length;
  const stuck = worse.chanceOf(worse.replies) - better.chanceOf(better.replies);
  const few =
    fit <= FEW
      ? `${fit ? "only " : ""}${unseenCards(fit)} {can|could} follow`
      : `${unseenCards(unseenBy(view).length - fit)} {are|were} too high`;
  return {
    weight: stuck * (need <= points.go ? DECISIVE : GO_SWING * points.go),
    merit: `at ${numberWord(better.count)}, ${few}, so the go {is|was} likelier to be yours`,
  };
}

const FACTS = [
  pegsOut,
  holdsThemOff,
  pegsMore,
  readsTheGo,
  givesLessOfAKind,
  givesLess,
  givesSmaller,
  hasAnAnswer,
  playsForTheGo,
];
