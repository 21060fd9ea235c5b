// Computer players at a table, with seeded shuffles.

import { createHash } from "node:crypto";
import { PACK, sample } from "crib/engine/cards";
import { play } from "crib/engine/game";
import { pointsOf } from "crib/engine/score";
import { viewOf } from "crib/engine/view";
import { chooseCard, chooseThrow } from "crib/strategy/computer";

/** Gives numbers from 0 to just under 1, by the minimal standard generator. */
export function seeded(seed) {
  // Near seeds would give like numbers, so each is first scrambled.
  let state = 1 + (createHash("sha256").update(`${seed}`).digest().readUInt32BE() % 2147483646);
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export const shuffled = (random) =>
  sample(PACK, PACK.length, (limit) => Math.floor(random() * limit));

/** The next move. A player has a `level`, and may have `shown`, which changes its view. */
export function moveIn(game, players, random) {
  const { next: type } = game;
  if (type === "deal") return { type, cards: shuffled(random) };
  if (type !== "throw" && type !== "lay") return { type, cards: [] };
  const seat = type === "throw" ? game.waiting[0] : game.deal.turn;
  const { level, shown = (view) => view } = players[seat];
  const view = shown(viewOf(game, seat));
  const cards = type === "throw" ? chooseThrow(level, view) : [chooseCard(level, view)];
  return { type, seat, cards };
}

/** Every position from this one to the end of the game. */
export function* positionsFrom(start, players, random) {
  let game = start;
  yield game;
  while (game.next !== "over") {
    game = play(game, moveIn(game, players, random));
    yield game;
  }
}

/** What the dealer and the non-dealer scored in a finished deal for two. */
export function scoresIn({ events, dealer }) {
  const total = (wanted) => pointsOf(events.filter(wanted).flatMap((event) => event.score));
  return [dealer, 1 - dealer].map((seat) => ({
    heels: total((event) => event.seat === seat && event.type === "turned"),
    play: total((event) => event.seat === seat && event.type === "laid"),
    hand: total((event) => event.seat === seat && event.type === "shown" && !event.crib),
    crib: total((event) => event.seat === seat && event.type === "shown" && event.crib),
  }));
}
