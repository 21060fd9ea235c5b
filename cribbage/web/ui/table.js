// The card table during a deal, and what is said at it.

import { cardValue, countOf, labelOf } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { pointsOf } from "crib/engine/score";
import { capital, sayCount, sayPegged } from "crib/notation/saying";
import { card, group } from "crib/ui/cards";
import { h } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */
/** @import { Event, Laid } from "crib/engine/events" */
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
  const laid = laidIn(events).map((event) => event.card);
  const start = laidIn(events).findLastIndex(beginsCount);
  const cards = laid.map((code, place) =>
    h("span", { class: place < start ? "done" : "" }, card(code)),
  );
  return [
    group(capital(rules.starter_word), [card(starter)], "single"),
    group(laid.length ? h("b", {}, `Count ${countOf(laid.slice(start))}`) : "", cards, "pile"),
    group(cribLabel, hasCrib ? [card(null)] : [], "single"),
  ];
}

/** @param {Laid} event */
const beginsCount = (event) => event.count === cardValue(event.card);

/** "Ann lays", but "You lay" and "Ann and Bob lay". @param {string} name @param {string} verb */
export function does(name, verb) {
  const takesNoS = /^(you|i|me|we|us|they|them)$| and |[&+]/i.test(name);
  return `${name} ${verb}${takesNoS ? "" : "s"}`;
}
/** @param {string} name */
export const whose = (name) => (name === "You" ? "Your" : `${name}'s`);

/** "you lead", but "Ann leads". @param {string} words that begin with a name */
export const midSentence = (words) => words.replace(/^You(r?)\b/, "you$1");

/** What is said about the events of one move. @param {Event[]} events @param {string[]} names @param {RuleSet} rules */
export function tell(events, names, rules) {
  const missed = events.find((event) => event.type === "missed")?.points ?? 0;
  /** @param {Event} event */
  function sentence(event) {
    switch (event.type) {
      case "turned": {
        const pegs = `${does(names[event.seat], "peg")} ${pointsOf(event.score)} for his heels`;
        return event.score.length ? `A jack is turned: ${midSentence(pegs)}.` : "";
      }
      case "laid": {
        const pegged = event.score.length ? ` ${capital(sayPegged(event.score))}.` : "";
        return `${does(names[event.seat], "lay")} ${labelOf(event.card)}: ${event.count}.${pegged}`;
      }
      case "shown": {
        const [what, worth] = [holdingName(event, names, rules), pointsOf(event.score)];
        if (missed) return `${what} was worth ${worth}, and ${worth - missed} was claimed.`;
        return `${what} scores ${worth}: ${sayCount(event.score)}.`;
      }
      case "missed":
        if (event.caller === null) return "";
        return `Muggins! ${does(names[event.caller], "take")} the ${event.points} missed.`;
      case "overclaimed":
        return `That was ${event.points} too many, which ${does(names[event.opponent], "peg")}.`;
      default:
        return "";
    }
  }
  return events.map(sentence).filter(Boolean).join(" ");
}

/** "Your hand", or "Player 2's crib". @param {{seat: number, crib: boolean}} shown @param {string[]} names @param {RuleSet} rules */
export const holdingName = ({ seat, crib }, names, rules) =>
  `${whose(names[seat])} ${crib ? rules.crib_word : "hand"}`;

/** @param {string} name @param {string} skunk */
export const tellWin = (name, skunk) =>
  `${does(name, "win")}${skunk === "none" ? "" : ` with a ${skunk.replace("-", " ")}`}!`;
