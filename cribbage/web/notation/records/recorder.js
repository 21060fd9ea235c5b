// Turns the lines of one game into moves, playing each as it comes. This follows records/recorder.py.

import { insist, nameOf } from "crib/engine/cards";
import { newGame, PHASES, play } from "crib/engine/game";
import { award, resultOf } from "crib/engine/result";
import { rulesWord, sideOf } from "crib/engine/rules";
import { setUp, stacked } from "crib/engine/setup";
import {
  readCard,
  readCards,
  readClaim,
  readNumber,
  readSeat,
  showsTheCrib,
} from "crib/notation/records/lines";
import { listed } from "crib/notation/text";

/** @import { Card } from "crib/engine/cards" */
/** @import { Move } from "crib/engine/game" */
/** @import { GameRecord } from "crib/notation/records/writing" */
/** @typedef {Omit<GameRecord, "moves">} Opening */

/** Each is read by the method of its name. */
export const WORDS = /** @type {const} */ ([
  "cut",
  "score",
  "dealer",
  "hand",
  "pack",
  "throw",
  "starter",
  "lay",
  "go",
  "show",
  "peg",
  "winner",
]);

/** A `show` line may be left out, so the end of a deal also counts any hands left. */
export class Recorder {
  #opening;
  #game;
  #headStartToPeg;
  /** @type {Move[]} */
  #moves = [];
  /** @type {number[]} The score according to the `peg` and `score` lines. */
  #pegs;
  /** A record need not keep the score. */
  #keepsScore = false;

  // Lines that are only part of a move wait here for the rest.
  /** @type {Map<number, Card>} */
  #cuts = new Map();
  /** @type {Map<number, Card[]>} */
  #hands = new Map();
  /** @type {Card[]} */
  #added = [];
  /** @type {Move[]} */
  #throws = [];

  /** @param {Opening} opening */
  constructor(opening) {
    const { rules, names } = opening;
    const twin = names.find((name, seat) => names.indexOf(name) < seat);
    const seats = `The ${rulesWord(rules)} game is for ${listed(rules.players, " or ")} players`;
    insist(rules.players.includes(names.length), `${seats}, not ${names.length}.`);
    insist(!twin, `Two players are called ${twin}.`);
    this.#opening = opening;
    this.#game = newGame(rules, names.length, opening);
    this.#pegs = this.#game.scores;
    this.#headStartToPeg = rules.head_start;
  }

  /** The game so far, with as many hands counted as its pegs account for. @returns {GameRecord} */
  finish() {
    const isPegged = () => this.#pegs.some((score, side) => score > this.#game.scores[side]);
    while (this.#game.next === "show" && isPegged()) this.#show();
    if (!this.#hands.size && isPegged()) this.#checkPegs();
    return { ...this.#opening, moves: this.#moves };
  }

  /** @param {string[]} words */
  cut([name, ...card]) {
    const { next, waiting } = this.#game;
    // Logs use this word for other things, such as the starter.
    if (next !== "cut" || !this.#opening.names.includes(name)) return;
    this.#cuts.set(this.#seat(name), readCard(card));
    if (this.#cuts.size < waiting.length) return;
    const cards = waiting.flatMap((seat) => this.#cuts.get(seat) ?? []);
    insist(cards.length === waiting.length, "Only those who tied for lowest cut again.");
    this.#make({ type: "cut", cards });
    this.#cuts.clear();
    this.#pegs = this.#game.scores; // It may have brought a head start.
  }

  /** @param {string[]} words */
  score(words) {
    const [scores, { rules, scores: now }] = [words.map(readNumber), this.#game];
    insist(scores.length === now.length, `A score is ${now.length} numbers, one for each side.`);
    if (this.#isUnopened()) {
      insist(!resultOf(scores, rules), `A game must start with scores under ${rules.target}.`);
      this.#open({ scores });
    } else if (this.#moves.some(({ type }) => type === "starter")) {
      this.#pegTo(scores.map((score) => Math.min(score, rules.target)));
    } else {
      insist(String(scores) === String(now), "Give the starting score straight after the players.");
    }
  }

  /** @param {string[]} words */
  dealer([name]) {
    const seat = this.#seat(name);
    if (this.#isUnopened()) this.#open({ dealer: seat });
    this.#finishTheDeal();
    const { next, dealer } = this.#game;
    insist(next === "deal", `A deal cannot begin: the game is waiting for ${PHASES[next]}.`);
    this.#insistOnAWholeDeal();
    this.#checkTurn(seat, dealer, "deal");
  }

  /** @param {string[]} words */
  hand([name, ...cards]) {
    const seat = this.#seat(name);
    const isDue = this.#game.next === "deal" && !this.#hands.has(seat);
    insist(isDue, "Each deal begins with its dealer, and has one hand for each player.");
    this.#hands.set(seat, readCards(cards));
    this.#dealOnceWhole();
  }

  /** @param {string[]} words */
  pack(words) {
    insist(this.#game.next === "deal", "The pack has no more cards to add to the crib.");
    this.#added = [...this.#added, ...readCards(words)];
    this.#dealOnceWhole();
  }

  /** @param {string[]} words */
  throw([name, ...cards]) {
    /** @type {Move} */
    const move = { type: "throw", seat: this.#seat(name), cards: readCards(cards) };
    if (this.#hands.size) this.#throws.push(move);
    else this.#make(move);
  }

  /** @param {string[]} words */
  starter(words) {
    this.#insistOnAWholeDeal();
    this.#headStartToPeg = 0;
    this.#make({ type: "starter", cards: [readCard(words)] });
  }

  /** @param {string[]} words */
  lay([name, ...rest]) {
    const seat = this.#seat(name);
    const [words, claim] = readClaim(rest, this.#opening.names);
    const [card, { deal }] = [readCard(words), this.#game];
    if (deal && deal.turn !== null) {
      this.#checkTurn(seat, deal.turn, "lay a card");
      insist(deal.held[seat].includes(card), `${name} does not hold the ${nameOf(card)}.`);
    }
    this.#make({ type: "lay", seat, cards: [card], ...claim });
  }

  /** @param {string[]} words */
  go([name]) {
    this.#seat(name);
  }

  /** @param {string[]} words */
  show([name, ...rest]) {
    const seat = this.#seat(name);
    const [what, claim] = readClaim(rest, this.#opening.names);
    const crib = showsTheCrib(what);
    // A hand that scored nothing may have no line at all.
    for (const due of this.#game.deal?.toShow ?? []) {
      if (due.seat === seat && due.crib === crib) break;
      this.#show();
    }
    this.#show(claim);
  }

  /** @param {string[]} words */
  peg([name, ...rest]) {
    const { rules, next } = this.#game;
    const [side, points] = [sideOf(rules, this.#seat(name)), readNumber(rest.join(" "))];
    if (points && points === this.#headStartToPeg) {
      this.#headStartToPeg = 0; // The game gives it without being told.
      return;
    }
    insist(next !== "cut", "Nothing but a head start is pegged before the first deal.");
    this.#pegTo(award(this.#pegs, side, points, rules.target));
  }

  /** @param {string[]} words */
  winner([name]) {
    const seat = this.#seat(name);
    this.#finishTheDeal();
    const { rules, scores } = this.#game;
    const hasWon = resultOf(scores, rules)?.winner === sideOf(rules, seat);
    insist(hasWon, `${name} has not won at ${scores.join("–")}.`);
  }

  #isUnopened() {
    return this.#game.next === "cut" && !this.#moves.length;
  }

  /** @param {Partial<Opening>} changes */
  #open(changes) {
    this.#opening = { ...this.#opening, ...changes };
    this.#game = newGame(this.#game.rules, this.#game.players, this.#opening);
    this.#pegs = this.#game.scores;
  }

  /** @param {Move} move */
  #make(move) {
    this.#game = play(this.#game, move);
    this.#moves.push(move);
  }

  #show(claim = {}) {
    this.#make({ type: "show", cards: [], ...claim });
  }

  #dealOnceWhole() {
    const { rules, players, dealer } = this.#game;
    const [due, added] = [setUp(rules, players, dealer).added, this.#added];
    if (this.#hands.size < players || added.length < due) return;
    const hands = this.#opening.names.map((_, seat) => this.#hands.get(seat) ?? []);
    const isFair = hands.every((hand) => hand.length === rules.dealt);
    insist(isFair, `The deal is ${rules.dealt} cards to each of ${players} players.`);
    insist(added.length === due, `The pack adds ${due} to the crib, not ${added.length}.`);
    this.#make({ type: "deal", cards: stacked(dealer, hands, added) });
    for (const move of this.#throws) this.#make(move);
    [this.#hands, this.#added, this.#throws] = [new Map(), [], []];
  }

  #insistOnAWholeDeal() {
    insist(!this.#hands.size, "A hand, or the cards that the pack adds to the crib, are missing.");
  }

  #finishTheDeal() {
    while (this.#game.next === "show") this.#show();
    this.#checkPegs();
  }

  /** @param {number[]} scores */
  #pegTo(scores) {
    this.#pegs = scores;
    this.#keepsScore = true;
  }

  /** Within a deal, pegs may be early or late. */
  #checkPegs() {
    if (!this.#keepsScore || !["deal", "over"].includes(this.#game.next)) return;
    const [pegs, cards] = [this.#pegs.join("–"), this.#game.scores.join("–")];
    insist(pegs === cards, `The pegs so far make it ${pegs}, but the cards make it ${cards}.`);
  }

  /** @param {number} seat @param {number} due @param {string} toDo */
  #checkTurn(seat, due, toDo) {
    const { names } = this.#opening;
    insist(seat === due, `It is ${names[due]}'s turn to ${toDo}, not ${names[seat]}'s.`);
  }

  /** @param {string} name */
  #seat(name) {
    return readSeat(this.#opening.names, name);
  }
}
