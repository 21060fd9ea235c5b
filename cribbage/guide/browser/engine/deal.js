// One deal, from the turn of the starter to the end of the show. Each move returns a new deal.

import { CribbageError, checkDistinct, countOf, isJack, nameOf, without } from "crib/engine/cards";
import { LIMIT, playable, refusal, scorePlay } from "crib/engine/play";
import { award, resultOf, settle } from "crib/engine/result";
import { CRIB_SIZE, roundFrom, setUp, sideOf, sidesOf } from "crib/engine/setup";
import { pointsOf, scoreHand } from "crib/engine/show";

/** @import { Card } from "crib/engine/cards" */
/** @import { Combination } from "crib/engine/show" */
/** @import { RuleSet } from "crib/data" */
/** @typedef {{dealer: number, hands: Card[][], crib: Card[], starter: Card, scores: number[]}} Table */
/** @typedef {{type: string, seat: number, combinations: Combination[], card?: Card, count?: number}} Move */
/** @typedef {Move & {points: number, scores: number[]}} Event As in the protocol, or of type "muggins". */
/** @typedef {{seat: number, hand: Card[], crib: boolean}} Showing */
/**
 * @typedef {Table & {rules: RuleSet, held: Card[][], pile: Card[], turn: number | null,
 *   toShow: Showing[], events: Event[]}} Deal
 */

/** Turn the starter. @param {RuleSet} rules @param {Table} table @returns {Deal} */
export function begin(rules, { dealer, hands, crib, starter, scores }) {
  const { leader, crib_owner } = setUp(rules, hands.length, dealer);
  const table = { dealer, hands, crib, starter, scores };
  const deal = { ...table, rules, held: hands, pile: [], turn: leader, toShow: [], events: [] };
  const combinations = [{ kind: "heels", cards: [starter], points: 2 }];
  return isJack(starter) ? peg(deal, { type: "heels", seat: crib_owner, combinations }) : deal;
}

/** Lay a card for the seat whose turn it is. @param {Deal} deal @param {Card} card @returns {Deal} */
export function lay(deal, card) {
  const seat = deal.turn;
  if (seat === null || !deal.held[seat].includes(card)) {
    throw new CribbageError(`It is not the turn of whoever holds the ${nameOf(card)}.`);
  }
  if (refusal(deal.pile, card)) throw new CribbageError(refusal(deal.pile, card));
  const held = deal.held.with(seat, without(deal.held[seat], [card]));
  const pile = [...deal.pile, card];
  const move = { type: "lay", seat, card, count: countOf(pile), combinations: scorePlay(pile) };
  const round = roundFrom(held.length, seat);
  const follower = round.find((each) => playable(pile, held[each]).length);
  if (follower !== undefined) return peg({ ...deal, held, pile, turn: follower }, move);

  const leader = round.find((each) => held[each].length);
  const kind = leader === undefined ? "last-card" : "go";
  if (move.count < LIMIT) move.combinations.push({ kind, cards: [card], points: 1 });
  const turn = deal.rules.single_count ? null : (leader ?? null);
  return peg({ ...deal, held, pile: [], turn, toShow: turn === null ? showOrder(deal) : [] }, move);
}

/**
 * Count the next hand or the crib.
 * @param {Deal} deal @param {number} [claimed] @param {number} [caller] who calls muggins
 */
export function show(deal, claimed = Infinity, caller) {
  const [showing, ...toShow] = deal.toShow;
  if (!showing) throw new CribbageError("No hand is waiting to be counted.");
  const combinations = scoreHand({ ...showing, starter: deal.starter, rules: deal.rules });
  const { player, opponent } = settle(pointsOf(combinations), claimed);
  const move = { type: showing.crib ? "crib" : "hand", seat: showing.seat, combinations };
  const after = peg({ ...deal, toShow }, move, player);
  if (!opponent || caller === undefined || isWon(after)) return after;
  return peg(after, { type: "muggins", seat: caller, combinations: [] }, opponent);
}

/** @param {Deal} deal */
export const isOver = (deal) => deal.turn === null && !deal.toShow.length;

/** Each seat lays the first of its cards that fits. @param {Deal} deal @returns {Deal} */
export function playOut(deal) {
  if (isOver(deal)) return deal;
  if (deal.turn === null) return playOut(show(deal));
  return playOut(lay(deal, playable(deal.pile, deal.held[deal.turn])[0]));
}

/** Refuse a position that no game could reach. @param {RuleSet} rules @param {Table} table */
export function checkTable(rules, { dealer, hands, crib, starter, scores }) {
  const [kept, sides] = [rules.dealt - rules.thrown, sidesOf(rules, hands.length)];
  const onBoard = scores.every((n) => Number.isInteger(n) && n >= 0 && n < rules.target);
  const faults = [
    !rules.players.includes(hands.length) && `${rules.players.join(" or ")} hands`,
    hands.some((hand) => hand.length !== kept) && `${kept} cards in each hand`,
    crib.length !== CRIB_SIZE && `${CRIB_SIZE} cards in the ${rules.crib_word}`,
    !starter && `one ${rules.starter_word}`,
    !(dealer in hands) && "a dealer who is playing",
    (scores.length !== sides || !onBoard) && `${sides} scores under ${rules.target}`,
  ];
  const fault = faults.find(Boolean);
  if (fault) throw new CribbageError(`A ${rules.name} deal needs ${fault}.`);
  checkDistinct([...hands.flat(), ...crib, starter]);
}

/** @param {Deal} deal */
const isWon = (deal) => resultOf(deal.scores, deal.rules).winner !== null;

/** @param {Deal} deal @returns {Showing[]} */
function showOrder({ rules, hands, dealer, crib }) {
  const owner = setUp(rules, hands.length, dealer).crib_owner;
  const round = roundFrom(hands.length, owner);
  const showings = round.map((seat) => ({ seat, hand: hands[seat], crib: false }));
  return [...showings, { seat: owner, hand: crib, crib: true }];
}

/** @param {Deal} deal @param {Move} move @returns {Deal} */
function peg(deal, move, points = pointsOf(move.combinations)) {
  const scores = award(deal.scores, sideOf(deal.rules, move.seat), points, deal.rules.target);
  const after = { ...deal, scores, events: [...deal.events, { ...move, points, scores }] };
  return isWon(after) ? { ...after, turn: null, toShow: [] } : after;
}
