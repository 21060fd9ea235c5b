// Why one card is better to lay than another in lowball, where nobody wants to peg.

import { GO_SWING, ownNeed, pegging } from "crib/coach/prospects";
import { THUMB } from "crib/coach/thumb";
import { after, deed, doing, onlySoMany, the, unseenCards } from "crib/coach/words";
import { cardValue, choose, rankOf, sorted } from "crib/engine/cards";
import { numberWord } from "crib/notation/saying";

/** @import { Finder, Prospect } from "crib/coach/prospects" */

/** Ranks this close can be in a run of three. */
const NEAR = 2;

/** @type {Finder} */
function pegsLess(better, worse, view) {
  const harm =
    worse.pegs >= ownNeed(view) ? "which {loses|lost} the game" : "and in lowball points are bad";
  return {
    weight: worse.pegs - better.pegs,
    fault: `${the(worse.card)} ${deed(worse.score)}, ${harm}`,
    merit: `it ${doing("peg")} ${better.pegs ? "only " : ""}${numberWord(better.pegs)}`,
  };
}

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

export const FOR_LOWBALL = [
  pegsLess,
  offersMore,
  ducksTheGo,
  avoidsATrap,
  shedsALowCard,
  spacesOut,
];
