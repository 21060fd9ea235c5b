// What is said about the latest move, and what the coach adds.

import { cardValue, labelOf } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { cribOwner } from "crib/engine/game";
import { playable } from "crib/engine/play";
import { resultOf } from "crib/engine/result";
import { labels, numberWord } from "crib/notation/saying";
import { namesIn, now } from "crib/pages/game/session";
import { judgeThrow, POOR_THROW, rankDiscards } from "crib/strategy/discards";
import { does, tell, tellWin, whose } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Game } from "crib/engine/game" */
/** @import { Combination } from "crib/engine/score" */
/** @import { Session } from "crib/pages/game/session" */

/** @param {Session} session */
export function commentary(session) {
  const [game, names] = [now(session), namesIn(session)];
  const { rules, events } = game;
  const turned = events.find((event) => event.type === "turned");
  const pegged =
    session.options.coach === "off" ? [] : laidIn(events).flatMap(({ score }) => score);
  const said = [
    turned && `The ${rules.starter_word} is ${labelOf(turned.card)}.`,
    tell(events, names, rules),
    ...pegged.map(explain),
    prompt(session, game, names),
  ];
  return said.filter(Boolean).join(" ");
}

/** @param {Session} session @param {Game} game @param {string[]} names */
function prompt(session, game, names) {
  const { rules, deal, next } = game;
  const result = resultOf(game.scores, rules);
  if (result) return tellWin(names[result.winner], result.skunk);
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
