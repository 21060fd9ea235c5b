// A tournament as it is kept. The standings are worked out from the scores, so any can be corrected.

import { shapedLike } from "crib/store/kept";

/** @typedef {{name: string, isAway: boolean}} Player Known by a place in the list, which only grows. */
/** @typedef {{table: number, players: number[], scores: string[]}} Game The scores are as typed. */
/** @typedef {{games: Game[], byes: number[]}} Round */
/** @typedef {{endsAt: number, left: number}} Clock In milliseconds. `endsAt` is 0 while it is stopped. */
/** @typedef {{title: string, day: string, players: Player[], rounds: Round[], minutes: number, clock: Clock}} Tournament */

/** @param {any} saved @returns {Tournament} */
function read(saved) {
  /** @type {Tournament} */
  const model = {
    title: "",
    day: "",
    players: [],
    rounds: [],
    minutes: 0,
    clock: { endsAt: 0, left: 0 },
  };
  const { players, rounds, clock } = shapedLike(model)(saved);
  shapedLike(model.clock)(clock);
  players.forEach(shapedLike({ name: "", isAway: false }));
  for (const { games, byes } of rounds) {
    const seated = [...byes, ...games.flatMap((game) => game.players)];
    const areScores = games.every(
      ({ scores: [one, other] }) => typeof one === "string" && typeof other === "string",
    );
    if (!areScores || !seated.every((player) => players[player]))
      throw new TypeError("Not a round");
  }
  return saved;
}

export const TOURNAMENTS = { kind: "tournament", read };
