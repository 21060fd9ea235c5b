// Writes a record as text, letter for letter as notation/records/writing.py does.

import { newGame, play } from "crib/engine/game";
import { sideOf } from "crib/engine/rules";
import { rulesText } from "crib/notation/house";

/** @import { RuleSet } from "crib/data" */
/** @import { Event } from "crib/engine/events" */
/** @import { Game, Move } from "crib/engine/game" */
/**
 * A game, or the start of one. With no first `dealer`, the moves begin with the cut.
 * @typedef {{rules: RuleSet, names: string[], muggins: boolean, moves: Move[], dealer?: number,
 *   scores?: number[]}} GameRecord
 */

/** The game as text, one event a line. @param {GameRecord} record */
export function formatRecord(record) {
  const { rules, muggins, moves, dealer, scores } = record;
  const names = asWords(record.names);
  const lines = [
    `rules ${rulesText(rules)}${muggins ? " with muggins" : ""}`,
    `players ${names.join(" ")}`,
  ];
  if (scores) lines.push(`score ${scores.join(" ")}`);
  if (dealer !== undefined && !moves.length) lines.push(`dealer ${names[dealer]}`);
  let before = newGame(rules, names.length, record);
  for (const move of moves) {
    const after = play(before, move);
    if (move.type === "cut") {
      lines.push(...before.waiting.map((seat, place) => `cut ${names[seat]} ${move.cards[place]}`));
    }
    for (const event of after.events) {
      lines.push(...happenings(event, claimIn(move, names), names));
      lines.push(...pegs(event, before, after, names));
    }
    before = after;
  }
  return lines.map((line) => `${line}\n`).join("");
}

/** In a record, a name is one word with no #, and no two are alike. @param {string[]} names */
function asWords(names) {
  /** @type {string[]} */
  const words = [];
  for (const [seat, name] of names.entries()) {
    let word = name.match(/[^\s#\p{Cc}\p{Cs}]+/gu)?.join("_") ?? `Player${seat + 1}`;
    while (words.includes(word)) word += seat + 1;
    words.push(word);
  }
  return words;
}

/** @param {Event} event @param {string} claim @param {string[]} names */
function happenings(event, claim, names) {
  switch (event.type) {
    case "dealt":
      return [
        `dealer ${names[event.dealer]}`,
        ...event.hands.map((hand, seat) => `hand ${names[seat]} ${hand.join(" ")}`),
        ...(event.added.length ? [`pack ${event.added.join(" ")}`] : []),
      ];
    case "thrown":
      return [`throw ${names[event.seat]} ${event.cards.join(" ")}`];
    case "turned":
      return [`starter ${event.card}`];
    case "laid":
      return [`lay ${names[event.seat]} ${event.card}${claim}`];
    case "shown":
      return [`show ${names[event.seat]}${event.crib ? " crib" : ""}${claim}`];
    case "won":
      return [`winner ${names[event.result.winner]}`];
    default:
      return [];
  }
}

/** @param {Event} event @param {Game} before @param {Game} after @param {string[]} names */
function pegs(event, before, after, names) {
  const seat = whoPegs(event);
  if (seat === null) return [];
  const side = sideOf(after.rules, seat);
  const gained = after.scores[side] - before.scores[side];
  return gained ? [`peg ${names[seat]} ${gained}`] : [];
}

/** @param {Event} event */
function whoPegs(event) {
  if (event.type === "missed") return event.caller;
  if (event.type === "overclaimed") return event.opponent;
  return "score" in event ? event.seat : null;
}

/** @param {Move} move @param {string[]} names */
function claimIn({ claimed, caller }, names) {
  if (claimed === undefined) return "";
  return ` claims ${claimed}${caller === undefined ? "" : ` muggins ${names[caller]}`}`;
}
