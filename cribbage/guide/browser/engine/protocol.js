// Answers protocol 1's requests, which is how this engine is held to the rulebook.

import { RULE_SETS } from "crib/data";
import { begin, playOut } from "crib/engine/deal";
import { playable, scorePlay } from "crib/engine/play";
import { resultOf, settle } from "crib/engine/result";
import { dealOut, keep, lowestCuts, setUp } from "crib/engine/setup";
import { pointsOf, scoreHand } from "crib/engine/show";

/** @import { Combination } from "crib/engine/show" */
/** @import { RuleSet } from "crib/data" */

/** @param {Combination[]} combinations */
const scored = (combinations) => ({ points: pointsOf(combinations), combinations });

/** @type {Record<string, (request: any, rules: RuleSet) => any>} */
export const OPS = {
  show: (request, rules) => scored(scoreHand({ ...request, rules })),
  peg: ({ pile }) => scored(scorePlay(pile)),
  deal: (request, rules) => {
    const { scores, events } = playOut(begin(rules, request));
    return { scores, winner: resultOf(scores, rules).winner, events };
  },
  setup: ({ players, dealer, first_deal, pack }, rules) => ({
    ...setUp(rules, players, dealer, first_deal),
    hands: pack && dealOut(rules, players, dealer, pack),
  }),
  cut: ({ cuts }) => ({ seats: lowestCuts(cuts) }),
  throw: ({ dealt, thrown }, rules) => ({ kept: keep(rules, dealt, thrown) }),
  legal: ({ pile, hand }) => ({ cards: playable(pile, hand) }),
  result: ({ scores }, rules) => resultOf(scores, rules),
  muggins: ({ points, claimed, heels }) => settle(points, claimed, heels),
};

/** @param {{op: string, rules: string}} request */
export const answer = (request) => OPS[request.op](request, RULE_SETS[request.rules]);
