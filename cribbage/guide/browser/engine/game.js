// A whole game. It is the result of its moves, which is how it is saved and restored.

import { CribbageError, PACK, checkDistinct } from "crib/engine/cards";
import { begin, isOver, lay, show } from "crib/engine/deal";
import { resultOf } from "crib/engine/result";
import { dealOut, keep, lowestCuts, setUp } from "crib/engine/setup";

/** @import { Card } from "crib/engine/cards" */
/** @import { Deal } from "crib/engine/deal" */
/** @import { RuleSet } from "crib/data" */
/** @typedef {"cut" | "deal" | "throw" | "starter" | "lay" | "show"} MoveType */
/** @typedef {{type: MoveType, cards: Card[], seat?: number, claimed?: number, caller?: number}} Move */
/**
 * @typedef {object} Game
 * @property {RuleSet} rules
 * @property {number} players
 * @property {MoveType | "over"} next the type of move that the game is waiting for
 * @property {number[]} waiting the seats that have yet to cut, or to throw
 * @property {number} dealer
 * @property {number[]} scores
 * @property {Card[][]} hands
 * @property {Card[]} crib
 * @property {Card[]} stock
 * @property {Deal | null} deal
 */

/** @param {RuleSet} rules @param {number} players @returns {Game} */
export function newGame(rules, players) {
  const waiting = [...Array(players).keys()];
  const scores = setUp(rules, players, 0).head_start;
  const table = { hands: waiting.map(() => []), crib: [], stock: [], deal: null };
  return { rules, players, next: "cut", waiting, dealer: 0, scores, ...table };
}

/** @param {Game} game */
export const cribOwner = (game) => setUp(game.rules, game.players, game.dealer).crib_owner;

/** @param {Game} game @param {Move} move @returns {Game} */
export function play(game, { type, cards, seat = 0, claimed, caller }) {
  insist(type === game.next, `The game is not waiting for a ${type}.`);
  insist(
    cards.every((card) => PACK.includes(card)),
    "Those are not cards.",
  );
  checkDistinct(cards);
  const { rules, players, deal } = game;
  if (type === "cut") {
    insist(cards.length === game.waiting.length, "Each player cuts one card.");
    const waiting = lowestCuts(cards).map((place) => game.waiting[place]);
    if (waiting.length > 1) return { ...game, waiting };
    const scores = setUp(rules, players, waiting[0], true).head_start;
    return { ...game, next: "deal", dealer: waiting[0], scores };
  }
  if (type === "deal") {
    insist(cards.length === PACK.length, "A pack has 52 cards.");
    const dealer = deal ? setUp(rules, players, game.dealer).next_dealer : game.dealer;
    const hands = dealOut(rules, players, dealer, cards);
    const stock = cards.slice(players * rules.dealt);
    const crib = stock.splice(0, setUp(rules, players, dealer).added);
    const waiting = [...hands.keys()];
    return { ...game, next: "throw", waiting, dealer, hands, crib, stock, deal: null };
  }
  if (type === "throw") {
    const kept = game.waiting.includes(seat) ? keep(rules, game.hands[seat], cards) : null;
    insist(kept, `Throw ${rules.thrown} of your own cards.`);
    const waiting = game.waiting.filter((each) => each !== seat);
    const [hands, crib] = [game.hands.with(seat, kept), [...game.crib, ...cards]];
    return { ...game, next: waiting.length ? "throw" : "starter", waiting, hands, crib };
  }
  if (!deal) return advance(game, begin(rules, { ...game, starter: game.stock[0] }));
  insist(type !== "lay" || cards.length === 1, "Lay one card.");
  insist(claimed === undefined || (Number.isInteger(claimed) && claimed >= 0), "That is no claim.");
  insist(caller === undefined || caller in game.hands, "Only a player can call muggins.");
  return advance(game, type === "lay" ? lay(deal, cards[0]) : show(deal, claimed, caller));
}

/** @param {Game} game @param {Deal} deal @returns {Game} */
function advance(game, deal) {
  const won = resultOf(deal.scores, game.rules).winner !== null;
  const next = won ? "over" : isOver(deal) ? "deal" : deal.turn === null ? "show" : "lay";
  return { ...game, deal, scores: deal.scores, next };
}

/** @param {unknown} condition @param {string} message @returns {asserts condition} */
function insist(condition, message) {
  if (!condition) throw new CribbageError(message);
}
