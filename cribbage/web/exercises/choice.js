// Choose a throw or a card, and have it held against the strong player's.

import { recommend } from "crib/coach/advice";
import { choiceOf, choicesIn, contrast } from "crib/coach/reasons";
import { countOf, toggled } from "crib/engine/cards";
import { refusal } from "crib/engine/play";
import { exercise } from "crib/exercises/exercise";
import { aboutChoice, isRight, viewAt } from "crib/skills/choices";
import { cardButton, drawGroups, facing, group, pickByKeys } from "crib/ui/cards";
import { button, mainButton, say } from "crib/ui/dom";
import { shortlist } from "crib/ui/ranking";

/** @import { Choice } from "crib/coach/reasons" */
/** @import { Card } from "crib/engine/cards" */
/** @import { Host } from "crib/exercises/exercise" */
/** @import { Position } from "crib/skills/choices" */
/** @import { Remark } from "crib/ui/dom" */
/** @import { Screen } from "crib/ui/screen" */

/** @param {HTMLElement} root @param {Position} position @param {Host} host */
export function ask(root, position, host) {
  const { held, pile, ownCrib, scores, starter } = position;
  const seen = viewAt(position);
  const subject = aboutChoice(seen);
  const none = /** @type {Card[]} */ ([]);
  const start = { picked: none, first: none, finished: false, remark: { text: "" } };
  const { state, draw, change, slip, giveUp, settle, finish } = exercise(root, host, start, view);
  /** @type {Choice[]} */ let weighed;
  // Worked out when first wanted: any sooner, and it would hold up the page.
  const choices = () => (weighed ??= choicesIn(seen));

  /** @param {Card} code */
  function pick(code) {
    if (state.finished) return;
    if (!pile) change({ picked: toggled(state.picked, code).slice(-seen.rules.thrown) });
    else if (refusal(pile, code)) change({ remark: say(refusal(pile, code), "retry") });
    else choose([code]);
  }

  function confirm() {
    if (state.finished) return;
    if (state.picked.length === seen.rules.thrown) choose(state.picked);
    else change({ remark: say("Pick two to throw first.", "retry") });
  }

  /** @param {Card[]} cards */
  function choose(cards) {
    const [best] = choices();
    const chosen = choiceOf(choices(), cards);
    const first = state.first.length ? state.first : cards;
    if (isRight(choices(), chosen)) {
      const why =
        chosen === best ? recommend(seen, choices()) : "That is as good as any, or nearly.";
      return end(cards, first, say(`Yes. ${why}`, "right"));
    }
    slip(subject.spots);
    // Where there is no fault to name, the reason has to name the better choice.
    const { fault, words } = contrast(seen, best, chosen);
    const why = fault ? `${fault} ${costOf(best, chosen)}` : `There is better. ${words}`;
    change({ first, picked: [], remark: say(why, "retry") });
  }

  function showMe() {
    giveUp(subject.spots);
    end(choices()[0].cards, state.first, say(recommend(seen, choices())));
  }

  /** @param {Card[]} picked @param {Card[]} first @param {Remark} remark */
  function end(picked, first, remark) {
    settle(subject);
    finish({ finished: true, picked, first, remark });
  }

  function figures() {
    const yours = state.first.length ? choiceOf(choices(), state.first) : undefined;
    return shortlist(choices(), yours, (each) => [each.cards, figureFor(choices()[0], each)]);
  }

  function prompt() {
    const standing = scores ? `You have ${scores[0]}, and they have ${scores[1]}. ` : "";
    if (!pile) return `${standing}It is ${ownCrib ? "your" : "their"} crib. Pick two to throw.`;
    return standing + (pile.length ? `The count is ${countOf(pile)}. Lay a card.` : "Lead a card.");
  }

  /** @returns {Screen} */
  function view() {
    const { picked, finished } = state;
    /** @param {Card} code */
    const drawn = (code) =>
      cardButton(code, () => pick(code), {
        picked: pile && !finished ? undefined : picked.includes(code),
      });
    const across = drawGroups([
      ["Already laid", pile ?? []],
      ["Starter", starter ? [starter] : []],
    ]);
    const toThrow = !pile && mainButton("Throw", confirm, { "data-main": false });
    return {
      prompt: prompt(),
      cards: facing(across, group("Your cards", held.map(drawn))),
      buttons: finished ? host.onward?.() : [button("Show me", showMe), toThrow],
      below: finished && figures(),
    };
  }

  pickByKeys(root, pile ? undefined : confirm);
  draw();
}

/** @param {number} chance */
const inAHundred = (chance) => Math.round(100 * chance);

/** @param {Choice} best @param {Choice} chosen */
function costOf(best, chosen) {
  if (best.winning === undefined || chosen.winning === undefined) {
    return `On average that gives up ${(best.value - chosen.value).toFixed(1)} points.`;
  }
  return `That wins ${inAHundred(chosen.winning)}%, and you can win ${inAHundred(best.winning)}%.`;
}

/** @param {Choice} best @param {Choice} choice */
function figureFor(best, choice) {
  if (choice.winning !== undefined) return `wins ${inAHundred(choice.winning)}%`;
  const cost = (best.value - choice.value).toFixed(1);
  return Number(cost) ? `−${cost} points` : "";
}
