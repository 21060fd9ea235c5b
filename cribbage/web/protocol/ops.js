// Answers protocol 1's requests, which is how this engine is held to the rulebook.

import { RULE_SETS } from "crib/data";
import { begin, playOut } from "crib/engine/deal";
import { newGame, play } from "crib/engine/game";
import { playable, scorePlay } from "crib/engine/play";
import { accPoints, matchPoints, resultOf, settle } from "crib/engine/result";
import { ruleSet } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { dealOut, keep, lowestCuts, setUp, stacked } from "crib/engine/setup";
import { scoreHand } from "crib/engine/show";

/** @import { Card } from "crib/engine/cards" */
/** @import { Deal, Table } from "crib/engine/deal" */
/** @import { Game } from "crib/engine/game" */
/** @import { Combination } from "crib/engine/score" */
/** @import { RuleSet } from "crib/data" */
/** @typedef {{hands: Card[][], throws: Card[][], added: Card[], starter: Card}} DealToPlay */

/** @type {Record<string, (request: any, rules: RuleSet) => object>} */
const OPS = {
  show: (request, rules) => scored(scoreHand({ ...request, rules })),
  peg: ({ pile }, rules) => scored(scorePlay(pile, rules)),
  deal: dealOp,
  game: gameOp,
  setup: ({ players, dealer, first_deal, pack }, rules) => ({
    ...setUp(rules, players, dealer, first_deal),
    hands: pack && dealOut(rules, players, dealer, pack),
  }),
  cut: ({ cuts }) => ({ seats: lowestCuts(cuts) }),
  throw: ({ dealt, thrown }, rules) => ({ kept: keep(rules, dealt, thrown) }),
  legal: ({ pile, hand }) => ({ cards: playable(pile, hand) }),
  result: ({ scores }, rules) => standing(scores, rules),
  muggins: ({ points, claimed, heels }, rules) => settle(points, claimed, heels, rules),
};

/** @param {{op: string, rules: RuleSet | string}} request */
export function answer(request) {
  if (request.op !== "hello") return OPS[request.op](request, ruleSet(request.rules));
  const [ops, rules] = [Object.keys(OPS), Object.keys(RULE_SETS)];
  return { protocol: 1, name: "browser", ops, rules, house_rules: true };
}

/** @param {Combination[]} combinations */
const scored = (combinations) => ({ points: pointsOf(combinations), combinations });

/** @param {number[]} scores @param {RuleSet} rules */
function standing(scores, rules) {
  const result = resultOf(scores, rules);
  if (!result) return { winner: null, skunk: "none" };
  return { ...result, match_points: matchPoints(result), acc_points: accPoints(result) };
}

/** @param {Table} table @param {RuleSet} rules */
function dealOp(table, rules) {
  const positions = playOut(begin(rules, table));
  const { scores } = positions[positions.length - 1];
  return { scores, winner: standing(scores, rules).winner, events: positions.flatMap(listed) };
}

/** The latest event as the protocol lists it, if it does. @param {Deal} deal */
function listed({ events, scores }) {
  const event = events[events.length - 1];
  if (!("score" in event)) return [];
  const entry = { seat: event.seat, ...scored(event.score), scores };
  if (event.type === "laid")
    return [{ type: "lay", card: event.card, count: event.count, ...entry }];
  if (event.type === "shown") return [{ type: event.crib ? "crib" : "hand", ...entry }];
  return event.score.length ? [{ type: "heels", ...entry }] : [];
}

/** @param {{cuts: Card[][], scores: number[], deals: DealToPlay[]}} request @param {RuleSet} rules */
function gameOp({ cuts, scores, deals }, rules) {
  let game = newGame(rules, cuts[0].length, { scores });
  for (const cards of cuts) if (game.next === "cut") game = play(game, { type: "cut", cards });
  const played = [];
  for (const deal of deals) {
    if (game.next === "over") break;
    const { dealer } = game;
    const { crib_owner, leader } = setUp(rules, game.players, dealer);
    game = playDeal(game, deal);
    played.push({ dealer, crib_owner, leader, scores: game.scores });
  }
  const { winner, skunk } = standing(game.scores, rules);
  return { scores: game.scores, winner, skunk, deals: played };
}

/** @param {Game} game @param {DealToPlay} deal */
function playDeal(game, { hands, throws, added, starter }) {
  const dealt = hands.map((kept, seat) => [...kept, ...throws[seat]]);
  game = play(game, { type: "deal", cards: stacked(game.dealer, dealt, added) });
  for (const [seat, cards] of throws.entries()) game = play(game, { type: "throw", seat, cards });
  game = play(game, { type: "starter", cards: [starter] });
  while (game.deal && game.deal.turn !== null) {
    const [first] = playable(game.deal.pile, game.deal.held[game.deal.turn]);
    game = play(game, { type: "lay", cards: [first] });
  }
  while (game.next === "show") game = play(game, { type: "show", cards: [] });
  return game;
}
