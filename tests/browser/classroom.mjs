// The adapter's ops for a teacher's work: marking, and tournaments.

import { parseCode, questionsFor, writeCode } from "crib/classroom/codes";
import { followUp, mark } from "crib/classroom/marking";
import {
  extraPair,
  withExtraGame,
  withGameCalledOff,
  withNextRound,
} from "crib/classroom/pairings";
import { writeResult } from "crib/classroom/result-codes";
import { standings } from "crib/classroom/standings";

const levelsOf = ({ bank, topic }) => globalThis[`cribbageBank_${bank}_${topic}`];

export const CLASSROOM_OPS = {
  "load-bank": ({ script }) => void new Function(script)(),
  "write-result": ({ sheet, tries }) => {
    const code = parseCode(sheet);
    const questions = questionsFor(levelsOf(code)[code.level - 1], code.seed);
    return { result: writeResult(code, questions, tries) };
  },
  mark: ({ sheet, result = "", answers = [] }) => {
    const marked = mark({ sheet, result, answers }, levelsOf(parseCode(sheet)));
    const { code, questions, ...rest } = marked;
    return { ...rest, sheet: writeCode(code), next: writeCode(followUp(marked, 7)) };
  },
  draw: ({ tournament }) => ({ tournament: withNextRound(tournament) }),
  "pair-the-free": ({ tournament }) => {
    const pair = extraPair(tournament);
    return { tournament: pair ? withExtraGame(tournament, pair) : tournament };
  },
  "call-off": ({ tournament, table }) => ({
    tournament: withGameCalledOff(tournament, tournament.rounds.length - 1, table),
  }),
  standings: ({ tournament }) => ({ standings: standings(tournament) }),
};
