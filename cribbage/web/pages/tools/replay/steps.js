// Lays a recorded game out as steps, one for each move, and says what happens in each.

import { labelOf } from "crib/engine/cards";
import { cribOwner, newGame, play } from "crib/engine/game";
import { pointsOf } from "crib/engine/score";
import { tellLay } from "crib/exercises/frames";
import { labels } from "crib/notation/saying";
import { listed, sideNames } from "crib/notation/text";
import { tellResult } from "crib/ui/result";
import { does, tell, whose } from "crib/ui/table";

/** @import { Game, Move } from "crib/engine/game" */
/** @import { GameRecord } from "crib/notation/records/writing" */
/** @typedef {{move: Move, before: Game, game: Game}} Moved */
/** @typedef {{move: Move | null, before: Game, game: Game, text: string}} Step The first has no move. */

/** @param {GameRecord} record @returns {Step[]} */
export function stepsOf(record) {
  const { rules, names, moves, muggins } = record;
  const sides = sideNames(rules, names);
  let game = newGame(rules, names.length, record);
  const text = `${sides.join(" v ")}${muggins ? ", with muggins" : ""}.`;
  /** @type {Step[]} */
  const steps = [{ move: null, before: game, game, text }];
  /** @type {Set<number>} */
  const saidGo = new Set();
  for (const move of moves) {
    const moved = { move, before: game, game: play(game, move) };
    game = moved.game;
    const said = [
      tellMove(moved, names, saidGo),
      tellClaim(moved, names),
      ...game.events.map((event) => event.type === "won" && tellResult(event.result, sides, rules)),
    ];
    steps.push({ ...moved, text: said.filter(Boolean).join(" ") });
  }
  if (game.next !== "over") steps[steps.length - 1].text += " The record stops here.";
  return steps;
}

/** @param {Moved} moved @param {string[]} names @param {Set<number>} saidGo in this count */
function tellMove({ move, before, game }, names, saidGo) {
  const { rules, deal } = game;
  const [event] = game.events;
  if (event.type === "cut") {
    const cuts = before.waiting.map(
      (seat, place) => `${does(names[seat], "cut")} ${labelOf(move.cards[place])}`,
    );
    const outcome =
      game.next === "cut" ? "It is a tie" : `${does(names[game.dealer], "deal")} first`;
    return `${listed(cuts)}. ${outcome}.`;
  }
  if (event.type === "dealt") {
    const dealt = `${does(names[event.dealer], "deal")} ${rules.dealt} cards each.`;
    const crib = `${whose(names[cribOwner(game)])} ${rules.crib_word}`;
    return event.added.length
      ? `${dealt} ${crib} gets ${labels(event.added)} from the pack.`
      : dealt;
  }
  if (event.type === "thrown") return `${does(names[event.seat], "throw")} ${labels(event.cards)}.`;
  if (event.type === "laid" && before.deal && deal) {
    if (!before.deal.pile.length) saidGo.clear();
    return tellLay(event, before.deal, deal, saidGo, names);
  }
  const told = tell([event], names, rules);
  if (event.type !== "turned") return told;
  return `The ${rules.starter_word} is ${labelOf(event.card)}. ${told}`.trim();
}

/** Only a wrong claim is worth a word. @param {Moved} moved @param {string[]} names */
function tellClaim({ move: { claimed }, game }, names) {
  const [event, ...sequels] = game.events;
  if (claimed === undefined || !("score" in event) || claimed === pointsOf(event.score)) return "";
  const claims = does(names[event.seat], "claim");
  const sequel = tell(sequels, names, game.rules);
  if (claimed < pointsOf(event.score)) return `${claims} only ${claimed}. ${sequel}`.trim();
  return `${claims} ${claimed}. ${sequel || "That is put right."}`;
}
