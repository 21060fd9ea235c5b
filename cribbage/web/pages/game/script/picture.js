// What lies on the table. A move is shown in several steps, so this is often ahead of the game.

import { countOf } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { cribOwner } from "crib/engine/game";
import { pointsOf } from "crib/engine/score";
import { roundFrom } from "crib/engine/setup";

/** @import { Card } from "crib/engine/cards" */
/** @import { Game } from "crib/engine/game" */
/** @import { Combination } from "crib/engine/score" */
/** @typedef {Combination & {missed?: "surely" | "perhaps"}} Mark */
/** @typedef {{seat: number, crib: boolean, cards: Card[], marks: Mark[]}} Shown */
/**
 * @typedef {object} Picture
 * @property {number[]} scores
 * @property {number | null} dealer
 * @property {number} cribOwner
 * @property {Card[][]} held
 * @property {Card[][]} spent each seat's cards from the counts that are finished
 * @property {string[]} calls what each seat last said in this count
 * @property {number} cribSize
 * @property {Card | null} starter
 * @property {Card[]} pile
 * @property {number | "?" | null} count
 * @property {number | null} actor the seat that is making the move
 * @property {[seat: number, card: Card][]} cuts
 * @property {Shown | null} shown
 * @property {Mark[]} lit what the latest card scored
 */

export const GO = "Go";

/** "15 for 2", or just "14". @param {number} count @param {number} points */
export const callOf = (count, points) => (points ? `${count} for ${points}` : `${count}`);

/** The table between two moves. @param {Game} game @returns {Picture} */
export function pictureOf(game) {
  const { deal, next } = game;
  const pile = deal?.pile ?? [];
  const laid = laidIn(deal?.events ?? []);
  const held = deal?.held ?? game.hands;
  const finished = laid.filter(({ card }) => !pile.includes(card));
  return {
    scores: game.scores,
    dealer: next === "cut" ? null : game.dealer,
    cribOwner: cribOwner(game),
    held,
    spent: held.map((_, seat) => finished.flatMap((each) => (each.seat === seat ? each.card : []))),
    calls: callsIn(game),
    cribSize: game.crib.length,
    starter: deal?.starter ?? null,
    pile,
    count: next === "lay" ? countOf(pile) : null,
    actor: null,
    cuts: [],
    shown: null,
    lit: pile.length ? laid[laid.length - 1].score : [],
  };
}

/** The seats that come after one and before the other. @param {number} players @param {number} from @param {number} to */
export function seatsBetween(players, from, to) {
  const round = roundFrom(players, from);
  return round.slice(0, round.indexOf(to));
}

/** @param {Game} game */
function callsIn({ deal, players }) {
  const calls = Array(players).fill("");
  if (!deal?.pile.length || deal.turn === null) return calls;
  const laid = laidIn(deal.events).slice(-deal.pile.length);
  laid.forEach((event, place) => {
    const after = deal.events[deal.events.indexOf(event) + 1];
    const missed = after?.type === "missed" ? after.points : 0;
    calls[event.seat] = callOf(event.count, pointsOf(event.score) - missed);
    const follower = laid[place + 1]?.seat ?? deal.turn;
    for (const seat of seatsBetween(players, event.seat, follower)) {
      if (deal.held[seat].length) calls[seat] = GO;
    }
  });
  return calls;
}
