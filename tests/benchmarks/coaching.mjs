// Coaches an easy player through seeded games, and prints what was said and how long it took.

import { hint, objection } from "crib/coach/advice";
import { choicesIn } from "crib/coach/reasons";
import { newGame, play } from "crib/engine/game";
import { viewOf } from "crib/engine/view";
import { moveIn, seeded } from "./playing.mjs";

const { rules, games } = JSON.parse(process.argv[2]);
const [seats] = rules.players;
const players = Array(seats).fill({ level: "easy" });
const said = { hints: [], objections: [] };
const times = { search: 0, hint: 0 };

function timed(part, work) {
  const start = performance.now();
  const result = work();
  times[part] += performance.now() - start;
  return result;
}

Math.random = seeded("coaching");
for (let number = 0; number < games; number++) {
  for (let game = newGame(rules, seats, { dealer: 0 }); game.next !== "over"; ) {
    const move = moveIn(game, players, Math.random);
    const view = move.seat === 0 && viewOf(game, 0);
    if (view && view.playable.length !== 1) {
      // This comes first, so that both of those that are timed find the search's tables filled.
      const fault = objection(view, move.cards);
      if (fault) said.objections.push(fault.words);
      timed("search", () => choicesIn(view));
      said.hints.push(timed("hint", () => hint(view)).words);
    }
    game = play(game, move);
  }
}
console.log(JSON.stringify({ said, times }));
