// The pegging table's ranking of the cards in a hand.

import { recommend } from "crib/coach/advice";
import { prospectOf } from "crib/coach/prospects";
import { choicesIn } from "crib/coach/reasons";
import { typedView } from "crib/coach/typed";
import { pegName } from "crib/coach/words";
import { checkDistinct, countOf, without } from "crib/engine/cards";
import { LIMIT, pilesOf } from "crib/engine/play";
import { asTyped, countEnds, placesOf, readBeforeStarter, readCards } from "crib/notation/reading";
import { capital, labels, numberWord } from "crib/notation/saying";
import { unreadable } from "crib/notation/tokens";
import { caveat } from "crib/pages/tools/tool";
import { chips } from "crib/ui/cards";
import { dataTable, feedback, h, say } from "crib/ui/dom";

/** @import { Prospect } from "crib/coach/prospects" */
/** @import { RuleSet } from "crib/data" */
/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/** @import { Reading } from "crib/notation/reading" */

/** @param {Reading} laid @param {string} text the hand, as it was typed @param {RuleSet} rules */
export function advice(laid, text, rules) {
  const hand = readBeforeStarter(text);
  if (placesOf(hand, "go").length) throw unreadable("go");
  if (!hand.cards.length) throw unreadable(text.trim());
  const cards = together(laid, hand);
  const held = cards.slice(laid.cards.length);
  const ends = countEnds(laid);
  const piles = pilesOf(without(cards, held), ends);
  const last = piles.at(-1) ?? [];
  const isLead = ends.includes(piles.length) || countOf(last) === LIMIT;
  const view = typedView(rules, piles, isLead ? [] : last, held);
  const choices = choicesIn(view);
  /** @param {Card} card */
  const typed = (card) => chips([asTyped(hand.cards, hand.suited)[held.indexOf(card)]]);
  const rows = choices.map(({ cards: [card], value }) => {
    const prospect = prospectOf(view, card);
    const cost = choices[0].value - value;
    return [typed(card), prospect.pegs, risks(prospect), cost ? cost.toFixed(2) : "Best"];
  });
  const tooHigh = without(held, view.playable).map((card) => [
    typed(card),
    "",
    "It would pass 31",
    "",
  ]);
  return h(
    "section",
    { class: "advice" },
    feedback(say(recommend(view, choices), "right")),
    caveat(hand.doubt),
    dataTable(["Lay", "Pegs", "Of the unseen cards", "Cost"], [...rows, ...tooHigh]),
    h("p", { class: "small" }, assumption(view)),
  );
}

/** The cards laid and then the hand. Stand-in suits are dealt afresh, so that none comes twice. @param {Reading} laid @param {Reading} hand */
function together(laid, hand) {
  const cards = [...laid.cards, ...hand.cards];
  if (!laid.suited || !hand.suited) return readCards(labels(asTyped(cards, false))).cards;
  checkDistinct(cards);
  return cards;
}

/** "16 make fifteen, 3 make a pair". @param {Prospect} prospect */
function risks({ replies }) {
  const made = replies.flatMap(({ score }) => score.map(pegName));
  const risks = [...new Set(made)]
    .map((name) => ({ name, cards: made.filter((each) => each === name).length }))
    .sort((a, b) => b.cards - a.cards)
    .map(({ name, cards }) => `${cards} make${cards > 1 ? "" : "s"} ${name}`);
  return capital(risks.join(", ") || "none pegs");
}

/** @param {View} view */
function assumption({ cardsHeld: [, ...others] }) {
  const held = others.map((size) => (size ? numberWord(size) : "none")).join(", ");
  const who = others.length > 1 ? "the others have" : "your opponent has";
  return `Cost is the points that a card gives up, on average, against the best. This takes it that ${who} ${held} left, and that the end of the game is not near.`;
}
