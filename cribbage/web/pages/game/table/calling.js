// Saying what cards are worth: your own, or an opponent's.

import { cardValue, countOf, labelOf, toggled } from "crib/engine/cards";
import { claimed, needsMore, slipsIn, whyNot } from "crib/exercises/claims";
import { namesIn } from "crib/pages/game/options";
import { does } from "crib/ui/table";
import { keypad } from "crib/pages/game/table/keypad";
import { retry } from "crib/pages/game/table/turn";
import { kindsOn } from "crib/skills/hands";
import { button, mainButton } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */
/** @import { Asking } from "crib/pages/game/table/turn" */

/** @type {Asking<"call">} */
export function askCall(turn) {
  const { pile } = turn.session.picture;
  const [before, card] = [countOf(pile.slice(0, -1)), pile[pile.length - 1]];
  const count = before + cardValue(card);
  /** @param {number} called @param {number} [points] */
  function call(called, points = 0) {
    if (called === count) return turn.answer(points);
    turn.slip(["sum"]);
    const text = `Not ${called}. The count was ${before}, and your ${labelOf(card)} adds ${cardValue(card)}.`;
    turn.redraft({ remark: retry(text) });
  }
  return {
    prompt: "Call the count. If it pegs, add “for” and the points.",
    buttons: keypad(turn, "Call", call, "for"),
  };
}

/** @type {Asking<"peg">} */
export function askPeg(turn, { points }) {
  /** @param {number} pegs */
  function peg(pegs) {
    if (pegs === points) turn.answer(pegs);
    else turn.redraft({ remark: retry(`The last card laid short of 31 pegs ${points}.`) });
  }
  return { prompt: "Nobody can lay. What do you peg for that?", buttons: keypad(turn, "Peg", peg) };
}

/** @type {Asking<"total">} */
export const askTotal = (turn) => ({
  prompt: "Count it, and give the total.",
  buttons: keypad(turn, "Claim", (total) => turn.answer(total)),
});

/** @type {Asking<"pick">} */
export function askPick({ draft, answer, redraft, slip }, { holding, score, found }) {
  const { picked = [], warned } = draft;
  const left = score.filter((each) => !found.includes(each));
  function claim() {
    // A second tap on Claim leaves the first one's answer to be read.
    if (!picked.length && found.length) return;
    if (!picked.length) return redraft({ remark: retry("Pick some cards first.") });
    const claim = { picked, starter: holding.starter, all: score, doubleRuns: true };
    const won = claimed(claim, left);
    if (won.length) return answer(won.map((each) => score.indexOf(each)));
    const kinds = kindsOn(holding.rules);
    const slips = slipsIn(claim, score, kinds);
    if (slips.length) slip(slips);
    const remark = retry(whyNot(claim, holding, score, found, kinds));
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
    prompt: found.length ? "Anything more?" : "Tap cards that score together, then Claim.",
    pick: (card) => redraft({ picked: toggled(picked, card) }),
    buttons: [
      button(warned ? "Peg nothing" : "That's all", thatsAll, { "data-key": "end" }),
      mainButton("Claim", claim),
    ],
  };
}

/** As at a real table, to lay your next card is to agree. @type {Asking<"check">} */
export function askCheck(turn, { seat }) {
  const { session, draft, answer, redraft } = turn;
  const { shown, calls, actor, held } = session.picture;
  const { friends } = session.options;
  if (draft.challenging) {
    return {
      prompt: shown ? "What is it really worth?" : "What does that card really peg?",
      buttons: keypad(turn, "It is", (worth) => answer(worth), "Back"),
    };
  }
  const call = `${does(namesIn(session.options)[actor ?? 0], "call")} “${calls[actor ?? 0]}”.`;
  const mayLay = !shown && held.length === 2 && !friends.length && held[seat].length > 0;
  /** @param {Card} card */
  function agreeAndLay(card) {
    answer(null);
    turn.pickNow(card);
  }
  return {
    prompt: shown
      ? "Is that right?"
      : `${call} ${mayLay ? "Play on, or challenge the pegs." : "Are the pegs right?"}`,
    pick: mayLay ? agreeAndLay : undefined,
    buttons: [
      button("Challenge", () => redraft({ challenging: true })),
      mainButton("Agree", () => answer(null)),
    ],
  };
}
