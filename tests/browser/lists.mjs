// The browser's readers of lists, answering one request a line.

import { createInterface } from "node:readline";
import { ownNotes, ownQuestions } from "crib/classroom/own";
import { SHEETS } from "crib/data";
import { SIX_CARD } from "crib/engine/rules";
import { readList } from "crib/notation/lists";
import { readRegister } from "crib/notation/register";
import { attempt } from "crib/engine/cards";

const OPS = {
  register: readRegister,
  hands: (text) => {
    const found = readList(text, SIX_CARD, SHEETS.maxOwnHands);
    const hands = [...found.hands].map(([line, each]) => [
      line,
      each.hand,
      each.starter,
      each.crib,
    ]);
    return { ...found, hands };
  },
  own: (text) => ({
    answers: ownQuestions(text, "hands").map((each) => each.answer),
    notes: ownNotes(text),
  }),
};

createInterface({ input: process.stdin }).on("line", (line) => {
  const { op, text } = JSON.parse(line);
  const reply = attempt(() => OPS[op](text));
  console.log(JSON.stringify(reply instanceof Error ? { error: reply.message } : reply));
});
