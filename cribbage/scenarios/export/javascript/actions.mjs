// What each step does to the draft. Givens fill a request, and Thens state its answer.

import { ScenarioError } from "./errors.mjs";
import { readSetting } from "./rules.mjs";
import * as values from "./values.mjs";

/** @import { Draft } from "./draft.mjs" */
/** @import { Rows } from "./values.mjs" */
/** @import { Keys } from "./vocabulary.mjs" */
/** @typedef {(draft: Draft, ...values: any[]) => void} Action */

/** @param {string} key @returns {Action} */
function gives(key) {
  return (draft, value) => draft.give({ [key]: value });
}

/** @param {string[]} keys @returns {Action} */
function expects(...keys) {
  return (draft, ...stated) =>
    draft.expect(Object.fromEntries(keys.map((key, place) => [key, stated[place]])));
}

/** @param {Draft} draft @param {Keys} rules */
function useRules(draft, rules) {
  draft.basedOn = rules;
}

/** @param {Draft} draft @param {string} setting */
function addHouseRule(draft, setting) {
  const [key, value] = readSetting(setting);
  draft.settings[key] = value;
}

/** @param {Draft} draft @param {string[]} cards */
function addToCrib(draft, cards) {
  draft.append("crib", ...cards);
}

/** @param {Draft} draft @param {string} place @param {string[]} cards */
function cardsAreIn(draft, place, cards) {
  if (place === "crib") addToCrib(draft, cards);
  else draft.give({ [place]: cards });
}

/** @param {Draft} draft @param {number} seat @param {boolean} first */
function deals(draft, seat, first) {
  draft.give({ dealer: seat });
  if (first) draft.give({ first_deal: true });
}

/** @param {Draft} draft @param {number} seat @param {string[]} cards */
function holds(draft, seat, cards) {
  if (draft.holds.has(seat)) throw new ScenarioError(`Player ${seat + 1} is given cards twice.`);
  draft.holds.set(seat, cards);
}

/** @param {Draft} draft @param {number} seat @param {string[]} dealt @param {string[]} thrown */
function isDealtAndThrows(draft, seat, dealt, thrown) {
  if (!thrown.every((card) => dealt.includes(card))) {
    throw new ScenarioError(`Player ${seat + 1} throws a card that was not dealt.`);
  }
  const kept = dealt.filter((card) => !thrown.includes(card));
  holds(draft, seat, kept);
  addToCrib(draft, thrown);
}

/**
 * A row for each player, and one for "pack" if it adds to the crib.
 * @param {Draft} draft @param {string} starter @param {Rows} rows
 */
function dealOfAGame(draft, starter, rows) {
  const table = values.records(rows, "player", "keeps", "throws");
  const fromPack = table.filter((row) => row.player === "pack");
  const seated = values.bySeat(table.filter((row) => row.player !== "pack"));
  draft.append("deals", {
    hands: seated.map((row) => values.cards(row.keeps)),
    throws: seated.map((row) => values.cards(row.throws)),
    added: fromPack.flatMap((row) => values.cards(row.throws)),
    starter,
  });
}

/** @param {Draft} draft @param {string} holding */
function isCounted(draft, holding) {
  draft.ask("show", { hand: draft.take(holding), crib: holding === "crib" });
}

/** @param {Draft} draft @param {string} card */
function isLaid(draft, card) {
  draft.append("pile", card);
  draft.ask("peg");
}

/** @param {Draft} draft @param {Rows} rows */
function cardsAreLaid(draft, rows) {
  draft.ask("deal");
  for (const row of values.records(rows, "player", "card", "count", "pegs", "for")) {
    const seat = values.seat(row.player);
    draft.laid.set(seat, [...(draft.laid.get(seat) ?? []), values.card(row.card)]);
  }
  draft.expectDetail("events");
}

/** @param {Draft} draft @param {string[]} cards */
function throws(draft, cards) {
  draft.ask("throw", { dealt: draft.take("hand"), thrown: cards });
}

/** @param {Draft} draft @param {number} claimed */
function claims(draft, claimed) {
  draft.ask("muggins", { claimed });
}

/** @param {Draft} draft @param {number} points @param {Rows} rows */
function scores(draft, points, rows) {
  checkSum(points, rows);
  draft.expect({ points });
}

/**
 * @param {Draft} draft @param {number} _seat @param {number} points @param {string} _holding
 * @param {Rows} rows
 */
function counts(draft, _seat, points, _holding, rows) {
  checkSum(points, rows);
  draft.expectDetail("events");
}

/** @param {number} points @param {Rows} rows */
function checkSum(points, rows) {
  if (!rows.length) return;
  const table = values.records(rows, "combination", "cards", "points");
  const total = table.reduce((sum, row) => sum + values.number(row.points), 0);
  if (total !== points) throw new ScenarioError(`The table adds up to ${total}, not ${points}.`);
}

/** @param {Draft} draft @param {Rows} rows */
function dealsGo(draft, rows) {
  const last = values.records(rows, "dealer", "crib", "leads", "score").at(-1);
  if (!last) throw new ScenarioError("The table has no deals.");
  draft.expectDetail("deals");
  draft.expect({ scores: values.numbers(last.score) });
}

/** @param {Draft} draft @param {Rows} rows */
function playersReceive(draft, rows) {
  const table = values.bySeat(values.records(rows, "player", "cards"));
  draft.expect({ hands: table.map((row) => values.cards(row.cards)) });
}

/** @type {Record<string, Action>} */
export const ACTIONS = {
  // Given
  "the {rules} rules": useRules,
  "the house rule {setting}": addHouseRule,
  "{number} players": gives("players"),
  "the {place} {cards}": cardsAreIn,
  "the starter/turnover( card) {card}": gives("starter"),
  "{player} {deals}": deals,
  "the score is {scores}": gives("scores"),
  "{player} holds {cards}": holds,
  "{player} is dealt {cards} and throws {cards}": isDealtAndThrows,
  "the pack adds {cards} to the crib/box": addToCrib,
  "the pack begins {cards}": gives("pack"),
  "{count} worth {number}": (draft, heels, points) => draft.give({ heels, points }),
  "the cut for deal is {cards}": (draft, cards) => draft.append("cuts", cards),
  "a deal in which {card} is turned(:)": dealOfAGame,
  // When
  "the {holding} is counted": isCounted,
  "{card} is laid": isLaid,
  "the cards are laid(:)": cardsAreLaid,
  "the deal is played out": (draft) => draft.ask("deal"),
  "the game is played": (draft) => draft.ask("game"),
  "the cards are dealt": (draft) => draft.ask("setup"),
  "the players cut {cards}": (draft, cuts) => draft.ask("cut", { cuts }),
  "the player throws {cards}": throws,
  "the turn comes": (draft) => draft.ask("legal"),
  "the score reaches {scores}": (draft, scores) => draft.ask("result", { scores }),
  "the player claims {number} and an opponent calls muggins": claims,
  // Then
  "it scores {number}(:)": scores,
  "{player} pegs {number} for his heels": (draft) => draft.expectDetail("events"),
  "{player} counts {number} in the {holding}(:)": counts,
  "the deals go(:)": dealsGo,
  "the score becomes {scores}": expects("scores"),
  "{player} wins": expects("winner"),
  "nobody has won": (draft) => draft.expect({ winner: null }),
  "the loser is {skunked}": expects("skunk"),
  "the win is worth {number} in a match and {number} in ACC play": expects(
    "match_points",
    "acc_points",
  ),
  "{player} wins the cut": (draft, seat) => draft.expect({ seats: [seat] }),
  "{players} cut again": expects("seats"),
  "each player gets {number} and throws {number}": expects("dealt", "thrown"),
  "the pack supplies {number} more": expects("added"),
  "{player} {duty}": (draft, seat, duty) => draft.expect({ [duty]: seat }),
  "the head start is {scores}": expects("head_start"),
  "the players receive(:)": playersReceive,
  "the player keeps {cards}": expects("kept"),
  "the throw is refused": (draft) => draft.expect({ kept: null }),
  "the player may lay {cards}": expects("cards"),
  "the {party} pegs {number}": (draft, party, points) => draft.expect({ [party]: points }),
};
