// What happens in a game. These are the events of engine/events.py, name for name.

/** @import { Card } from "crib/engine/cards" */
/** @import { Result } from "crib/engine/result" */
/** @import { Combination } from "crib/engine/score" */

/** @typedef {{type: "cut", lowest: number[]}} Cut */
/** @typedef {{type: "dealt", dealer: number, hands: Card[][], added: Card[]}} Dealt */
/** @typedef {{type: "thrown", seat: number, cards: Card[]}} Thrown */
/** @typedef {{type: "turned", seat: number, score: Combination[], card: Card}} Turned */
/** @typedef {{type: "laid", seat: number, score: Combination[], card: Card, count: number}} Laid */
/** @typedef {{type: "shown", seat: number, score: Combination[], cards: Card[], crib: boolean}} Shown */
/** @typedef {{type: "missed", seat: number, points: number, caller: number | null}} Missed */
/** @typedef {{type: "overclaimed", seat: number, points: number, opponent: number}} Overclaimed */
/** @typedef {{type: "won", result: Result}} Won */

/** @typedef {Turned | Laid | Shown} Scored */
/** @typedef {Scored | Missed | Overclaimed} DealEvent */
/** @typedef {Cut | Dealt | Thrown | DealEvent | Won} Event */

/** @param {Event[]} events */
export const laidIn = (events) => events.filter((event) => event.type === "laid");
