// Plays the match that its argument describes, and prints each game's result as JSON.
// Games come in pairs: the same packs, with the two players in each other's seats.

import { newGame } from "crib/engine/game";
import { resultOf } from "crib/engine/result";
import { sideOf } from "crib/engine/rules";
import { positionsFrom, scoresIn, seeded } from "./playing.mjs";

const { rules, seats, levels, pairs, seed, scores } = JSON.parse(process.argv[2]);
const BLIND = { level: "expert", shown: (view) => ({ ...view, scores: [0, 0] }) };
const [ours, theirs] = levels.map((level) => (level === "blind" ? BLIND : { level }));

/** Our player has this side, and theirs has every other. */
function playGame(pair, side) {
  Math.random = seeded(`${seed} ${pair} easy`);
  const players = Array.from({ length: seats }, (_, seat) =>
    sideOf(rules, seat) === side ? ours : theirs,
  );
  const start = newGame(rules, seats, { dealer: 0, scores });
  const positions = [...positionsFrom(start, players, seeded(`${seed} ${pair}`))];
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
for (let pair = 0; pair < pairs; pair++) {
  console.log(JSON.stringify(taken.map((side) => playGame(pair, side))));
}
