// What typed cards become when a card of the pack is tapped: it is added, or else taken out.

import { toggled, unlessRefused, without } from "crib/engine/cards";
import { CRIB_SIZE, keptOf } from "crib/engine/rules";
import { countEnds, readCards, starterOf } from "crib/notation/reading";
import { labels } from "crib/notation/saying";
import { wordFor } from "crib/notation/tokens";

/** @import { RuleSet } from "crib/data" */
/** @import { Card } from "crib/engine/cards" */

/** None, if the text has no suits or cannot be read. @param {string} text */
export const pickedIn = (text) => readingOf(text).cards;

/** @param {string} text @param {Card} card */
export const pickDealt = (text, card) => labels(toggled(pickedIn(text), card));

/** Each count keeps its cards. @param {string} text @param {Card} card */
export function pickLaid(text, card) {
  const reading = readingOf(text);
  const { cards } = reading;
  const ends = countEnds(reading);
  const words = cards.flatMap((each, place) => [
    each !== card && labels([each]),
    ends.includes(place + 1) && "go",
  ]);
  return [...words, !cards.includes(card) && labels([card])].filter(Boolean).join(" ");
}

/**
 * The starter is named, so that it stays the starter while other cards come and go.
 * @param {string} text @param {Card} card @param {boolean} asCrib @param {RuleSet} rules
 */
export function pickHeld(text, card, asCrib, rules) {
  const reading = readingOf(text);
  const { cards } = reading;
  const crib = wordFor(text, "crib");
  const size = asCrib || crib ? CRIB_SIZE : keptOf(rules);
  const marked = unlessRefused(() => starterOf(reading)) ?? cards[size];
  const after = toggled(cards, card);
  const starter = after.find((each) => each === marked) ?? after[size];
  const named = starter && `${wordFor(text, "starter") ?? "cut"} ${labels([starter])}`;
  return [crib, labels(without(after, [starter])), named].filter(Boolean).join(" ");
}

/** @param {string} text */
function readingOf(text) {
  const reading = unlessRefused(() => readCards(text));
  return reading?.suited ? reading : readCards("");
}
