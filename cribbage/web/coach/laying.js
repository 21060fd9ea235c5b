// Why one card is better to lay than another.

import { prospectOf } from "crib/coach/prospects";
import {
  deed,
  doing,
  made,
  named,
  one,
  onlySoMany,
  pegName,
  plural,
  the,
  unseenCards,
} from "crib/coach/words";
import { cardValue, choose, HIGHEST_VALUE, rankName, rankOf, sorted, sum } from "crib/engine/cards";
import { LIMIT } from "crib/engine/play";
import { sideOf } from "crib/engine/rules";
import { numberWord } from "crib/notation/saying";
import { unseenBy } from "crib/strategy/opponent";

/** @import { Prospect, Reply } from "crib/coach/prospects" */
/** @import { Reason } from "crib/coach/words" */
/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/** @typedef {(better: Prospect, worse: Prospect, view: View) => Reason | Reason[] | false} Finder */

/** What winning or losing the game outweighs, in points. */
const DECISIVE = 20;
/** What a rule of thumb is taken to be worth, so that any real count of cards comes before it. */
const THUMB = 0.12;
/** A go that one side takes is often one that the other would have had. */
const GO_SWING = 1.5;
const HIGHEST_LOW_CARD = 4;
const FEW = 12;
/** Ranks this close can be in a run of three. */
const NEAR = 2;

/** @param {View} view @param {Card} better @param {Card} worse @returns {Reason[]} */
export function reasonsToLay(view, better, worse) {
  const [good, bad] = [prospectOf(view, better), prospectOf(view, worse)];
  const finders = view.rules.lowball ? FOR_LOWBALL : FOR_POINTS;
  const reasons = finders.flatMap((find) => find(good, bad, view) || []);
  if (view.rules.lowball || !bad.pegs || bad.pegs < good.pegs) return reasons;
  const granted = `${the(worse)} ${doing("peg")} ${numberWord(bad.pegs)}`;
  if (bad.pegs > good.pegs) return reasons.map((reason) => ({ ...reason, granted }));
  // What the two cards peg does not tell them apart, but a hint should not pass over it.
  return reasons.map((reason) =>
    reason.fault ? reason : { ...reason, praise: `it ${deed(good.score)}, and ${reason.merit}` },
  );
}

/** @param {View} view @param {number} side */
const needOf = ({ rules, scores }, side) => rules.target - scores[side];
/** @param {View} view */
const ownNeed = (view) => needOf(view, sideOf(view.rules, view.seat));
/** @param {Prospect} prospect @param {number} [least] */
const pegging = ({ replies }, least = 1) => replies.filter((reply) => reply.pegs >= least);
/** @param {Prospect} prospect @param {View} view */
const after = ({ card }, { pile }) => `${pile.length ? "after" : "on"} ${one(card)}`;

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
    return { weight, ...danger, merit: onlySoMany(few.length), isSafer: true };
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
  const most = Math.max(0, ...worse.replies.map((reply) => reply.pegs));
  const many = pegging(worse, most).length;
  return (
    most > 0 &&
    !pegging(better, most).length && {
      weight: 0.5 * saving(better, worse),
      fault: `${unseenCards(many)} ${doing("peg", many)} ${numberWord(most)} ${after(worse, view)}`,
      merit: onlySoMany(0),
      isSafer: true,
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

/** @type {Finder} */
function keepsALowCard({ card, count, left }, worse, { rules }) {
  const value = cardValue(worse.card);
  const mayBeTight = left.length > 1 || count + HIGHEST_VALUE + value > LIMIT;
  if (value >= cardValue(card) || !mayBeTight || !(rules.points.go + rules.points.thirty_one)) {
    return false;
  }
  if (value > HIGHEST_LOW_CARD) {
    return {
      weight: THUMB / 3,
      merit: `${the(worse.card)} {is|was} the easier card to fit in later`,
    };
  }
  const merit = `it {saves|saved} your ${rankName(worse.card)} for the end of a count, where low cards peg`;
  return { weight: THUMB, merit };
}

/** @type {Finder} */
function keepsNeighbours(better, worse, { rules }) {
  /** @param {Prospect} prospect */
  const neighbours = ({ left }) =>
    choose(sorted(left), 2).find(([low, high]) => rankOf(high) - rankOf(low) === 1);
  const kept = rules.points.run && !neighbours(worse) && neighbours(better);
  if (!kept) return false;
  return { weight: THUMB / 2, merit: `it ${doing("keep")} ${named(kept)} together, for a run` };
}

/** @type {Finder} */
function keepsAPair(better, worse, { rules }) {
  const twins = better.left.filter((card) => rankOf(card) === rankOf(worse.card));
  const merit = `it ${doing("keep")} your ${plural(worse.card)} together, to lay one on the other`;
  const splitsAnother = better.left.some((card) => rankOf(card) === rankOf(better.card));
  return (
    twins.length === 2 && !splitsAnother && rules.points.pair > 0 && { weight: THUMB * 1.5, merit }
  );
}

/** @type {Finder} */
const shedsAFive = (better, _, { rules, pile }) =>
  rankOf(better.card) === 5 &&
  pile.length > 0 &&
  rules.points.fifteen > 0 &&
  !rules.single_count && {
    weight: THUMB / 2,
    merit: "kept back, it {may have|might have had} to be led, and a five is the worst lead",
  };

/** @type {Finder} */
function keepsAPeggingCard(better, worse, view) {
  if (better.opponent === null || view.rules.single_count) return false;
  const [kept, spent] = [worse.card, better.card].map((card) => leadsPeggedOn(view, card));
  return (
    kept > spent && {
      weight: (THUMB * (kept - spent)) / 8,
      merit: `it {saves|saved} your ${rankName(worse.card)}, which {can|could} peg on a lead of ${unseenCards(kept)}`,
    }
  );
}

/** How many of the unseen cards this one would peg on, if they were led. @param {View} view @param {Card} card */
const leadsPeggedOn = (view, card) => pegging(prospectOf({ ...view, pile: [] }, card)).length;

const FOR_POINTS = [
  ...[pegsOut, holdsThemOff, pegsMore, readsTheGo],
  ...[givesLessOfAKind, givesLess, givesSmaller, hasAnAnswer, playsForTheGo],
  ...[keepsAPair, keepsNeighbours, keepsALowCard, shedsAFive, keepsAPeggingCard],
];

/** @type {Finder} */
const pegsLess = (better, worse, view) => ({
  weight: worse.pegs - better.pegs,
  fault: `${the(worse.card)} ${deed(worse.score)}, ${worse.pegs >= ownNeed(view) ? "which {loses|lost} the game" : "and in lowball points are bad"}`,
  merit: `it ${doing("peg")} ${better.pegs ? "only " : ""}${numberWord(better.pegs)}`,
});

/** @type {Finder} */
function offersMore(better, worse) {
  const many = pegging(better).length;
  /** The chance that they hold nothing else that fits, roughly. @param {Prospect} prospect */
  const forced = (prospect) =>
    prospect.threat(pegging(prospect)) *
    (1 - prospect.chanceOf(prospect.replies.filter((reply) => !reply.pegs)));
  return (
    many > pegging(worse).length && {
      weight: Math.max(forced(better) - forced(worse), THUMB / 2),
      merit: `${unseenCards(many)} ${doing("peg", many)} after it, and in lowball you want them to`,
    }
  );
}

/** @type {Finder} */
const ducksTheGo = (better, worse, { rules }) =>
  better.replies.length > worse.replies.length && {
    weight:
      GO_SWING *
      (better.chanceOf(better.replies) - worse.chanceOf(worse.replies)) *
      rules.points.go,
    merit: `${unseenCards(better.replies.length)} {can|could} follow it, so the go {is|was} less likely to be yours`,
  };

/** @type {Finder} */
const shedsALowCard = (better, worse) =>
  cardValue(better.card) < cardValue(worse.card) && {
    weight: THUMB,
    merit: "in lowball, a lower card kept back may be forced on you at the end of a count",
  };

/** @type {Finder} */
function avoidsATrap(better, worse, view) {
  const [few, many] = [better, worse].map(({ replies }) =>
    replies.filter(({ answers }) => answers.at(-1)?.pegs),
  );
  const danger = `${unseenCards(many.length)} {can|could} force you to peg ${after(worse, view)}`;
  return (
    few.length < many.length && {
      weight: worse.chanceOf(many) - better.chanceOf(few),
      fault: danger,
      merit: onlySoMany(few.length),
      isSafer: true,
    }
  );
}

/** @type {Finder} */
function spacesOut(better, worse, { rules }) {
  /** @param {Prospect} prospect */
  const couples = ({ left }) =>
    choose(sorted(left), 2).filter(([low, high]) => rankOf(high) - rankOf(low) <= NEAR);
  const isFewer = couples(better).length < couples(worse).length;
  const merit = "the other cards {are|were} further apart, with less risk of a pair or a run";
  return isFewer && rules.points.pair > 0 && rules.points.run > 0 && { weight: THUMB / 2, merit };
}

const FOR_LOWBALL = [
  pegsLess,
  offersMore,
  ducksTheGo,

  avoidsATrap,
  shedsALowCard,
  spacesOut,
];
