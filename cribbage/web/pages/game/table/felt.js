// Draws a picture of the table, from one seat. Only that seat's hand is ever in the page.

import { sorted } from "crib/engine/cards";
import { playable } from "crib/engine/play";
import { roundFrom } from "crib/engine/setup";
import { capital } from "crib/notation/saying";
import { markRows } from "crib/pages/game/table/marks";
import { card, cardButton } from "crib/ui/cards";
import { h } from "crib/ui/dom";
import { holdingName, whose } from "crib/ui/table";

/** @import { RuleSet } from "crib/data" */
/** @import { Card } from "crib/engine/cards" */
/** @import { Mark, Picture, Shown } from "crib/pages/game/script/picture" */
/** @import { Child } from "crib/ui/dom" */
/**
 * @typedef {object} Sight
 * @property {Picture} picture
 * @property {RuleSet} rules
 * @property {string[]} names
 * @property {number} near the seat that it is seen from
 * @property {boolean} faceUp whether that seat's hand may be seen
 * @property {Card[] | null} picked null if a tap lays a card at once
 * @property {Card[]} advised
 * @property {boolean} dimming whether cards that do not fit are dimmed
 * @property {(card: Card) => void} [pick]
 */

/** @param {Sight} sight */
export function felt(sight) {
  const { picture, near } = sight;
  const far = roundFrom(picture.held.length, near).slice(0, -1);
  const isShowing = Boolean(picture.shown || picture.cuts.length);
  return [
    h(
      "div",
      { class: "far" },
      far.map((seat) => seatAt(sight, seat, backsOf(picture, seat))),
    ),
    h("div", { class: "centre" }, centre(sight)),
    h("div", { class: "near" }, seatAt(sight, near, []), !isShowing && hand(sight)),
  ];
}

/**
 * A card in its place. `id` follows it from one picture to the next, and a new one comes `from` a zone.
 * @param {Element} face @param {string} id @param {string} from @param {string} [style]
 */
const slot = (face, id, from, style = "") =>
  h("span", { class: `slot ${style}`, "data-card": id, "data-from": from }, face);

/** @param {Picture} picture @param {number} seat */
const backsOf = ({ held }, seat) =>
  held[seat].map((_, place) => slot(card(null), `${seat}-${place}`, "pack"));

/** @param {Sight} sight @param {number} seat @param {HTMLElement[]} backs */
function seatAt({ picture, names }, seat, backs) {
  const { spent, shown, cuts, calls, dealer, actor } = picture;
  const laid = spent[seat].map((code) => slot(card(code), code, "", "spent"));
  return h(
    "div",
    { class: seat === actor ? "seat acting" : "seat", "data-zone": `seat-${seat}` },
    h("span", { class: "plate" }, h("b", {}, names[seat]), seat === dealer && h("i", {}, "dealer")),
    !shown && !cuts.length && h("span", { class: "row" }, laid, backs),
    calls[seat] && h("q", { class: "call" }, calls[seat]),
  );
}

/** @param {Sight} sight */
function hand(sight) {
  const { picture, near, faceUp, dimming } = sight;
  const held = sorted(picture.held[near]);
  const fitting = dimming ? playable(picture.pile, held) : held;
  const from = picture.starter || picture.cribSize ? "" : "pack";
  const cards = held.map((code, place) =>
    faceUp
      ? slot(pickable(sight, code), code, from, fitting.includes(code) ? "" : "too-big")
      : slot(card(null), `${near}-${place}`, from),
  );
  return h("div", { class: "row hand" }, cards);
}

/** @param {Sight} sight @param {Card} code */
function pickable({ pick, picked, advised }, code) {
  if (!pick) return card(code);
  const state = { picked: picked?.includes(code), lit: advised.includes(code) };
  return cardButton(code, () => pick(code), state);
}

/** @param {Sight} sight */
function centre(sight) {
  const { picture, rules, names } = sight;
  const { cuts, shown, starter, cribSize, cribOwner, actor } = picture;
  if (cuts.length) {
    return cuts.map(([seat, code]) =>
      labelled(names[seat], "cut", slot(card(code), `cut-${code}`, "centre")),
    );
  }
  if (shown && starter) return holding(sight, shown, starter);
  const crib = Array.from({ length: cribSize }, (_, place) =>
    slot(card(null), `crib-${place}`, starter ? "" : "thrower"),
  );
  return [
    labelled(capital(rules.starter_word), "pack", slot(card(starter), starter ?? "pack", "")),
    pile(picture, `seat-${actor}`),
    labelled(`${whose(names[cribOwner])} ${rules.crib_word}`, "crib", crib),
  ];
}

/** @param {string} label @param {string} zone @param {Child} cards */
const labelled = (label, zone, cards) =>
  h(
    "div",
    { class: `spot ${zone}` },
    h("div", { class: "stack", "data-zone": zone }, cards),
    h("span", { class: "label" }, label),
  );

/** @param {Card} code @param {Mark[]} marks */
function markOn(code, marks) {
  const itsOwn = marks.filter(({ cards }) => cards.includes(code));
  if (itsOwn.some(({ missed }) => missed)) return "scoring missed";
  return itsOwn.length ? "scoring" : "";
}

/** @param {Picture} picture @param {string} from */
function pile({ pile, count, lit }, from) {
  const cards = pile.map((code) => slot(card(code), code, from, markOn(code, lit)));
  return h(
    "div",
    { class: "heap" },
    count !== null && h("p", { class: "count" }, h("span", {}, "Count "), h("b", {}, count)),
    h("div", { class: "row" }, cards),
  );
}

/** @param {Sight} sight @param {Shown} shown @param {Card} starter */
function holding(sight, shown, starter) {
  const { names, rules } = sight;
  const cards = [...shown.cards, starter];
  const from = shown.crib ? "" : `seat-${shown.seat}`;
  return h(
    "div",
    { class: "shown", style: `--cards:${cards.length};--marks:${shown.marks.length}` },
    h(
      "p",
      { class: "names" },
      h("b", {}, holdingName(shown, names, rules)),
      h("span", { class: "label" }, capital(rules.starter_word)),
    ),
    h(
      "div",
      { class: "spread" },
      cards.map((code) => slot(pickable(sight, code), code, from, markOn(code, shown.marks))),
    ),
    markRows(cards, shown.marks),
  );
}
