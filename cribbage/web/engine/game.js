// A whole game. It is the result of its moves, which is how it is saved and restored.

import { checkDistinct, insist, PACK, replaced, without } from "crib/engine/cards";
import { begin, isOver, lay, show } from "crib/engine/deal";
import { resultOf } from "crib/engine/result";
import { sidesOf } from "crib/engine/rules";
import { dealOut, keep, lowestCuts, setUp } from "crib/engine/setup";

/** @import { Card } from "crib/engine/cards" */
/** @import { Claim, Deal } from "crib/engine/deal" */
/** @import { Event } from "crib/engine/events" */
/** @import { RuleSet } from "crib/data" */
/** @typedef {"cut" | "deal" | "throw" | "starter" | "lay" | "show"} MoveType */
/**
 * A deal's cards are the whole pack. A starter's are the card to cut to, or none for the next.
 * @typedef {Claim & {type: MoveType, cards: Card[], seat?: number}} Move
 */
/**
 * @typedef {object} Game
 * @property {RuleSet} rules
 * @property {number} players
 * @property {boolean} muggins
 * @property {MoveType | "over"} next the type of move that the game is waiting for
 * @property {number[]} waiting the seats that have yet to cut, or to throw
 * @property {number} dealer
 * @property {number[]} scores
 * @property {Card[][]} hands
 * @property {Card[][]} throws
 * @property {Card[]} crib
 * @property {Card[]} stock
 * @property {Deal | null} deal
 * @property {Event[]} events those that the latest move caused
 */

/** What a game may be waiting for. */
export const PHASES = {
  cut: "the cut for deal",
  deal: "the deal",
  throw: "the throws",
  starter: "the starter",
  lay: "the play",
  show: "the show",
  over: "nothing, as it is over",
};

/**
 * It opens with the cut, unless the first dealer is named.
 * @param {RuleSet} rules @param {number} players
 * @param {{dealer?: number, muggins?: boolean, scores?: number[]}} [start] @returns {Game}
 */
export function newGame(rules, players, { dealer, muggins = false, scores } = {}) {
  const waiting = [...Array(players).keys()];
  const noCards = waiting.map(() => []);
  /** @type {Game} */
  const game = {
    rules,
    players,
    muggins,
    next: "cut",
    waiting,
    dealer: 0,
    scores: scores ?? Array(sidesOf(rules, players)).fill(0),
    hands: noCards,
    throws: noCards,
    crib: [],
    stock: [],
    deal: null,
    events: [],
  };
  return dealer === undefined ? game : withFirstDealer(game, dealer);
}

/** @param {Game} game */
export const cribOwner = (game) => setUp(game.rules, game.players, game.dealer).crib_owner;

/** @param {Game} game @param {Move} move @returns {Game} */
export function play(game, move) {
  const { type, cards, seat = 0, claimed, caller } = move;
  insist(game.next !== "over", "The game is over.");
  insist(type === game.next, `The game is waiting for ${PHASES[game.next]}, not ${PHASES[type]}.`);
  insist(!without(cards, PACK).length, "Those are not cards.");
  checkDistinct(cards);
  if (type === "cut") return cut(game, cards);
  if (type === "deal") return dealFrom(game, cards);
  if (type === "throw") return throwToCrib(game, seat, cards);
  if (!game.deal) return turnStarter(game, cards[0] ?? game.stock[0]);
  insist(claimed === undefined || (Number.isInteger(claimed) && claimed >= 0), "That is no claim.");
  insist(caller === undefined || game.muggins, "This game is played without muggins.");
  if (type === "show") return advance(game, show(game.deal, move));
  insist(cards.length === 1, "Lay one card.");
  return advance(game, lay(game.deal, cards[0], move));
}

/** @param {Game} game @param {Card[]} cards @returns {Game} */
function cut(game, cards) {
  insist(cards.length === game.waiting.length, "Each player cuts one card.");
  const lowest = lowestCuts(cards).map((place) => game.waiting[place]);
  const after = lowest.length > 1 ? { ...game, waiting: lowest } : withFirstDealer(game, lowest[0]);
  return { ...after, events: [{ type: "cut", lowest }] };
}

/** A head start is given only to a game that starts from nothing. @param {Game} game @param {number} dealer @returns {Game} */
function withFirstDealer(game, dealer) {
  const { head_start } = setUp(game.rules, game.players, dealer, true);
  const scores = game.scores.some((score) => score > 0) ? game.scores : head_start;
  return { ...game, next: "deal", dealer, scores };
}

/** @param {Game} game @param {Card[]} pack @returns {Game} */
function dealFrom(game, pack) {
  insist(pack.length === PACK.length, "A pack has 52 cards.");
  const { rules, players, dealer } = game;
  const hands = dealOut(rules, players, dealer, pack);
  const rest = pack.slice(players * rules.dealt);
  const added = rest.slice(0, setUp(rules, players, dealer).added);
  return {
    ...game,
    next: "throw",
    waiting: [...hands.keys()],
    hands,
    throws: hands.map(() => []),
    crib: added,
    stock: without(rest, added),
    deal: null,
    events: [{ type: "dealt", dealer, hands, added }],
  };
}

/** @param {Game} game @param {number} seat @param {Card[]} cards @returns {Game} */
function throwToCrib(game, seat, cards) {
  const kept = game.waiting.includes(seat) ? keep(game.rules, game.hands[seat], cards) : null;
  insist(kept, `Each player throws once: ${game.rules.thrown} of the cards dealt to them.`);
  const waiting = game.waiting.filter((each) => each !== seat);
  return {
    ...game,
    next: waiting.length ? "throw" : "starter",
    waiting,
    hands: replaced(game.hands, seat, kept),
    throws: replaced(game.throws, seat, cards),
    crib: [...game.crib, ...cards],
    events: [{ type: "thrown", seat, cards }],
  };
}

/** @param {Game} game @param {Card} starter */
function turnStarter(game, starter) {
  insist(game.stock.includes(starter), "That card has been dealt, so it cannot be turned.");
  const stock = without(game.stock, [starter]);
  return advance({ ...game, stock }, begin(game.rules, { ...game, starter }));
}

/** @param {Game} game @param {Deal} deal @returns {Game} */
function advance(game, deal) {
  const events = deal.events.slice(game.deal?.events.length ?? 0);
  const after = { ...game, deal, scores: deal.scores, events };
  const result = resultOf(deal.scores, game.rules);
  if (result) return { ...after, next: "over", events: [...events, { type: "won", result }] };
  if (!isOver(deal)) return { ...after, next: deal.turn === null ? "show" : "lay" };
  const dealer = setUp(game.rules, game.players, game.dealer).next_dealer;
  return { ...after, next: "deal", dealer };
}
