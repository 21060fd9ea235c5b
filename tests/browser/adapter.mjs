// The browser's engine as an adapter, with a few more ops for the tests.

import { createInterface } from "node:readline";
import { RULE_SETS } from "crib/data";
import { CribbageError } from "crib/engine/cards";
import { rankDiscards } from "crib/engine/discards";
import { answer, OPS } from "crib/engine/protocol";
import { readHand, scoreTyped } from "crib/engine/reading";
import { sayCount } from "crib/engine/saying";
import { chooseCard, chooseThrow } from "crib/game/computer";

const SIX_CARD = RULE_SETS["six-card"];
const EXTRA = {
  hello: () => ({
    protocol: 1,
    name: "browser",
    ops: Object.keys(OPS),
    rules: Object.keys(RULE_SETS),
  }),
  read: ({ text }) => {
    const typed = readHand(text, false, SIX_CARD);
    const { hand, starter, crib, suited } = typed;
    return { hand, starter, crib, suited, said: sayCount(scoreTyped(typed)) };
  },
  discards: ({ dealt, own, rules }) => ({ throws: rankDiscards(dealt, own, RULE_SETS[rules]) }),
  choose: ({ held, pile }) => ({
    card: chooseCard("good", held, pile, [...held, ...pile], 3),
    thrown: held.length === 6 && chooseThrow("good", held, true, SIX_CARD),
  }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  try {
    console.log(JSON.stringify({ id: request.id, ...(EXTRA[request.op] ?? answer)(request) }));
  } catch (error) {
    if (!(error instanceof CribbageError)) throw error;
    console.log(JSON.stringify({ id: request.id, error: error.message }));
  }
}
