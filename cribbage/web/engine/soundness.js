// Refuses a rule set that cannot be played, naming the key at fault. This follows engine/soundness.py.

import { HOUSE_LIMITS } from "crib/data";
import { CribbageError } from "crib/engine/cards";
import { CRIB_SIZE, sidesOf } from "crib/engine/rules";

/** @import { RuleSet } from "crib/data" */

export const SKUNK_LINES = /** @type {const} */ (["skunk", "double_skunk", "triple_skunk"]);

/** The problem reads on from the key, or from whatever a form calls it. */
export class HouseRulesError extends CribbageError {
  /** @param {string} key @param {string} problem */
  constructor(key, problem) {
    super(`These house rules cannot be used: ${key} ${problem}.`);
    this.key = key;
    this.problem = problem;
  }
}

/** @param {RuleSet} rules */
export function checkRules(rules) {
  checkSeats(rules);
  checkCards(rules);
  checkBoard(rules);
  for (const [key, value] of Object.entries(rules.points)) {
    checkRange(`points.${key}`, value, 0, HOUSE_LIMITS.mostPoints);
  }
  if (!Object.values(rules.points).some(Boolean)) {
    throw new HouseRulesError("points", "cannot all be 0, or no game could end");
  }
}

/** @param {RuleSet} rules */
function checkSeats(rules) {
  if (!rules.players.length) throw new HouseRulesError("players", "must be 2, 3 or 4");
  for (const players of rules.players) {
    checkRange("players", players, 2, 4);
    if (rules.partners && players !== 4) {
      throw new HouseRulesError("partners", `needs 4 players, not ${players}`);
    }
    if (rules.lowball && sidesOf(rules, players) !== 2) {
      throw new HouseRulesError("lowball", `is for two sides, not ${players} players each alone`);
    }
  }
}

/** @param {RuleSet} rules */
function checkCards({ players, dealt, thrown }) {
  const most = Math.max(...players);
  const room = Math.floor(CRIB_SIZE / most);
  if (thrown > room) {
    const why = `a crib has only ${CRIB_SIZE} cards`;
    throw new HouseRulesError("thrown", `can be at most ${room} with ${most} players, as ${why}`);
  }
  checkRange("thrown", thrown, 1, room);
  checkRange("dealt", dealt, thrown + 1, HOUSE_LIMITS.mostDealt);
}

/** @param {RuleSet} rules */
function checkBoard(rules) {
  checkRange("target", rules.target, 2, HOUSE_LIMITS.highestTarget);
  checkRange("head_start", rules.head_start, 0, rules.target - 1);
  /** @type {number | null} */
  let above = rules.target;
  for (const key of SKUNK_LINES) {
    const line = rules[key];
    if (line !== null) {
      if (!above) throw new HouseRulesError(key, "needs a skunk line above it");
      checkRange(key, line, 0, above - 1);
    }
    above = line;
  }
}

/** @param {string} key @param {number} value @param {number} lowest @param {number} highest */
function checkRange(key, value, lowest, highest) {
  if (value < lowest || value > highest) {
    throw new HouseRulesError(key, `must be from ${lowest} to ${highest}, not ${value}`);
  }
}
