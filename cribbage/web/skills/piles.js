// What the play asks of a learner, and what a wrong call shows.

import { cardValue, countOf, labelOf, rankOf, suitOf } from "crib/engine/cards";
import { isRun, LIMIT, scorePlay } from "crib/engine/play";
import { SIX_CARD } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { numberWord } from "crib/notation/saying";
import { distinct } from "crib/skills/skills";
import { ACE_IS_LOW, turnsTheCorner } from "crib/skills/traps";

/** @import { Card } from "crib/engine/cards" */
/** @import { Combination } from "crib/engine/score" */
/** @import { Reading, Subject, Trap } from "crib/skills/skills" */

/** @type {Record<string, string>} */
const SPOT_OF = {
  fifteen: "peg-count",
  "thirty-one": "peg-count",
  pair: "peg-pair",
  run: "peg-run",
  go: "peg-go",
  "last-card": "peg-go",
};

/** One card pegs no more than 14, but a beginner may want to answer 15. */
export const PEGS = [...Array(16).keys()];

/** What the last card pegs. @param {Card[]} pile @param {boolean} isLast whether nobody can follow it */
export function pegsOf(pile, isLast) {
  const go = { kind: "go", cards: pile.slice(-1), points: SIX_CARD.points.go };
  return isLast && countOf(pile) < LIMIT ? [...scorePlay(pile), go] : scorePlay(pile);
}

/** @param {Card[]} pile @param {Combination[]} score what its last card pegs @returns {Subject} */
export function aboutPile(pile, score = scorePlay(pile)) {
  const traps = [brokenRun(pile), brokenPair(pile), partOfThePile(pile)].flatMap(
    (trap) => trap ?? [],
  );
  return {
    skill: "calling",
    spots: distinct([...score.map(({ kind }) => SPOT_OF[kind]), ...traps.map(({ spot }) => spot)]),
    aside: traps.find(({ spot }) => !score.length || spot === "broken-run")?.words ?? "",
    read: (given) =>
      given < pointsOf(score)
        ? readShortfall(pointsOf(score) - given, score)
        : readExcess(given, pile, score, traps),
  };
}

/** For the total of some cards. @param {Card[]} cards @returns {Subject} */
export function aboutSum(cards) {
  const aces = cards.filter((card) => rankOf(card) === 1);
  const courts = cards.filter((card) => rankOf(card) > 10);
  /** @param {number} gap */
  function why(gap) {
    if (aces.length && gap === 10 * aces.length) return "An ace counts 1, never 11.";
    if (courts.length && gap > 0) return "A jack, queen or king counts 10, no more.";
    return `Add them one at a time: ${cards.map(cardValue).join(" + ")}.`;
  }
  const read = (/** @type {number} */ given) => ({
    words: why(given - countOf(cards)),
    suspects: ["sum"],
  });
  return { skill: "adding", spots: ["sum"], aside: "", read };
}

/** @param {number} gap @param {Combination[]} score @returns {Reading} */
function readShortfall(gap, score) {
  const exactly = score.filter(({ points }) => points === gap);
  const missed = exactly.length ? exactly : score;
  const words = missed.slice(0, 2).map(pointOut).join(" ");
  return { words, suspects: distinct(missed.map(({ kind }) => SPOT_OF[kind])) };
}

/** @param {Combination} combination */
function pointOut({ kind, cards, points }) {
  const many = numberWord(cards.length);
  if (kind === "run") return `The last ${many} cards make a run, in any order.`;
  if (kind === "pair" && cards.length === 2) return "The last two cards are a pair.";
  if (kind === "pair") return `The last ${many} cards make ${numberWord(points / 2)} pairs.`;
  if (SPOT_OF[kind] === "peg-go") return "Nobody can follow it, and that is worth a point.";
  return `It brings the count to ${countOf(cards)}.`;
}

/** @param {number} given @param {Card[]} pile @param {Combination[]} score @param {Trap[]} traps @returns {Reading} */
function readExcess(given, pile, score, traps) {
  const [gap, count] = [given - pointsOf(score), countOf(pile)];
  const trap = traps.find(({ points }) => points.includes(gap));
  if (trap) return { words: trap.words, suspects: [trap.spot] };
  if (gap === 1 && count === LIMIT) {
    return { words: "Making 31 scores two, and nothing more for the go.", suspects: ["peg-go"] };
  }
  if (gap === pile.length && gap > 3 && new Set(pile.map(suitOf)).size === 1) {
    return { words: "Suits never score in the play.", suspects: [] };
  }
  if ([count, cardValue(pile[pile.length - 1])].includes(given) && given > 4) {
    return { words: `The count is ${count}. Give the points that you score for it.`, suspects: [] };
  }
  const facts = score.length
    ? `${score.map(pointOut).join(" ")} There is no more.`
    : `The count is ${count}, and the ${labelOf(pile[pile.length - 1])} makes nothing with the cards before it.`;
  return { words: facts, suspects: [] };
}

/** @param {Card} card */
const rankLabel = (card) => labelOf(card[0]);

/** The last few cards would be a run, but that one rank comes twice. @param {Card[]} pile @returns {Trap | undefined} */
function brokenRun(pile) {
  const spot = "broken-run";
  if (turnsTheCorner(pile.slice(-3))) return { spot, points: [3], words: ACE_IS_LOW };
  for (const tail of pile.map((_, start) => pile.slice(start))) {
    const ranks = tail.map(rankOf);
    const firsts = tail.filter((card, place) => ranks.indexOf(rankOf(card)) === place);
    if (firsts.length < 3 || !isRun(firsts)) continue;
    const repeat = tail.findLast((card) => !firsts.includes(card));
    if (!repeat) return undefined;
    const shorter = scorePlay(tail).find(({ kind }) => kind === "run")?.points ?? 0;
    const words = shorter
      ? `The run stops at the other ${rankLabel(repeat)}: no rank may come twice.`
      : `The second ${rankLabel(repeat)} breaks the run.`;
    // As one run, with the repeat in it, or as the double run that it would be in a hand.
    const seems = [firsts.length, tail.length, 2 * firsts.length, 2 * firsts.length + 2];
    return { spot, points: seems.map((points) => points - shorter), words };
  }
  return undefined;
}

/** @param {Card[]} pile @returns {Trap | undefined} */
function brokenPair(pile) {
  const [last, between, earlier] = [...pile].reverse();
  if (!between || rankOf(between) === rankOf(last)) return undefined;
  const trap = { spot: "broken-pair", points: [2, 6] };
  if (earlier && rankOf(earlier) === rankOf(last)) {
    return { ...trap, words: `The ${rankLabel(between)} comes between them, so there is no pair.` };
  }
  const areTens = countOf([last, between]) === 20 && !scorePlay(pile).length;
  return areTens ? { ...trap, words: "Both count ten, but a pair needs one rank." } : undefined;
}

/** @param {Card[]} pile @returns {Trap | undefined} */
function partOfThePile(pile) {
  const isThere = pile.some((_, start) => start > 0 && countOf(pile.slice(start)) === 15);
  const words = `Only the whole count can make fifteen, and it is ${countOf(pile)}.`;
  return isThere ? { spot: "peg-count", points: [2], words } : undefined;
}
