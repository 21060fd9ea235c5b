// Choosing a throw or a card, with the coach at hand.

import { hint, objection } from "crib/coach/advice";
import { cardValue, countOf, labelOf, toggled } from "crib/engine/cards";
import { playable, refusal } from "crib/engine/play";
import { viewOf } from "crib/engine/view";
import { numberWord } from "crib/notation/saying";
import { namesIn } from "crib/pages/game/options";
import { GO } from "crib/pages/game/script/picture";
import { now } from "crib/pages/game/session";
import { retry } from "crib/pages/game/table/turn";
import { button, mainButton } from "crib/ui/dom";
import { midSentence, whose } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Asking, Turn } from "crib/pages/game/table/turn" */

/** @type {Asking<"throw">} */
export function askThrow(turn, { seat }) {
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
export function askLay(turn, { seat }) {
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
    const text = `Your ${labelOf(fits)} fits (${sum}), so you must lay a card. A false go is called a renege.`;
    redraft({ advised: [fits], remark: retry(text) });
  }
  const sayNothingFits = () =>
    redraft({ remark: { text: "Nothing fits under 31, so it is a go." } });
  return {
    prompt: pile.length ? "Your turn." : "Your lead: lay any card.",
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
