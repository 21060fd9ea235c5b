// Puts a request to the user's function.

import { inspect } from "node:util";
import { UncheckedError, WrongAnswerError } from "./errors.mjs";
import { faultIn, replyFrom } from "./replies.mjs";
import { isHouse } from "./rules.mjs";
import { VOCABULARY } from "./vocabulary.mjs";

/** @import { Keys } from "./vocabulary.mjs" */
/** @typedef {Record<string, any>} Program What my_cribbage.mjs exports. */
/**
 * `told` is the call and what it returned. `unpaid` is what it leaves to its game loop.
 * @typedef {{reply: Keys, told: string, unpaid: number}} Answer
 */

const PAYS_ALL_OF_31 = 2;

/**
 * @param {Program} program @param {string} op @param {Keys} request @param {Keys} rules
 * @returns {Promise<Answer>}
 */
export async function ask(program, op, request, rules) {
  const name = op === "throw" ? "throwCards" : op;
  if (isHouse(rules) && !program.HOUSE_RULES) throw new UncheckedError("HOUSE_RULES is not set.");
  if (!isHouse(rules) && !program.RULES.includes(rules.name)) {
    throw new UncheckedError(`${rules.name} is not in RULES.`);
  }
  if (!program[name]) throw new UncheckedError(`No function called ${name} is exported.`);
  const whole = { op, ...request, rules: isHouse(rules) ? rules : rules.name };
  // A copy, since a function may well use up the lists that it is given.
  const returned = await program[name](structuredClone(whole));
  if (returned === null) throw new UncheckedError(`${name} returned null.`);
  const told = `${name}(${written(whole)}) returned ${written(returned)}`;
  const reply = replyFrom(op, returned);
  const fault = faultIn(op, reply);
  if (fault) throw new WrongAnswerError(`${fault}\n${told}`);
  return { reply, told, unpaid: op === "peg" ? unpaid(program, request.pile, rules) : 0 };
}

/** As JavaScript, on one line. @param {unknown} value */
export function written(value) {
  return inspect(value, { depth: null, compact: true, breakLength: Infinity });
}

/** @param {Program} program @param {string[]} pile @param {Keys} rules */
function unpaid(program, pile, rules) {
  const pays = program.THIRTY_ONE ?? PAYS_ALL_OF_31;
  const count = pile.reduce((sum, card) => sum + VOCABULARY.counts_as[card[0]], 0);
  if (pays === PAYS_ALL_OF_31 || count !== VOCABULARY.limit) return 0;
  return Math.max(rules.points.thirty_one - pays, 0);
}
