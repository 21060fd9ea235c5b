// What a person can do at each step: the prompt, the buttons, and what a tap on a card does.

import { hint, objection } from "crib/coach/advice";
import { cardValue, countOf, labelOf, toggled } from "crib/engine/cards";
import { playable, refusal } from "crib/engine/play";
import { KINDS } from "crib/engine/show";
import { viewOf } from "crib/engine/view";
import { claimed, needsMore, whyNot } from "crib/exercises/claims";
import { numberWord } from "crib/notation/saying";
import { namesIn } from "crib/pages/game/options";
import { GO } from "crib/pages/game/script/picture";
import { now } from "crib/pages/game/session";
import { keypad } from "crib/pages/game/table/keypad";
import { button, mainButton } from "crib/ui/dom";
import { midSentence, whose } from "crib/ui/table";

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
 * @property {(draft: Draft, words: string) => void} advise the coach's words, which are also logged
 */
/** @typedef {{prompt?: string, buttons?: Child, pick?: (card: Card) => void}} Offer */
/** @template Ask @typedef {(turn: Turn, step: Extract<Step, {ask: Ask}>) => Offer} Asking */

/** @param {Turn} turn @returns {Offer} */
export function offerFor(turn) {
  const { step, options } = turn.session;
  const offer = ASKING[step.ask]?.(turn, step) ?? {};
  const isAddressed = options.friends.length && "seat" in step && offer.prompt;
  return isAddressed
    ? { ...offer, prompt: `${options.friends[step.seat]}: ${offer.prompt}` }
    : offer;
}

/** @param {string} text @returns {Remark} */
const retry = (text) => ({ text, tone: "retry" });

/** @type {Asking<"tap">} */
const askTap = ({ answer }, { prompt, button: words }) => ({
  prompt,
  buttons: mainButton(words, () => answer(null)),
});

/** @type {Asking<"pause">} */
const askPause = ({ session, answer }) => ({
  buttons: session.options.pace === "tap" && mainButton("Next", () => answer(null)),
});

/** @type {Asking<"throw">} */
function askThrow(turn, { seat }) {
  const { session, draft, redraft } = turn;
  const { picked = [], advised, warned } = draft;
  const { rules } = now(session);
  const { cribOwner } = session.picture;
  const owner =
    cribOwner === seat ? "your" : midSentence(whose(namesIn(session.options)[cribOwner]));
  function confirm() {
    if (picked.length === rules.thrown) choose(turn, seat, picked, picked);
    else redraft({ picked, remark: retry(`Pick ${numberWord(rules.thrown)} to throw first.`) });
  }
  return {
    prompt: `Pick ${numberWord(rules.thrown)} to throw to ${owner} ${rules.crib_word}.`,
    pick: (card) =>
      redraft({
        picked: toggled(picked, card).slice(-rules.thrown),
        advised,
        remark: advised && draft.remark && { text: draft.remark.text },
      }),
    buttons: [hintButton(turn, seat), mainButton(warned ? "Throw anyway" : "Throw", confirm)],
  };
}

/** Having nothing that fits looks the same, as it is for the person to notice. @type {Asking<"lay">} */
function askLay(turn, { seat }) {
  const { session, draft, answer, redraft } = turn;
  const { pile, held } = session.picture;
  const [fits] = playable(pile, held[seat]);
  const [doubted] = draft.warned ? (draft.picked ?? []) : [];
  /** @param {Card} card */
  function pick(card) {
    if (refusal(pile, card)) redraft({ remark: retry(refusal(pile, card)) });
    else if (card !== doubted) choose({ ...turn, draft: {} }, seat, [card], card);
  }
  function sayGo() {
    if (!fits) return answer(GO);
    const sum = `${countOf(pile)} + ${cardValue(fits)} = ${countOf([...pile, fits])}`;
    const text = `Your ${labelOf(fits)} fits (${sum}), so you must lay a card. Saying go would be a renege.`;
    redraft({ advised: [fits], remark: retry(text) });
  }
  const sayNothingFits = () =>
    redraft({ remark: { text: "Nothing fits under 31, so it is a go." } });
  return {
    prompt: pile.length ? "Your turn." : "Your lead.",
    pick,
    buttons: [
      hintButton(turn, seat, fits ? undefined : sayNothingFits),
      doubted
        ? mainButton("Lay it anyway", () => answer(doubted))
        : session.options.sayingGo && button(GO, sayGo),
    ],
  };
}

/** The coach may stop a poor choice, once. @param {Turn} turn @param {number} seat @param {Card[]} cards @param {unknown} value */
function choose({ session, draft, answer, advise }, seat, cards, value) {
  const isWatched = session.options.coach === "warn" && !draft.warned;
  const better = isWatched && objection(viewOf(now(session), seat), cards);
  if (better) advise({ picked: cards, advised: better.cards, warned: true }, better.words);
  else answer(value);
}

/** @param {Turn} turn @param {number} seat @param {() => void} [instead] */
function hintButton({ session, draft, advise }, seat, instead) {
  function giveHint() {
    const { cards, words } = hint(viewOf(now(session), seat));
    advise({ picked: session.step.ask === "throw" ? draft.picked : [], advised: cards }, words);
  }
  return session.options.coach !== "off" && button("Hint", instead ?? giveHint);
}

/** @type {Asking<"call">} */
function askCall(turn) {
  const { pile } = turn.session.picture;
  const [before, card] = [countOf(pile.slice(0, -1)), pile[pile.length - 1]];
  const count = before + cardValue(card);
  /** @param {number} called @param {number} [points] */
  function call(called, points = 0) {
    if (called === count) return turn.answer(points);
    const text = `Not ${called}. The count was ${before}, and your ${labelOf(card)} adds ${cardValue(card)}.`;
    turn.redraft({ remark: retry(text) });
  }
  return {
    prompt: `${before ? `The count was ${before}. ` : ""}Call the count. If it pegs, add “for” and the points.`,
    buttons: keypad(turn, "Call", call, "for"),
  };
}

/** @type {Asking<"peg">} */
function askPeg(turn, { points }) {
  /** @param {number} pegs */
  function peg(pegs) {
    if (pegs === points) turn.answer(pegs);
    else turn.redraft({ remark: retry(`The last card laid short of 31 pegs ${points}.`) });
  }
  return { prompt: "Nobody can lay. What do you peg for that?", buttons: keypad(turn, "Peg", peg) };
}

/** @type {Asking<"total">} */
const askTotal = (turn) => ({
  prompt: "Count it, and give the total.",
  buttons: keypad(turn, "Claim", (total) => turn.answer(total)),
});

/** @type {Asking<"pick">} */
function askPick({ draft, answer, redraft }, { holding, score, found }) {
  const { picked = [], warned } = draft;
  const left = score.filter((each) => !found.includes(each));
  function claim() {
    // A second tap on Claim leaves the first one's answer to be read.
    if (!picked.length && found.length) return;
    if (!picked.length) return redraft({ remark: retry("Pick some cards first.") });
    const claim = { picked, starter: holding.starter, all: score, doubleRuns: true };
    const won = claimed(claim, left);
    if (won.length) return answer(won.map((each) => score.indexOf(each)));
    const remark = retry(whyNot(claim, holding, score, found, KINDS));
    redraft({ picked: needsMore(picked, left) ? picked : [], remark });
  }
  function thatsAll() {
    if (picked.length) {
      const text = "You have not claimed the cards that you picked. Claim them, or put them back.";
      redraft({ picked, remark: retry(text) });
    } else if (found.length || warned) answer([]);
    else redraft({ warned: true, remark: retry("You have claimed nothing. Is that right?") });
  }
  return {
    prompt: found.length ? "Anything more?" : "Pick the cards of one combination, then claim it.",
    pick: (card) => redraft({ picked: toggled(picked, card) }),
    buttons: [
      button(warned ? "Peg nothing" : "That's all", thatsAll, { "data-key": "end" }),
      mainButton("Claim", claim),
    ],
  };
}

/** @type {Asking<"check">} */
function askCheck(turn) {
  const { session, draft, answer, redraft } = turn;
  const { shown, calls, actor } = session.picture;
  if (draft.challenging) {
    return {
      prompt: shown ? "What is it really worth?" : "What does that card really peg?",
      buttons: keypad(turn, "It is", (worth) => answer(worth), "Back"),
    };
  }
  return {
    prompt: shown ? "Is that right?" : `The call is “${calls[actor ?? 0]}”. Are the pegs right?`,
    buttons: [
      button("Challenge", () => redraft({ challenging: true })),
      mainButton("Agree", () => answer(null)),
    ],
  };
}

/** @type {Partial<Record<Step["ask"], (turn: Turn, step: any) => Offer>>} */
const ASKING = {
  tap: askTap,
  pause: askPause,
  throw: askThrow,
  lay: askLay,
  call: askCall,
  peg: askPeg,
  total: askTotal,
  pick: askPick,
  check: askCheck,
};
