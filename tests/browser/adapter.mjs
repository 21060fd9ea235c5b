// The browser's engine as an adapter, with a few more ops for the tests.

import { createInterface } from "node:readline";
import { board } from "crib/drawing/board";
import { CribbageError } from "crib/engine/cards";
import { newGame, play } from "crib/engine/game";
import { SIX_CARD } from "crib/engine/rules";
import { stacked } from "crib/engine/setup";
import { scoreHand } from "crib/engine/show";
import { viewOf } from "crib/engine/view";
import { sayDifferences } from "crib/notation/differences";
import { readRules, rulesFile, rulesText } from "crib/notation/house";
import { pickDealt, pickHeld, pickLaid } from "crib/notation/picking";
import { countEnds, parseCards, readCards, readHand, scoreTyped } from "crib/notation/reading";
import { parseRecords } from "crib/notation/records/reading";
import { formatRecord } from "crib/notation/records/writing";
import { sayCount } from "crib/notation/saying";
import { positionsIn } from "crib/pages/game/session";
import { answer } from "crib/protocol/ops";
import { census } from "crib/strategy/census";
import { chooseCard, chooseThrow } from "crib/strategy/computer";
import { rankDiscards, rankDiscardsWithoutSuits } from "crib/strategy/discards";
import { COACHING } from "./coaching.mjs";
import { CLASSROOM_OPS } from "./classroom.mjs";
import { SKILL_OPS } from "./skills.mjs";
import { sit } from "./sitting.mjs";

const PICKS = { counter: pickHeld, discard: pickDealt, pegging: pickLaid };
const EXTRA = {
  ...SKILL_OPS,
  ...CLASSROOM_OPS,
  read: ({ text }) => {
    const typed = readHand(text, false, SIX_CARD);
    const { hand, starter, crib, suited, doubt } = typed;
    return { hand, starter, crib, suited, doubt, said: sayCount(scoreTyped(typed)) };
  },
  parse: ({ text }) => ({ cards: parseCards(text) }),
  ends: ({ text }) => ({ ends: countEnds(readCards(text)) }),
  pick: ({ tool, text, taps }) => ({
    text: taps.reduce((typed, card) => PICKS[tool](typed, card, false, SIX_CARD), text),
  }),
  say: (holding) => ({ said: sayCount(scoreHand(holding)) }),
  census: ({ crib, rules }) => ({ hands: census(crib, rules) }),
  discards: ({ dealt, own, rules }) => ({ throws: rankDiscards(dealt, own, rules) }),
  suitless: ({ dealt, own, rules }) => ({ throws: rankDiscardsWithoutSuits(dealt, own, rules) }),
  board: ({ target, sides }) => ({ svg: board(target, sides) }),
  resume: ({ stored }) => ({ scores: positionsIn(stored).map((game) => game.scores) }),
  replay,
  sit,
  ...COACHING,
  format,
  records: ({ text }) => ({ texts: parseRecords(text).map(formatRecord) }),
  house: ({ text }) => {
    const rules = readRules(text);
    return { rules, text: rulesText(rules), file: rulesFile(rules), said: sayDifferences(rules) };
  },
  choose: ({ held, pile }) => {
    const table = { rules: SIX_CARD, seat: 0, cribOwner: 0, cardsHeld: [held.length, 3] };
    const events = pile.map((card) => ({ type: "laid", card }));
    const view = { ...table, held, playable: held, thrown: [], pile, events };
    return {
      card: chooseCard("good", view),
      thrown: held.length === 6 && chooseThrow("good", view),
    };
  },
};

function replay({ rules, players, start, moves, seat }) {
  let game = newGame(rules, players, start);
  const steps = moves.map(({ hands, added, ...move }) => {
    game = play(game, hands ? { ...move, cards: stacked(game.dealer, hands, added) } : move);
    const { rules: _rules, events: _events, ...view } = viewOf(game, seat);
    return { events: game.events, view };
  });
  return { steps };
}

function format({ rules, names, start, moves }) {
  let game = newGame(rules, names.length, start);
  const made = moves.map(({ hands, added, ...rest }) => {
    const move = hands ? { ...rest, cards: stacked(game.dealer, hands, added) } : rest;
    game = play(game, move);
    return move;
  });
  return { text: formatRecord({ rules, names, ...start, moves: made }) };
}

function replyTo(request) {
  try {
    return (EXTRA[request.op] ?? answer)(request);
  } catch (error) {
    if (!(error instanceof CribbageError)) throw error;
    return { error: error.message };
  }
}

// The replies to a burst of requests are written together.
let replies = "";
createInterface({ input: process.stdin }).on("line", (line) => {
  if (!replies) setImmediate(flush);
  const request = JSON.parse(line);
  replies += `${JSON.stringify({ id: request.id, ...replyTo(request) })}\n`;
});

function flush() {
  process.stdout.write(replies);
  replies = "";
}
