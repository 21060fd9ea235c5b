// Plays the match that its argument describes, and prints each round's results as a line of JSON.
// In each round the same packs are played once with the first level on each side.

import { newGame } from "crib/engine/game";
import { resultOf } from "crib/engine/result";
import { sideOf } from "crib/engine/rules";
import { positionsFrom, scoresIn, seeded } from "./playing.mjs";

const { rules, seats, levels, rounds, seed } = JSON.parse(process.argv[2]);
const BLIND = { level: "expert", shown: (view) => ({ ...view, scores: [0, 0] }) };
const [ours, theirs] = levels.map((level) => (level === "blind" ? BLIND : { level }));

/** Our player has this side, and theirs has every other. */
function playGame(round, side) {
  Math.random = seeded(`${seed} ${round} easy`);
  const players = Array.from({ length: seats }, (_, seat) =>
    sideOf(rules, seat) === side ? ours : theirs,
  );
  const start = newGame(rules, seats, { dealer: 0 });
  const positions = [...positionsFrom(start, players, seeded(`${seed} ${round}`))];
  const end = positions.at(-1).scores;
  const others = end.filter((_, each) => each !== side);
  const lead = end[side] - others.reduce((a, b) => a + b) / others.length;
  const finished = positions.filter((game) => game.next === "deal" && game.deal);
  return {
    won: resultOf(end, rules).winner === side,
    margin: rules.lowball ? -lead : lead,
    deals: seats === 2 ? finished.map((game) => scoresIn(game.deal)) : [],
  };
}

const sides = newGame(rules, seats).scores.map((_, side) => side);
// Against itself, a player would only play the same game again.
const taken = levels[0] === levels[1] ? [0] : sides;
for (let round = 0; round < rounds; round++) {
  console.log(JSON.stringify(taken.map((side) => playGame(round, side))));
}
