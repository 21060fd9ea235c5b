// The moment at the end of a game.

import { sorted } from "crib/engine/cards";
import { card } from "crib/ui/cards";
import { resultOf } from "crib/engine/result";
import { sideOf } from "crib/engine/rules";
import { capital } from "crib/notation/saying";
import { namesIn, peopleIn, sidesIn } from "crib/pages/game/options";
import { now } from "crib/pages/game/session";
import { h } from "crib/ui/dom";
import { does, midSentence, tell } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Game } from "crib/engine/game" */
/** @import { Session } from "crib/pages/game/session" */

const CONFETTI = 28;

/** @param {Session} session */
export function ending(session) {
  const { options } = session;
  const { scores, rules } = now(session);
  const result = resultOf(scores, rules);
  const sides = sidesIn(options);
  const final = h("p", { class: "final" }, scores.join(" – "));
  if (!result) {
    return h("div", { class: "ending" }, h("h2", {}, "That is a whole deal."), final);
  }
  const isOurs = peopleIn(options).some((seat) => sideOf(rules, seat) === result.winner);
  const loser = sides[rules.lowball ? 1 - result.winner : scores.indexOf(Math.min(...scores))];
  const margin = Math.max(...scores) - [...scores].sort((a, b) => b - a)[1];
  const isSkunk = result.skunk !== "none";
  const how = rules.lowball
    ? `${loser} reached ${rules.target} first, which loses at lowball.`
    : isSkunk
      ? `The skunk line is ${rules.skunk}, and ${midSentence(loser)} never got past it.`
      : `By ${margin} ${margin === 1 ? "hole" : "holes"}.`;
  return h(
    "div",
    { class: isOurs ? "ending won" : "ending lost" },
    isOurs && confetti(),
    isSkunk && h("p", { class: "stamp" }, `${capital(result.skunk.replace("-", " "))}!`),
    h("h2", {}, `${does(sides[result.winner], "win")}${isOurs ? "!" : "."}`),
    final,
    h("p", {}, how),
    h("div", { class: "row" }, lastCards(now(session)).map(slotFor)),
  );
}

/** How the game was won. @param {Session} session */
export function lastMoveIn(session) {
  const { events, rules, next } = now(session);
  return next === "over" ? tell(events, namesIn(session.options), rules) : "";
}

/** Those that ended the game. @param {Game} game */
function lastCards({ events: [event], deal }) {
  if (event.type === "shown" && deal) return [...sorted(event.cards), deal.starter];
  return "card" in event ? [event.card] : [];
}

/** @param {Card} code */
const slotFor = (code) => h("span", { class: "slot" }, card(code));

/** Scattered by arithmetic, so that it takes nothing from the shuffle. */
const confetti = () =>
  h(
    "div",
    { class: "confetti", "aria-hidden": true },
    Array.from({ length: CONFETTI }, (_, n) =>
      h("i", { style: `--x:${(n * 37) % 100}%;--late:${((n * 11) % 14) / 10}s` }, "♣♦♥♠"[n % 4]),
    ),
  );
