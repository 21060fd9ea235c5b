// Cards on the page. The markup matches drawing/markup/cards.html, and points at the page's sprite.

import { DRAWINGS } from "crib/data";
import { cardValue, labelOf, nameOf, rankName, rankOf } from "crib/engine/cards";
import { combinationName } from "crib/notation/saying";
import { drawing, h } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */
/** @import { Combination } from "crib/engine/score" */
/** @import { Child } from "crib/ui/dom" */
/** @typedef {[name: string, cards: Card[], figure: string | number]} Line */

/** @param {Card | null} code null for a card that is face down */
export function card(code) {
  const picture = drawing('<svg class="card" viewBox="0 0 100 140" role="img"><use/></svg>');
  picture.setAttribute("aria-label", code ? nameOf(code) : "a card face down");
  picture.firstElementChild?.setAttribute("href", `#card-${code ?? "back"}`);
  supplyCards(picture);
  return picture;
}

/** Add to the page's sprite whatever the cards in `root` point at. @param {ParentNode} root */
export function supplyCards(root) {
  for (const use of root.querySelectorAll("use")) {
    const id = use.href.baseVal.slice(1);
    if (!(id in DRAWINGS) || document.getElementById(id)) continue;
    const picture = drawing(`<svg>${DRAWINGS[id]}</svg>`);
    supplyCards(picture); // A court card points at its figure.
    document.getElementById("sprite")?.append(...picture.children);
  }
}

/**
 * A card that can be picked. With `showValue`, an ace or a court card is marked with what it counts.
 * @param {Card} code @param {() => void} onclick
 * @param {{picked?: boolean, lit?: boolean, showValue?: boolean}} [state]
 */
export function cardButton(code, onclick, { picked, lit, showValue } = {}) {
  return h(
    "button",
    {
      type: "button",
      class: lit ? "pick lit" : "pick",
      "data-key": code,
      "aria-pressed": picked,
      onclick,
    },
    card(code),
    showValue && valueMark(code),
  );
}

/** The other cards show their values already. @param {Card} code */
const valueMark = (code) =>
  (rankOf(code) > 10 || rankOf(code) === 1) &&
  h("span", { class: "value", "aria-hidden": true }, cardValue(code));

/** An ace or a court card is marked with what it counts. @param {Card} code */
export function valuedCard(code) {
  const mark = valueMark(code);
  return mark ? h("span", { class: "valued" }, card(code), mark) : card(code);
}

/** @param {Child} label @param {Element[]} cards @param {string} [style] */
export const group = (label, cards, style = "") =>
  h(
    "div",
    { class: `group ${style}`.trim(), style: `--cards:${cards.length}` },
    h("div", { class: "cards" }, cards),
    h("span", { class: "label" }, label),
  );

/** @param {...Child} groups */
export const felt = (...groups) => h("div", { class: "felt one-row" }, ...groups);

/** Your own cards, under whatever lies across the table. @param {Element[]} across @param {Element} own */
export const facing = (across, own) =>
  across.length
    ? h("div", { class: "felt two-rows" }, h("div", { class: "across" }, across), own)
    : felt(own);

/** An empty one is left out. @param {[string, Card[]][]} groups @param {boolean} [showsValues] */
export const drawGroups = (groups, showsValues = false) =>
  groups.flatMap(([label, cards]) =>
    cards.length ? group(label, cards.map(showsValues ? valuedCard : card)) : [],
  );

/** Cards fanned out, as a picture and no more. */
export const splay = (cards = ["5C", "5H", "JD", "5S", "5D"]) =>
  h(
    "div",
    { class: "splay", style: `--cards:${cards.length}`, "aria-hidden": true },
    cards.map((code, place) => h("span", { style: `--place:${place}` }, card(code))),
  );

/** Small cards, for a line of text. @param {Card[]} cards or ranks alone */
export const chips = (cards) =>
  h(
    "span",
    { class: "chips" },
    cards.map((code) => {
      const spoken = code[1] ? nameOf(code) : rankName(code);
      return h(
        "span",
        { class: `chip suit-${code[1]}`, role: "img", "aria-label": spoken },
        labelOf(code),
      );
    }),
  );

/** @param {Combination} combination @returns {Line} */
export const lineOf = (combination) => [
  combinationName(combination),
  combination.cards,
  combination.points,
];

/** @param {Line} line */
export const lineParts = ([name, cards, figure]) => [
  h("span", {}, name),
  chips(cards),
  h("b", {}, figure),
];

/** @param {Line[]} lines */
export const working = (lines) =>
  h(
    "ul",
    { class: "working" },
    lines.map((line) => h("li", {}, lineParts(line))),
  );

/**
 * Number keys pick cards, and Enter on a card confirms the pick. Somebody who tabs to a card that is
 * not yet picked means that card, so then Enter picks it.
 * @param {HTMLElement} root @param {(() => void)} [confirm]
 */
export function pickByKeys(root, confirm) {
  let isByNumber = false;
  root.onkeydown = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select")) return;
    const picks = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("button.pick"));
    const isNumber = /^[1-9]$/.test(event.key);
    if (isNumber || event.key === "Tab") isByNumber = isNumber;
    const isOnThePick = target.matches(isByNumber ? ".pick" : '.pick[aria-pressed="true"]');
    if (isNumber) picks[Number(event.key) - 1]?.click();
    else if (event.key === "Enter" && confirm && isOnThePick) confirm();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}
