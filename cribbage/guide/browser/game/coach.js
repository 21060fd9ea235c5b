// What is said about the latest move, and what the coach adds.

import { labelOf, cardValue } from "crib/engine/cards";
import { POOR_THROW, judgeThrow, rankDiscards } from "crib/engine/discards";
import { cribOwner } from "crib/engine/game";
import { playable } from "crib/engine/play";
import { resultOf } from "crib/engine/result";
import { labels, numberWord } from "crib/engine/saying";
import { namesIn, now } from "crib/game/session";
import { does, tell, tellWin, whose } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Game } from "crib/engine/game" */
/** @import { Combination } from "crib/engine/show" */
/** @import { Session } from "crib/game/session" */

/** The events of the latest move. @param {Session} session */
export function latestEvents({ positions }) {
  const [before, game] = [positions.at(-2), positions.at(-1)];
  return game?.deal?.events.slice(before?.deal?.events.length ?? 0) ?? [];
}

/** @param {Session} session */
export function commentary(session) {
  const [game, names, move] = [now(session), namesIn(session), session.moves.at(-1)];
  const { rules, deal } = game;
  const events = latestEvents(session);
  const said = events.map((event) => tell(event, names, rules));
  if (move?.type === "starter" && deal)
    said.unshift(`The ${rules.starter_word} is ${labelOf(deal.starter)}.`);
  if (session.options.coach !== "off") {
    said.push(...events.flatMap((event) => (event.card ? event.combinations.map(explain) : [])));
  }
  return [...said, prompt(session, game, names)].filter(Boolean).join(" ");
}

/** @param {Session} session @param {Game} game @param {string[]} names */
function prompt(session, game, names) {
  const { rules, deal, next } = game;
  const { winner, skunk } = resultOf(game.scores, rules);
  if (winner !== null) return tellWin(names[winner], skunk);
  if (next === "cut")
    return session.moves.length
      ? "A tie for lowest: cut again."
      : "Cut the pack. The lowest card deals first.";
  if (next === "deal" && !deal)
    return `${names[game.dealer]} cut lowest, so ${does(names[game.dealer], "deal").replace("You", "you")}.`;
  if (next === "throw") {
    const owner = cribOwner(game);
    const advice =
      owner === 0
        ? "Cards that work together will score for you there."
        : "Try not to give away fives or pairs.";
    const crib = `${whose(names[owner]).replace("Your", "your")} ${rules.crib_word}`;
    return `Pick ${numberWord(rules.thrown)} to throw to ${crib}. ${session.options.coach === "off" ? "" : advice}`;
  }
  if (next !== "lay" || !deal) return "";
  if (deal.turn === 0)
    return deal.pile.length ? "Your turn." : "Your lead: the count starts from 0.";
  return deal.held[0].length && !playable(deal.pile, deal.held[0]).length
    ? "Nothing of yours fits, so you say go."
    : "";
}

/** @param {Combination} combination */
function explain({ kind, cards }) {
  if (kind === "fifteen" || kind === "thirty-one") return `(${cards.map(cardValue).join(" + ")}.)`;
  if (kind === "run") return `(${labels(cards)} follow one another, in some order.)`;
  if (kind === "pair") return `(${labels(cards)} were laid in a row.)`;
  return kind === "go" ? "(Nobody can lay a card without passing 31.)" : "";
}

/** A warning, if the throw gives up a lot. @param {Game} game @param {Card[]} thrown */
export function warning(game, thrown) {
  const throws = rankDiscards(game.hands[0], cribOwner(game) === 0, game.rules);
  const { loss } = judgeThrow(throws, thrown);
  if (loss < POOR_THROW) return "";
  return `Throwing ${labels(throws[0].thrown)} would be about ${loss.toFixed(1)} points better. Change your pick, or throw anyway.`;
}
