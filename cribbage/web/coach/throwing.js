// Why one throw is better than another.

import { HIGHEST_LOW_CARD } from "crib/coach/thumb";
import { doing, named, onlySoMany, points, unseenCards } from "crib/coach/words";
import {
  cardValue,
  choose,
  isJack,
  PACK,
  rankOf,
  sorted,
  suitOf,
  sum,
  without,
} from "crib/engine/cards";
import { sideOf } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { scoreRanks, scoreSuits } from "crib/engine/show";
import { numberWord } from "crib/notation/saying";
import { rankPoints, ranksOf } from "crib/strategy/ranks";

/** @import { Reason } from "crib/coach/words" */
/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/** @import { WeighedThrow } from "crib/strategy/weighing" */
/** @typedef {ReturnType<typeof factsOf>} Facts */
/** @typedef {(better: Facts, worse: Facts, view: View) => Reason | false} Finder */

/** In points: what it is taken to be worth to have enough in hand to go out. */
const GOING_OUT = 20;
/** Whoever needs no more than this is likely to go out in the show, if nobody pegs out first. */
const LAST_DEAL = 8;
/** In cards: a smaller difference is not what tells two throws apart. */
const TELLING_GAP = 3;

/** @param {View} view @param {WeighedThrow} better @param {WeighedThrow} worse @returns {Reason[]} */
export function reasonsToThrow(view, better, worse) {
  const [good, bad] = [factsOf(view, better), factsOf(view, worse)];
  const reasons = FINDERS.flatMap((find) => find(good, bad, view) || []);
  if (view.rules.lowball || bad.sure <= good.sure) return reasons;
  const granted = `${bad.keeping} ${points(bad.sure)}`;
  return reasons.map((reason) => ({ ...reason, granted }));
}

/** What the kept cards score with no help from the starter. @param {View} view @param {Card[]} kept */
export function sureOf({ rules }, kept) {
  const isFlush = new Set(kept.map(suitOf)).size === 1;
  return rankPoints(ranksOf(kept), rules.points) + (isFlush ? kept.length * rules.points.flush : 0);
}

/** Suits are given where it may matter which of a rank is meant. @param {View} view @param {Card[]} thrown */
export function nameThrow({ held }, thrown) {
  const kept = without(held, thrown);
  const hasFlush = held.some(
    (card) => held.filter((each) => suitOf(each) === suitOf(card)).length >= kept.length,
  );
  const twins = thrown.filter((card) => ranksOf(kept).includes(card[0]));
  return named(
    sorted(thrown),
    twins.some((card) => hasFlush || isJack(card)),
  );
}

/** @param {View} view @param {WeighedThrow} weighed */
function factsOf(view, weighed) {
  const [{ rules }, { kept, thrown }] = [view, weighed];
  const unseen = without(PACK, view.held);
  const gift = rankPoints(ranksOf(thrown), rules.points);
  const name = nameThrow(view, thrown);
  return {
    ...weighed,
    name,
    keeping: `throwing ${name} ${doing("keep")}`,
    sure: sureOf(view, kept),
    totals: unseen.map(
      (starter) =>
        rankPoints(ranksOf([...kept, starter]), rules.points) +
        pointsOf(scoreSuits({ hand: kept, starter, crib: false, rules })),
    ),
    gift,
    helpers: unseen.filter((card) => rankPoints(ranksOf([...thrown, card]), rules.points) > gift)
      .length,
  };
}

/** 1 where points are wanted, and -1 in lowball. @param {View} view */
const wish = ({ rules }) => (rules.lowball ? -1 : 1);
/** @param {View} view */
const isOwnCrib = ({ rules, seat, cribOwner }) => sideOf(rules, seat) === sideOf(rules, cribOwner);
/** @param {View} view */
const wantsFullCrib = (view) => isOwnCrib(view) !== view.rules.lowball;
/** @param {View} view */
function cribName(view) {
  const own = view.seat === view.cribOwner ? "your" : "your partner's";
  return `${isOwnCrib(view) ? own : "their"} ${view.rules.crib_word}`;
}
/** @param {Facts} better @param {Facts} worse @param {View} view */
const handGain = (better, worse, view) => wish(view) * (better.hand - worse.hand);
/** @param {Facts} better @param {Facts} worse @param {View} view */
const cribGain = (better, worse, view) =>
  (wantsFullCrib(view) ? 1 : -1) * (better.crib - worse.crib);
/** @param {Facts} facts @param {number} least */
const reaching = ({ totals }, least) => totals.filter((total) => total >= least).length;
/** "four starters", "any starter" or "no turnover card". @param {number} n @param {View} view */
function starters(n, { rules, held }) {
  if (n === PACK.length - held.length) return `any ${rules.starter_word}`;
  return `${n ? numberWord(n) : "no"} ${rules.starter_word}${n > 1 ? "s" : ""}`;
}

/** A hint begins with the points kept, as a player would. @param {Facts} facts @param {string} clause */
const besidesHand = ({ sure }, clause) =>
  sure ? `you keep ${points(sure)} in hand, and ${clause}` : clause;

/** @type {Finder} */
function countsOut(better, worse, view) {
  const need = view.rules.target - view.scores[sideOf(view.rules, view.seat)];
  const [many, few] = [reaching(better, need), reaching(worse, need)];
  if (view.rules.lowball || better.winning === undefined || many <= few) return false;
  const enough = `${starters(many, view)} {will|would} give your hand that`;
  return {
    weight: (GOING_OUT * (many - few)) / better.totals.length,
    merit: `you {need|needed} ${numberWord(need)}, and ${enough}`,
  };
}

/** @type {Finder} */
function keepsMore(better, worse, view) {
  const more = wish(view) * (better.sure - worse.sure);
  const [theirs, ours] = view.rules.lowball ? ["", "only "] : ["only ", ""];
  const bad = view.rules.lowball ? ", and in lowball points are bad" : "";
  const others = choose(view.held, better.kept.length).map((kept) => sureOf(view, kept));
  const isUnbeaten = others.every((sure) => wish(view) * (better.sure - sure) >= 0);
  const unbeaten = `, and no throw keeps ${view.rules.lowball ? "less" : "more"}`;
  return {
    weight: Math.min(2 * more, handGain(better, worse, view)),
    fault: `${worse.keeping} ${worse.sure ? theirs : ""}${points(worse.sure)} in hand${bad}`,
    merit: `you {keep|would have kept} ${better.sure ? ours : ""}${numberWord(better.sure)}`,
    praise: `you keep ${points(better.sure)} in hand${isUnbeaten ? unbeaten : ""}`,
  };
}

/** The total at which the two hands part most. @type {Finder} */
function hasMoreStarters(better, worse, view) {
  /** @param {number} total */
  const gap = (total) => wish(view) * (reaching(better, total) - reaching(worse, total));
  const [total] = [...new Set([...better.totals, ...worse.totals])].sort(
    (a, b) => gap(b) - gap(a) || b - a,
  );
  const [ours, theirs] = [reaching(better, total), reaching(worse, total)];
  /** @param {number} n */
  const some = (n) => `${n && n === Math.min(ours, theirs) ? "only " : ""}${starters(n, view)}`;
  const enough = `${numberWord(total)} or more`;
  return (
    gap(total) > 0 && {
      weight: 0.9 * handGain(better, worse, view),
      fault: `without ${worse.name}, ${some(theirs)} {can|could} bring your hand to ${enough}`,
      sequel: `${some(theirs)} {can|could} bring that to ${enough}`,
      merit: `${some(ours)} {can|could}`,
      praise: besidesHand(better, `${some(ours)} can bring you to ${enough}`),
    }
  );
}

/** What a player would point to in a throw, the plainest first. @param {Card[]} thrown @param {View} view */
function assetsOf(thrown, { rules }) {
  const [made] = scoreRanks(thrown, rules.points);
  const [low, high] = thrown.map(rankOf).sort((a, b) => a - b);
  const assets = [
    made && `a ${made.kind}`,
    rules.points.fifteen &&
      thrown.some((card) => rankOf(card) === 5) &&
      (high ? "a five" : "a likely fifteen"),
    rules.points.fifteen && sum(thrown.map(cardValue)) === 5 && high && "cards that add up to five",
    rules.points.run && high - low === 1 && "the start of a run",
    rules.points.run && high - low === 2 && "both ends of a run",
    rules.points.nobs && thrown.some(isJack) && "a chance of his nobs",
  ];
  return assets.filter((asset) => typeof asset === "string");
}

/** @type {Finder} */
function mindsTheCrib(better, worse, view) {
  const [rich, poor] = wantsFullCrib(view) ? [better, worse] : [worse, better];
  const [asset] = without(assetsOf(rich.thrown, view), assetsOf(poor.thrown, view));
  if (!asset) return false;
  const weight = cribGain(better, worse, view);
  const given = `${doing("give")} ${cribName(view)} ${asset}`;
  if (rich === better) {
    return {
      weight,
      merit: `that {gives|would have given} ${cribName(view)} ${asset}`,
      praise: besidesHand(better, `${cribName(view)} gets ${asset}`),
    };
  }
  const fault = `throwing ${worse.name} ${given}`;
  const praise = besidesHand(better, `you avoid giving ${cribName(view)} ${asset}`);
  return { weight, fault, sequel: `it ${given}`, praise, isSafer: true };
}

/** @type {Finder} */
function combinesInTheCrib(better, worse, view) {
  const isFilling = wantsFullCrib(view);
  if ((isFilling ? 1 : -1) * (better.helpers - worse.helpers) < TELLING_GAP) return false;
  /** @param {Facts} facts */
  const some = ({ helpers }) =>
    `${helpers < Math.max(better.helpers, worse.helpers) && helpers ? "only " : ""}${unseenCards(helpers)} {can|could} score`;
  return {
    weight: 0.9 * cribGain(better, worse, view),
    fault: `in ${cribName(view)}, ${some(worse)} with ${worse.name}`,
    merit: isFilling ? `${numberWord(better.helpers)} {can|could}` : onlySoMany(better.helpers),
    praise: besidesHand(
      better,
      `in ${cribName(view)} ${some(better)} with ${better.thrown[1] ? "them" : "it"}`,
    ),
    isSafer: !isFilling,
  };
}

/** @type {Finder} */
function throwsAKing(better, worse, view) {
  const [ours, theirs] = [better, worse].map(({ thrown }) => ranksOf(thrown).includes("K"));
  if (wantsFullCrib(view) || !view.rules.points.run || !ours || theirs) return false;
  const merit = `a king seldom makes a run in ${cribName(view)}`;
  const weight = 0.8 * cribGain(better, worse, view);
  return { weight, merit, praise: besidesHand(better, merit), isSafer: true };
}

/** @type {Finder} */
function pegsBetter(better, worse, view) {
  /** @param {Facts} facts */
  const lowCards = ({ kept }) => kept.filter((card) => rankOf(card) <= HIGHEST_LOW_CARD).length;
  const { target } = view.rules;
  const isLastDeal = better.winning !== undefined && target - Math.max(...view.scores) <= LAST_DEAL;
  // In the last deal the play comes first, and accounts for whatever the hand and the crib do not.
  const rest =
    better.value - worse.value - handGain(better, worse, view) - cribGain(better, worse, view);
  const weight = isLastDeal ? rest : better.play - worse.play;
  const low = lowCards(better);
  const cards = `${numberWord(low)} low card${low === 1 ? "" : "s"}`;
  const have = `you {have|would have had} ${cards} to peg with`;
  const merit = isLastDeal ? `pegging {may decide|might have decided} the game, and ${have}` : have;
  return (
    !view.rules.lowball &&
    low > lowCards(worse) && {
      weight,
      merit,
      praise: isLastDeal ? merit : besidesHand(better, merit),
    }
  );
}

const FINDERS = [
  countsOut,
  keepsMore,
  hasMoreStarters,
  mindsTheCrib,
  combinesInTheCrib,
  throwsAKing,
  pegsBetter,
];
