// What each kind of slide shows. guide/decks.py makes a lesson's slides.

import { cardValue, countOf, PACK, sorted } from "crib/engine/cards";
import { card, group, splay, valuedCard, working } from "crib/ui/cards";
import { h } from "crib/ui/dom";

/** @import { Question } from "crib/classroom/bank" */
/** @import { Card } from "crib/engine/cards" */
/** @import { Line } from "crib/ui/cards" */
/** @import { Child } from "crib/ui/dom" */
/**
 * @typedef {object} Slide
 * @property {"title" | "question" | "pictures" | "puzzle" | "tablets" | "teams" | "scores"} kind
 * @property {string} title
 * @property {string} [text]
 * @property {string[]} [cards] of a title or a puzzle
 * @property {string} [answer] to a puzzle
 * @property {[picture: string, caption: string][]} [pictures] each of cards, "back" and signs
 * @property {string[]} [codes] a sheet at each level
 * @property {Question} [question]
 * @property {string} [label] what the question asks for
 * @property {boolean} [showsValues]
 * @property {number} [turn] which of the team game's hands it is, from 0
 * @property {number} [afterGame] the slide that follows the team game, if there is one
 */

/** How many presses reveal all of it. @param {Slide} slide */
export function stepsIn({ question, answer }) {
  if (question) return question.working.length + 1;
  return answer ? 1 : 0;
}

/** A fifteen shows its sum, unless the play's count has shown it already. @param {Question} question @returns {Line[]} */
function linesOf({ working }) {
  const hasCount = working.some(([name]) => name.endsWith("="));
  return working.map(([name, cards, figure]) => {
    // A total is not points, and must not look like them.
    if (name.endsWith("=")) return [`${name} ${figure}`, cards, ""];
    if (name !== "fifteen" || hasCount) return [name, cards, figure];
    const highestFirst = sorted(cards).reverse();
    return [`${highestFirst.map(cardValue).join(" + ")} = ${countOf(cards)}`, highestFirst, figure];
  });
}

/** What was revealed last, for a screen reader. @param {Slide} slide @param {number} revealed */
export function spoken({ question, label, answer }, revealed) {
  if (!revealed) return "";
  if (!question) return answer;
  return linesOf(question)[revealed - 1]?.flat().join(" ") ?? `${label}: ${question.answer}`;
}

/** @param {Slide} slide @param {number} revealed @param {Child} turn what the teams are asked */
export function bodyOf(slide, revealed, turn) {
  const { kind, title, text, cards = [], answer, pictures = [], codes = [], question } = slide;
  if (question) return asked(slide, question, revealed, turn);
  if (kind === "title") return [splay(cards), h("h2", {}, title), h("p", {}, text)];
  if (kind === "pictures") return h("ol", { class: "panels" }, pictures.map(panel));
  if (kind === "tablets") return tablets(codes);
  return [
    h("div", { class: "dealt" }, group("", cards.map(pictured))),
    h("div", { class: "reveal" }, revealed > 0 && h("p", { class: "answer" }, answer)),
  ];
}

/** @param {Slide} slide @param {Question} question @param {number} revealed @param {Child} turn */
function asked({ label, showsValues }, question, revealed, turn) {
  const lines = linesOf(question);
  const lit = lines[revealed - 1]?.[1] ?? [];
  /** @param {Card} code */
  const drawn = (code) =>
    h("span", { class: lit.includes(code) && "lit" }, showsValues ? valuedCard(code) : card(code));
  return [
    h(
      "div",
      { class: "dealt" },
      question.groups.map(([name, cards]) => group(name, cards.map(drawn))),
    ),
    h(
      "div",
      { class: "reveal" },
      working(lines.slice(0, revealed)),
      h(
        "div",
        { class: "verdict" },
        revealed > lines.length && h("p", { class: "answer" }, `${label}: ${question.answer}`),
        turn,
      ),
    ),
  ];
}

/** @param {string} part a card, "back" or a sign */
function pictured(part) {
  if (part === "back") return card(null);
  return PACK.includes(part) ? card(part) : h("b", { class: "sign" }, part);
}

/** @param {[string, string]} panel */
const panel = ([picture, caption]) =>
  h(
    "li",
    {},
    h("div", { class: "picture" }, picture.split(" ").map(pictured)),
    h("p", {}, caption),
  );

/** @param {string[]} codes */
function tablets(codes) {
  const { host, pathname } = new URL(
    `${document.documentElement.dataset.content_root}`,
    location.href,
  );
  const address = host && `${host}${pathname}`.replace(/\/$/, "");
  return [
    h("p", {}, address ? ["Go to ", h("b", { class: "address" }, address)] : "Open the front page"),
    h("p", {}, "Type the code for your level, or the one on your sheet."),
    h(
      "ol",
      { class: "level-codes" },
      codes.map((code, place) => h("li", {}, `Level ${place + 1}`, h("b", {}, code))),
    ),
    h("p", {}, "At the end, show your teacher your results."),
  ];
}
