// A score is the combinations that make it up.

import { sum } from "crib/engine/cards";

/** @import { Card } from "crib/engine/cards" */
/** @typedef {{kind: string, cards: Card[], points: number}} Combination */

/** Those that the rules have turned off are left out. @param {Combination[]} combinations */
export const scoreOf = (combinations) => combinations.filter((each) => each.points > 0);

/** @param {Combination[]} score */
export const pointsOf = (score) => sum(score.map((each) => each.points));
