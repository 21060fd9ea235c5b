// Prints the expert's tables. They start blank, and are filled in where the expert reads them,
// so that each stage plays by what the stages before it have found.

import { TABLES } from "crib/data";
import { SIX_CARD } from "crib/engine/rules";
import { STREET } from "crib/strategy/endgame";
import { spreadOf, totalOf } from "crib/strategy/spreads";
import { habitsOf } from "crib/strategy/tables";
import { choices, fillChances, KEEPS, playedOut, playTables, selfPlay, THROWS } from "./stages.mjs";

const ROLES = [true, false];
const ROUNDS = 3;
const DEALS = 10_000;

const { dealt, thrown, crib_to_dealers_left, single_count, lowball, points } = SIX_CARD;
const blank = () => ({
  throws: THROWS.map(() => 1),
  keeps: KEEPS.map(() => 1),
  margins: KEEPS.map(() => 0),
});
Object.assign(TABLES, {
  // With two cards thrown, there can only be two players.
  rules: { dealt, thrown, crib_to_dealers_left, single_count, lowball, ...points },
  dealer: blank(),
  pone: blank(),
  chances: [],
});

/** Gives the dealer's tables, and then the non-dealer's, what `make` makes for them. */
function update(make) {
  for (const [role, isDealer] of ROLES.entries()) {
    Object.assign(habitsOf(isDealer), make(isDealer, role));
  }
}

/** What is kept decides what a hand pegs against, and what it pegs decides what is kept. */
function throwAndPlay() {
  console.error("Throwing from every deal, and playing out every hand");
  for (let round = 0; round < ROUNDS; round++) update(choices);
  const outlooks = ROLES.map((isDealer) => KEEPS.map(({ ranks }) => playedOut(ranks, isDealer)));
  update((isDealer, role) => playTables(outlooks[role], isDealer));
  return outlooks;
}

throwAndPlay();
const outlooks = throwAndPlay();

console.error("Playing against itself");
const counts = selfPlay(DEALS);
const pegs = counts.map(({ play }) => totalOf(spreadOf(play)));
update((isDealer, role) => ({
  ...playTables(outlooks[role], isDealer, { pegged: pegs[role], conceded: pegs[1 - role] }),
  play: counts[role].play,
  hand: counts[role].hand,
}));
TABLES.cribs = counts[0].crib;
fillChances(TABLES.chances, 2 * STREET, ...counts);

// Each list has a line to itself.
console.log(JSON.stringify(TABLES).replaceAll(/\],/g, "],\n"));
