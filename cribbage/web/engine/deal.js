// One deal, from the turn of the starter to the end of the show. Each move returns a new deal.

import {
  CribbageError,
  checkDistinct,
  countOf,
  isJack,
  nameOf,
  replaced,
  without,
} from "crib/engine/cards";
import { LIMIT, playable, refusal, scorePlay } from "crib/engine/play";
import { award, resultOf, settle } from "crib/engine/result";
import { CRIB_SIZE, keptOf, rulesWord, sideOf, sidesOf } from "crib/engine/rules";
import { pointsOf, scoreOf } from "crib/engine/score";
import { roundFrom, setUp } from "crib/engine/setup";
import { scoreHand } from "crib/engine/show";

/** @import { Card } from "crib/engine/cards" */
/** @import { DealEvent, Scored } from "crib/engine/events" */
/** @import { Combination } from "crib/engine/score" */
/** @import { RuleSet } from "crib/data" */
/** @typedef {{dealer: number, hands: Card[][], crib: Card[], starter: Card, scores: number[]}} Table */
/** @typedef {{seat: number, hand: Card[], crib: boolean}} Uncounted */
/** @typedef {{claimed?: number, caller?: number}} Claim `caller` is the seat that calls muggins. */
/**
 * @typedef {Table & {rules: RuleSet, held: Card[][], pile: Card[], turn: number | null,
 *   toShow: Uncounted[], events: DealEvent[]}} Deal
 */

const LOST_IN_THE_STINKHOLE = ["heels", "go", "last-card"];

/** Turn the starter. @param {RuleSet} rules @param {Table} table @returns {Deal} */
export function begin(rules, { dealer, hands, crib, starter, scores }) {
  const { leader, crib_owner: seat } = setUp(rules, hands.length, dealer);
  const table = { dealer, hands, crib, starter, scores };
  const deal = { ...table, rules, held: hands, pile: [], turn: leader, toShow: [], events: [] };
  const heels = { kind: "heels", cards: [starter], points: rules.points.heels };
  const score = stinkhole(deal, seat, scoreOf(isJack(starter) ? [heels] : []));
  return peg(deal, { type: "turned", seat, score, card: starter }, {});
}

/**
 * Lay a card for the seat whose turn it is.
 * @param {Deal} deal @param {Card} card @param {Claim} [claim] @returns {Deal}
 */
export function lay(deal, card, claim = {}) {
  const { rules, turn: seat } = deal;
  if (seat === null || !deal.held[seat].includes(card)) {
    throw new CribbageError(`It is not the turn of whoever holds the ${nameOf(card)}.`);
  }
  if (refusal(deal.pile, card)) throw new CribbageError(refusal(deal.pile, card));
  const held = replaced(deal.held, seat, without(deal.held[seat], [card]));
  const pile = [...deal.pile, card];
  /** @type {Scored} */
  const laid = { type: "laid", seat, score: scorePlay(pile, rules), card, count: countOf(pile) };
  const round = roundFrom(held.length, seat);
  const follower = round.find((each) => playable(pile, held[each]).length);
  if (follower !== undefined) return peg({ ...deal, held, pile, turn: follower }, laid, claim);

  const leader = round.find((each) => held[each].length) ?? null;
  const go = { kind: leader === null ? "last-card" : "go", cards: [card], points: rules.points.go };
  const score = stinkhole(
    deal,
    seat,
    laid.count < LIMIT ? scoreOf([...laid.score, go]) : laid.score,
  );
  const turn = rules.single_count ? null : leader;
  const toShow = turn === null ? showOrder(deal) : [];
  return peg({ ...deal, held, pile: [], turn, toShow }, { ...laid, score }, claim);
}

/** Count the next hand or the crib. @param {Deal} deal @param {Claim} [claim] */
export function show(deal, claim = {}) {
  const [uncounted, ...toShow] = deal.toShow;
  if (!uncounted) throw new CribbageError("No hand is waiting to be counted.");
  const { seat, hand, crib } = uncounted;
  const score = scoreHand({ hand, crib, starter: deal.starter, rules: deal.rules });
  return peg({ ...deal, toShow }, { type: "shown", seat, score, cards: hand, crib }, claim);
}

/** @param {Deal} deal */
export const isOver = (deal) => deal.turn === null && !deal.toShow.length;

/**
 * Every position to the end of the deal, each seat laying the first of its cards that fits.
 * @param {Deal} deal @returns {Deal[]}
 */
export function playOut(deal) {
  if (isOver(deal)) return [deal];
  if (deal.turn === null) return [deal, ...playOut(show(deal))];
  return [deal, ...playOut(lay(deal, playable(deal.pile, deal.held[deal.turn])[0]))];
}

/** Refuse a position that no game could reach. @param {RuleSet} rules @param {Table} table */
export function checkTable(rules, { dealer, hands, crib, starter, scores }) {
  const [kept, sides] = [keptOf(rules), sidesOf(rules, hands.length)];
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
  if (fault) throw new CribbageError(`A ${rulesWord(rules)} deal needs ${fault}.`);
  checkDistinct([...hands.flat(), ...crib, starter]);
}

/** @param {Deal} deal @returns {Uncounted[]} */
function showOrder({ rules, hands, dealer, crib }) {
  const owner = setUp(rules, hands.length, dealer).crib_owner;
  const round = roundFrom(hands.length, owner);
  const inHand = round.map((seat) => ({ seat, hand: hands[seat], crib: false }));
  return [...inHand, { seat: owner, hand: crib, crib: true }];
}

/**
 * What the stinkhole leaves of a score. A card's own points are pegged before its go.
 * @param {Deal} deal @param {number} seat @param {Combination[]} score
 */
function stinkhole({ rules, scores }, seat, score) {
  const earned = score.filter((each) => !LOST_IN_THE_STINKHOLE.includes(each.kind));
  const before = scores[sideOf(rules, seat)];
  const isStuck = [before, before + pointsOf(earned)].includes(rules.target - 1);
  return rules.stinkhole && isStuck ? earned : score;
}

/** @param {Deal} deal @param {Scored} event @param {Claim} claim @returns {Deal} */
function peg(deal, event, { claimed, caller }) {
  const [{ rules, hands }, { seat }, points] = [deal, event, pointsOf(event.score)];
  if (claimed === undefined) return record(deal, event, seat, points);
  const opponents = roundFrom(hands.length, seat).filter(
    (other) => sideOf(rules, other) !== sideOf(rules, seat),
  );
  if (caller !== undefined && !opponents.includes(caller)) {
    throw new CribbageError("Only an opponent can call muggins.");
  }
  const { player, opponent: forfeit } = settle(points, claimed, false, rules);
  const after = record(deal, event, seat, player);
  if (!forfeit || resultOf(after.scores, rules)) return after;
  if (claimed < points) {
    const taker = caller ?? null;
    return record(after, { type: "missed", seat, points: forfeit, caller: taker }, taker, forfeit);
  }
  const opponent = caller ?? opponents[0];
  return record(after, { type: "overclaimed", seat, points: forfeit, opponent }, opponent, forfeit);
}

/** @param {Deal} deal @param {DealEvent} event @param {number | null} seat @param {number} points @returns {Deal} */
function record(deal, event, seat, points) {
  const { rules } = deal;
  const scores =
    seat === null ? deal.scores : award(deal.scores, sideOf(rules, seat), points, rules.target);
  const after = { ...deal, scores, events: [...deal.events, event] };
  return resultOf(scores, rules) ? { ...after, turn: null, toShow: [] } : after;
}
