// The card table during a deal, and what is said at it.

import { countOf, labelOf } from "crib/engine/cards";
import { capital, sayCount, sayPegged } from "crib/engine/saying";
import { pointsOf } from "crib/engine/show";
import { card, group } from "crib/ui/cards";
import { h } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */
/** @import { Event } from "crib/engine/deal" */
/** @import { RuleSet } from "crib/data" */

/**
 * The first seat is drawn nearest, and the others across the table.
 * @param {HTMLElement[]} seats @param {(HTMLElement | false)[]} middle
 */
export const table = ([near, ...far], middle) =>
  h(
    "div",
    { class: "felt table" },
    h("div", { class: "far" }, far),
    h("div", { class: "middle" }, middle),
    h("div", { class: "near" }, near),
  );

/**
 * The starter, the cards laid with finished counts dimmed, and the crib.
 * @param {RuleSet} rules @param {Card | null} starter @param {Event[]} events
 * @param {string} cribLabel @param {boolean} hasCrib
 */
export function middle(rules, starter, events, cribLabel, hasCrib) {
  const laid = events.flatMap((event) => event.card ?? []);
  const start = events.filter((event) => event.card).findLastIndex(beginsCount);
  const cards = laid.map((code, place) =>
    h("span", { class: place < start ? "done" : "" }, card(code)),
  );
  return [
    group(capital(rules.starter_word), [card(starter)], "single"),
    group(laid.length ? h("b", {}, `Count ${countOf(laid.slice(start))}`) : "", cards, "pile"),
    group(cribLabel, hasCrib ? [card(null)] : [], "single"),
  ];
}

/** @param {Event} event */
const beginsCount = (event) => event.count === countOf([event.card ?? ""]);

/** "Player 2 lays", but "You lay". @param {string} name @param {string} verb */
export const does = (name, verb) => `${name} ${verb}${name === "You" ? "" : "s"}`;
/** @param {string} name */
export const whose = (name) => (name === "You" ? "Your" : `${name}'s`);

/** @param {Event} event @param {string[]} names @param {RuleSet} rules */
export function tell({ type, seat, card: laid, count, points, combinations }, names, rules) {
  const name = names[seat];
  if (type === "heels") return `A jack is turned: ${does(name, "peg")} 2 for his heels.`;
  if (type === "muggins") return `Muggins! ${does(name, "take")} the ${points} missed.`;
  if (laid) {
    const pegged = points ? ` ${capital(sayPegged(combinations))}.` : "";
    return `${does(name, "lay")} ${labelOf(laid)}: ${count}.${pegged}`;
  }
  const what = `${whose(name)} ${type === "crib" ? rules.crib_word : "hand"}`;
  const worth = pointsOf(combinations);
  if (points < worth) return `${what} was worth ${worth}, and ${points} was claimed.`;
  return `${what} scores ${points}: ${sayCount(combinations)}.`;
}

/** @param {string} name @param {string} skunk */
export const tellWin = (name, skunk) =>
  `${does(name, "win")}${skunk === "none" ? "" : ` with a ${skunk.replace("-", " ")}`}!`;
