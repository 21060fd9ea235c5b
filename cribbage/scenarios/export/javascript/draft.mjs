// What the steps of a scenario have said so far, and the request that it comes to.

import { ScenarioError } from "./errors.mjs";
import { ruleSet, sides, withHouseRules } from "./rules.mjs";
import { VOCABULARY } from "./vocabulary.mjs";

/** @import { Keys } from "./vocabulary.mjs" */

export class Draft {
  op = "";
  basedOn = ruleSet("six-card");
  /** @type {Keys} */
  settings = {};
  /** @type {Keys} */
  given = {};
  /** @type {Map<number, string[]>} */
  holds = new Map();
  /** @type {Map<number, string[]>} */
  laid = new Map();
  /** @type {Keys} */
  expected = {};
  hasDetails = false;

  get rules() {
    return withHouseRules(this.basedOn, this.settings);
  }

  /** @param {Keys} values */
  give(values) {
    const repeated = Object.keys(values).find((key) => key in this.given);
    if (repeated) throw new ScenarioError(`The ${repeated} is given twice.`);
    Object.assign(this.given, values);
  }

  /** @param {string} key @param {unknown[]} items */
  append(key, ...items) {
    this.given[key] = [...(this.given[key] ?? []), ...items];
  }

  /** A Given that the When uses under another name. @param {string} key */
  take(key) {
    if (!(key in this.given)) throw new ScenarioError(`No step gives the ${key}.`);
    const value = this.given[key];
    delete this.given[key];
    return value;
  }

  /** @param {string} op @param {Keys} values */
  ask(op, values = {}) {
    this.op = op;
    Object.assign(this.given, values);
  }

  /** @param {Keys} values */
  expect(values) {
    for (const [key, value] of Object.entries(values)) {
      this.#checkReplyHas(key);
      if (key in this.expected) {
        throw new ScenarioError(`An earlier step already states the ${key}.`);
      }
      this.expected[key] = value;
    }
  }

  /**
   * Note that something is stated which no function returns, such as a deal's events.
   * @param {string} key
   */
  expectDetail(key) {
    this.#checkReplyHas(key);
    this.hasDetails = true;
  }

  /** The keys that the op's function takes, but for `rules`. @returns {Keys} */
  request() {
    /** @type {string[]} */
    const takes = VOCABULARY.ops[this.op].takes;
    const said = { ...this.#tableGivens(), ...this.given };
    if (this.op === "deal") delete said.players; // The hands say how many there are.
    const unused = Object.keys(said).find((key) => !takes.includes(key));
    if (unused) throw new ScenarioError(`A ${this.op} scenario has no use for the ${unused}.`);
    const given = { ...VOCABULARY.unsaid, ...said };
    const missing = takes.find((key) => !(key in given));
    if (missing) throw new ScenarioError(`No step gives the ${missing}.`);
    return Object.fromEntries(takes.map((key) => [key, given[key]]));
  }

  /** @param {string} key */
  #checkReplyHas(key) {
    if (!(key in VOCABULARY.ops[this.op].reply)) {
      throw new ScenarioError(`This step says nothing about the answer to a ${this.op} request.`);
    }
  }

  /** @returns {Keys} */
  #tableGivens() {
    if (this.holds.size && this.op !== "deal") {
      throw new ScenarioError(`A ${this.op} scenario has no use for the hands.`);
    }
    if (this.op === "setup") return { players: Math.min(...this.rules.players) };
    if (this.op === "game" && this.given.cuts) {
      return { scores: this.#noScore(this.given.cuts[0].length) };
    }
    const seats = [...this.holds.keys(), ...this.laid.keys()];
    if (!seats.length) return {};
    const lastSeat = Math.max(...seats);
    const players = this.given.players ?? lastSeat + 1;
    if (lastSeat >= players) {
      throw new ScenarioError(`There is no Player ${lastSeat + 1} among ${players} players.`);
    }
    const hands = Array.from({ length: players }, (_, seat) => this.#hand(seat));
    return { hands, scores: this.#noScore(players) };
  }

  /** @param {number} players */
  #noScore(players) {
    return Array(sides(this.rules, players)).fill(0);
  }

  /**
   * The cards in the order laid, which makes a program lay them in that order.
   * @param {number} seat
   */
  #hand(seat) {
    const laid = this.laid.get(seat) ?? [];
    const held = this.holds.get(seat) ?? laid;
    if (!held.length) throw new ScenarioError(`No step gives Player ${seat + 1} any cards.`);
    const stray = laid.find((card) => !held.includes(card));
    if (stray) throw new ScenarioError(`Player ${seat + 1} lays ${stray} but does not hold it.`);
    return [...laid, ...held.filter((card) => !laid.includes(card))];
  }
}
