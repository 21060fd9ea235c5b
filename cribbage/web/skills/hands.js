// What counting a hand asks of a learner, and what a wrong total shows.

import { pointsOf } from "crib/engine/score";
import { KINDS, scoreHand } from "crib/engine/show";
import { numberWord } from "crib/notation/saying";
import { listed } from "crib/notation/text";
import { distinct, SPOTS } from "crib/skills/skills";
import { trapsIn } from "crib/skills/traps";

/** @import { RuleSet } from "crib/data" */
/** @import { Combination } from "crib/engine/score" */
/** @import { Holding } from "crib/engine/show" */
/** @import { Reading, Subject, Trap } from "crib/skills/skills" */

/** Those that the rules have not turned off. @param {RuleSet} rules */
export const kindsOn = ({ points }) => KINDS.filter((kind) => Reflect.get(points, kind) > 0);

/** @param {Combination} combination @param {Combination[]} score that it is part of */
function spotOf({ kind, cards }, score) {
  const ofItsKind = score.filter((each) => each.kind === kind);
  if (kind === "fifteen") return `fifteen-${Math.min(cards.length, 4)}`;
  if (kind === "run") return ofItsKind.length > 1 ? "double-run" : "run";
  if (kind !== "pair") return kind;
  const ofItsRank = ofItsKind.filter((each) => each.cards[0][0] === cards[0][0]);
  return ofItsRank.length > 1 ? "of-a-kind" : "pair";
}

/** @param {Combination[]} some @param {Combination[]} score that they are part of */
export const spotsOf = (some, score) => distinct(some.map((each) => spotOf(each, score)));

/** Somebody who saw no run at all has not counted a double run once. @param {Combination[]} missed @param {Combination[]} score */
export function slipsOf(missed, score) {
  const sawARun = score.some((each) => each.kind === "run" && !missed.includes(each));
  const spots = spotsOf(missed, score);
  return sawARun ? spots : spots.map((spot) => (spot === "double-run" ? "run" : spot));
}

/**
 * The ways to get a score wrong: by overlooking a combination, or seeing a fifteen twice in a hand.
 * @param {Combination[]} score which is not empty @param {boolean} isAHand
 */
export function miscountsOf(score, isAHand) {
  const overlooked = score.map((missed) => score.filter((each) => each !== missed));
  return isAHand && score[0].kind === "fifteen"
    ? [...overlooked, [score[0], ...score]]
    : overlooked;
}

/** @param {Holding} holding @param {string[]} [kinds] count only these @returns {Subject} */
export function aboutHand(holding, kinds = kindsOn(holding.rules)) {
  const score = scoreHand(holding).filter(({ kind }) => kinds.includes(kind));
  const traps = trapsIn(holding, kinds);
  // A part of a count is a try at the last thing in it, which is the last to be learned.
  const last = KINDS.findLast((kind) => kinds.includes(kind)) ?? "fifteen";
  const skill = kinds.length === KINDS.length ? "hands" : SPOTS[`false-${last}`].skill;
  // Beside a hand's real points, the commoner traps would be mentioned all the time.
  const rare = ["flush", "run"].filter((kind) => !score.some((each) => each.kind === kind));
  const worthAWord = traps.find(({ kind }) => !score.length || rare.includes(kind));
  const runs = score.some(({ kind }) => kind === "run") ? ["run"] : [];
  const total = skill === "hands" ? ["total"] : [];
  return {
    skill,
    spots: distinct([
      ...spotsOf(score, score),
      ...runs,
      ...traps.map(({ spot }) => spot),
      ...total,
    ]),
    aside: worthAWord?.words ?? "",
    read: (given) =>
      given < pointsOf(score)
        ? readShortfall(pointsOf(score) - given, score)
        : readExcess(given - pointsOf(score), score, traps),
  };
}

/** The spots of which some combinations come to just that much. @param {number} gap @param {Combination[]} score @returns {Reading} */
function readShortfall(gap, score) {
  const suspects = spotsOf(score, score).flatMap((spot) => {
    const alike = score.filter((each) => spotOf(each, score) === spot);
    const missed = alike.slice(0, gap / alike[0].points);
    return pointsOf(missed) === gap ? slipsOf(missed, score) : [];
  });
  if (!suspects.length) return { words: `There is more. ${tally(score)}`, suspects: ["total"] };
  const names = suspects.slice(0, 3).map((spot) => SPOTS[spot].name);
  return { words: `There is more. Look again for ${listed(names, ", and for ")}.`, suspects };
}

/** @param {number} gap @param {Combination[]} score @param {Trap[]} traps @returns {Reading} */
function readExcess(gap, score, traps) {
  const fitting = traps.filter(({ points }) => points.includes(gap));
  const words = `That is too many. ${fitting[0]?.words ?? tally(score)}`;
  // Any fifteen may have been counted twice, so a trap of that size is only a suspect.
  const isTwiceOver = score.some(({ points }) => points === gap);
  const others = isTwiceOver || !fitting.length ? ["total"] : [];
  return { words, suspects: [...fitting.map(({ spot }) => spot), ...others] };
}

/** "It has two fifteens and one pair." @param {Combination[]} score */
function tally(score) {
  const parts = distinct(score.map(({ kind }) => kind)).map((kind) => {
    const many = score.filter((each) => each.kind === kind).length;
    return kind === "nobs" ? "his nobs" : `${numberWord(many)} ${kind}${many > 1 ? "s" : ""}`;
  });
  return parts.length ? `It has ${listed(parts)}.` : "Some hands score nothing.";
}
