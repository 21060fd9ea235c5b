// Fresh questions, as tasks for the exercises. Each is dealt until it has what is wanted of it.

import { countOf, PACK, rankOf, sample, sorted, without } from "crib/engine/cards";
import { LIMIT, playable, scorePlay } from "crib/engine/play";
import { SIX_CARD } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { holdingOf, KINDS, scoreHand } from "crib/engine/show";
import { choicesIn } from "crib/coach/reasons";
import { sayCount } from "crib/notation/saying";
import { matters, viewAt } from "crib/skills/choices";
import { aboutHand, miscountsOf } from "crib/skills/hands";
import { aboutPile, pegsOf } from "crib/skills/piles";
import { SPOTS } from "crib/skills/skills";
import { handsFrom } from "crib/strategy/discards";

/** @import { Card } from "crib/engine/cards" */
/** @typedef {(limit: number) => number} Below gives a random whole number under its limit */
/** @typedef {{widget: string} & Record<string, any>} Task */

/** What to count, so as to ask for one skill and no more. @type {Record<string, string[]>} */
const KINDS_FOR = {
  fifteens: ["fifteen"],
  pairs: ["pair"],
  runs: ["pair", "run"],
  suits: ["flush", "nobs"],
  hands: KINDS,
};

/** @template T @param {() => T} deal @param {(dealt: T) => unknown} isWanted */
function until(deal, isWanted) {
  for (;;) {
    const dealt = deal();
    if (isWanted(dealt)) return dealt;
  }
}

/** A crib is any four cards, and a hand is the best four of six, as at a table. @param {Below} below */
function anyHolding(below) {
  const [starter, ...dealt] = sample(PACK, 7, below);
  if (below(4) === 0) return { cards: [...sorted(dealt.slice(0, 4)), starter], crib: true };
  const [{ kept }] = handsFrom(dealt, SIX_CARD).sort((a, b) => b.hand - a.hand);
  return { cards: [...sorted(kept), starter], crib: false };
}

/** @param {string} spot @param {string[]} kinds @param {Below} below */
function holdingWith(spot, kinds, below) {
  const cards = until(
    () => sample(PACK, 5, below),
    (five) => aboutHand(holdingOf(five, false, SIX_CARD), kinds).spots.includes(spot),
  );
  return { cards: [...sorted(cards.slice(0, 4)), cards[4]], crib: false };
}

/** @param {Below} below @param {string} [spot] one that it must have, if a hand can @returns {Task} */
export function totalTask(below, spot) {
  const isOfAHand = spot && SPOTS[spot].skill in KINDS_FOR;
  return { widget: "total", ...(isOfAHand ? holdingWith(spot, KINDS, below) : anyHolding(below)) };
}

/** Half of the claims are right. @param {Below} below @returns {Task} */
export function checkingTask(below) {
  /** @param {{cards: Card[], crib: boolean}} dealt */
  const scoreOf = ({ cards, crib }) => scoreHand(holdingOf(cards, crib, SIX_CARD));
  const dealt = until(
    () => anyHolding(below),
    (each) => scoreOf(each).length > 1 && pointsOf(scoreOf(each)) <= 12,
  );
  const score = scoreOf(dealt);
  const slips = miscountsOf(score, true);
  const called = slips[below(2 * slips.length)] ?? score;
  return { widget: "total", ...dealt, claim: sayCount(called) };
}

/**
 * Each card but the leads of one whole play, between two players who take what points they can.
 * @param {Below} below @returns {Task[]}
 */
export function playTasks(below) {
  // Cards from a few neighbouring ranks make more of the pairs and runs that need practice.
  const lowest = 1 + below(7);
  const pack = below(3) ? PACK.filter((card) => Math.abs(rankOf(card) - lowest - 3) <= 3) : PACK;
  const dealt = sample(pack, 8, below);
  const hands = [dealt.slice(0, 4), dealt.slice(4)];
  const tasks = [];
  /** @type {Card[]} */
  let pile = [];
  for (let seat = 0; hands.flat().length; seat = 1 - seat) {
    /** @param {Card} card */
    const pegs = (card) => pointsOf(scorePlay([...pile, card]));
    const [card] = playable(pile, hands[seat]).sort((a, b) => pegs(b) - pegs(a));
    if (!card) continue;
    hands[seat] = without(hands[seat], [card]);
    pile = [...pile, card];
    const isLast = !playable(pile, hands.flat()).length;
    if (pile.length > 1) tasks.push({ widget: "peg", pile, isLast });
    if (isLast) pile = [];
  }
  return tasks;
}

/** @param {Below} below @param {boolean} ownCrib @returns {Task} */
export const throwTask = (below, ownCrib = below(2) === 0) => ({
  widget: "choice",
  held: sorted(sample(PACK, 6, below)),
  ownCrib,
});

/** One that can be got wrong. @param {Below} below @param {number} laid how many cards are down @returns {Task} */
export function cardTask(below, laid = below(5)) {
  function deal() {
    const cards = sample(PACK, laid + 4 - Math.floor(laid / 2), below);
    return { pile: cards.slice(0, laid), held: sorted(cards.slice(laid)) };
  }
  const position = until(
    deal,
    (each) => playable(each.pile, each.held).length > 1 && matters(choicesIn(viewAt(each))),
  );
  return { widget: "choice", ...position };
}

/** It has that spot and no other, which may not have been taught. @param {string} spot @param {Below} below @returns {Task} */
function pegTask(spot, below) {
  function deal() {
    const pile = sample(PACK, 2 + below(3), below);
    return { pile, isLast: spot === "peg-go" && countOf(pile) > 21 };
  }
  /** @param {{pile: Card[], isLast: boolean}} dealt */
  const isWanted = ({ pile, isLast }) =>
    countOf(pile) <= LIMIT && String(aboutPile(pile, pegsOf(pile, isLast)).spots) === spot;
  return { widget: "peg", ...until(deal, isWanted) };
}

/** Some card does not fit. @param {Below} below @returns {Task} */
function fitTask(below) {
  function deal() {
    const cards = sample(PACK, 6, below);
    return { pile: cards.slice(0, 3), hand: sorted(cards.slice(3)) };
  }
  return { widget: "legal", ...until(deal, ({ pile, hand }) => playable(pile, hand).length < 2) };
}

/** A fresh question of the kind that was missed. @param {string} spot @param {Below} below @returns {Task} */
export function taskFor(spot, below) {
  const { skill } = SPOTS[spot];
  if (spot === "total") return totalTask(below);
  if (spot === "sum") return { widget: "sum", cards: sample(PACK, 3, below) };
  if (spot === "fit") return fitTask(below);
  if (skill === "calling") return pegTask(spot, below);
  if (skill === "throwing") return throwTask(below, spot === "own-crib");
  if (skill === "laying") return cardTask(below, spot === "lead" ? 0 : 1 + below(4));
  const kinds = KINDS_FOR[skill];
  return { widget: "count", kinds, ...holdingWith(spot, kinds, below) };
}

/**
 * One deal, a step at a time. It goes on from the strong player's throw, so that it is the same for
 * everybody.
 * @param {Below} below @returns {Task[]}
 */
export function dealTasks(below) {
  function deal() {
    const [starter, lead, ...rest] = sample(PACK, 10, below);
    const held = sorted(rest.slice(0, 6));
    const ownCrib = below(2) === 0;
    const thrown = choicesIn(viewAt({ held, ownCrib }))[0].cards;
    const laying = { pile: ownCrib ? [lead] : [], held: without(held, thrown), thrown };
    return { starter, held, ownCrib, laying, crib: sorted([...thrown, ...rest.slice(6)]) };
  }
  const { starter, held, ownCrib, laying, crib } = until(deal, (each) =>
    matters(choicesIn(viewAt(each.laying))),
  );
  return [
    { widget: "choice", held, ownCrib },
    { widget: "choice", ...laying },
    { widget: "total", cards: [...laying.held, starter], crib: false },
    { widget: "total", cards: [...crib, starter], crib: true },
  ];
}
