// One step of a recorded game, with every card face up. Each card keeps its place through a deal.

import { countOf, sorted } from "crib/engine/cards";
import { cribOwner } from "crib/engine/game";
import { CRIB_SIZE } from "crib/engine/rules";
import { sayDifferences } from "crib/notation/differences";
import { isHouse } from "crib/notation/house";
import { capital } from "crib/notation/saying";
import { card, group } from "crib/ui/cards";
import { h } from "crib/ui/dom";
import { titleOf } from "crib/ui/rules";
import { holdingName, whose } from "crib/ui/table";

/** @import { RuleSet } from "crib/data" */
/** @import { Card } from "crib/engine/cards" */
/** @import { Step } from "crib/pages/tools/replay/steps" */

/** @param {Step} step @param {string[]} names */
export function feltFor(step, names) {
  const { move, before, game } = step;
  if (!move) return openingFor(game.rules);
  const isCut = move.type === "cut";
  const rows = isCut
    ? before.waiting.map((seat, place) =>
        h("div", {}, group(names[seat], [card(move.cards[place])])),
      )
    : names.map((name, seat) => h("div", {}, seatRow(step, seat, name)));
  // Labels go beside the cards where height is scarcer than width.
  const isFull = names.length > 2 && game.rules.dealt < 7;
  const across = isCut ? 1 : Math.max(game.rules.dealt, CRIB_SIZE + 1);
  return h(
    "div",
    {
      class: isFull ? "felt open-table full" : "felt open-table",
      style: `--rows:${names.length + 1};--across:${across}`,
    },
    rows,
    !isCut && h("div", { class: "common" }, middleRow(step, names)),
  );
}

/** @param {RuleSet} rules */
const openingFor = (rules) =>
  h(
    "div",
    { class: "felt open-table opening", tabindex: 0 },
    h("h2", {}, titleOf(rules)),
    isHouse(rules) && h("p", {}, sayDifferences(rules)),
  );

/** @param {Step} step @param {number} seat @param {string} name */
function seatRow({ move, before, game }, seat, name) {
  const thrown = game.throws[seat];
  const held = (move?.type === "lay" && game.deal?.held[seat]) || game.hands[seat];
  const cards = sorted(game.hands[seat]).map((code) =>
    held.includes(code) ? card(code) : laid(code),
  );
  return [
    group(seat === before.dealer ? `${name}, dealer` : name, cards),
    thrown.length > 0 && group("Threw", sorted(thrown).map(card), "apart"),
  ];
}

/** @param {Card} code */
function laid(code) {
  const picture = card(code);
  picture.classList.add("laid");
  picture.setAttribute("aria-label", `${picture.getAttribute("aria-label")}, laid`);
  return picture;
}

/** The crib as it fills, then the pile, then each hand that is counted. @param {Step} step @param {string[]} names */
function middleRow({ before, game }, names) {
  const { rules, events, deal } = game;
  const [event] = events;
  const starter = group(capital(rules.starter_word), [card(deal?.starter ?? null)], "apart");
  if (event.type === "laid") {
    const pile = [...(before.deal?.pile ?? []), event.card];
    return [group(h("b", {}, `Count ${countOf(pile)}`), pile.map(card)), starter];
  }
  if (event.type === "shown") {
    return [group(holdingName(event, names, rules), sorted(event.cards).map(card)), starter];
  }
  const crib = `${whose(names[cribOwner(before)])} ${rules.crib_word}`;
  return [group(crib, game.crib.map(card)), starter];
}
