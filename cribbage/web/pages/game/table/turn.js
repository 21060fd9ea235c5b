// A person's turn: what they have done towards an answer, and what they are offered.

/** @import { Card } from "crib/engine/cards" */
/** @import { Step } from "crib/pages/game/script/scene" */
/** @import { Session } from "crib/pages/game/session" */
/** @import { Child, Remark } from "crib/ui/dom" */
/**
 * What has been done towards an answer.
 * @typedef {object} Draft
 * @property {Card[]} [picked]
 * @property {string} [typed]
 * @property {Card[]} [advised] the cards that the coach points to
 * @property {boolean} [warned] whether the same choice will now be let through
 * @property {boolean} [challenging]
 * @property {Remark} [remark] the reply to the latest try, in place of the prompt
 */
/**
 * @typedef {object} Turn
 * @property {Session} session
 * @property {Draft} draft
 * @property {(answer: unknown) => void} answer
 * @property {(draft: Draft) => void} redraft
 * @property {(card: Card) => void} pickNow taps a card, at whatever step has now been reached
 * @property {(spots: string[]) => void} slip for the record: a try that is refused and asked again
 * @property {(draft: Draft, words: string) => void} advise the coach's words, which are also logged
 */
/** @typedef {{prompt?: string, buttons?: Child, pick?: (card: Card) => void}} Offer */
/** @template Ask @typedef {(turn: Turn, step: Extract<Step, {ask: Ask}>) => Offer} Asking */

/** @param {string} text @returns {Remark} */
export const retry = (text) => ({ text, tone: "retry" });
