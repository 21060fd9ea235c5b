// Plays whole games through the table's scripts, as a person who answers at random.

import { isDeepStrictEqual } from "node:util";
import { sample } from "crib/engine/cards";
import { playable } from "crib/engine/play";
import { formatRecord } from "crib/notation/records/writing";
import { namesIn } from "crib/pages/game/options";
import { answered, now, resume, savedFrom } from "crib/pages/game/session";
import { randomBelow } from "crib/strategy/chance";

const RELOAD_EVERY = 23;

function answerTo({ step, picture, positions }) {
  const { rules } = now({ positions });
  const held = picture.held[step.seat];
  switch (step.ask) {
    case "throw":
      return sample(held, rules.thrown, randomBelow);
    case "lay":
      return playable(picture.pile, held)[0] ?? "Go";
    case "call":
      return [0, 0, 1, 2][randomBelow(4)];
    case "total":
      return randomBelow(12);
    case "check":
      return [null, null, 0, 2, 4][randomBelow(5)];
    case "pick": {
      const left = [...step.score.keys()].filter((n) => !step.found.includes(step.score[n]));
      return randomBelow(5) ? left.slice(0, 1) : [];
    }
    default:
      return null;
  }
}

function survivesAReload(session) {
  const again = resume(JSON.parse(JSON.stringify(savedFrom(session))));
  const seen = ({ step, picture, lines }) => JSON.parse(JSON.stringify([step, picture, lines]));
  return isDeepStrictEqual(seen(again), seen(session));
}

export function sit({ options, seed }) {
  let state = seed;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  let session = resume({ options, moves: [] });
  const [steps, reloads] = [[], []];
  for (;;) {
    const { scores, pile, held, calls, count } = session.picture;
    const { ask, seat } = session.step;
    steps.push({ ask, seat, scores, pile, held, calls, count });
    if (steps.length % RELOAD_EVERY === 0) reloads.push(survivesAReload(session));
    if (ask === "end") break;
    session = answered(session, answerTo(session));
  }
  const { rules, muggins } = now(session);
  const { moves, lines, positions } = session;
  const record = formatRecord({ rules, muggins, names: namesIn(session.options), moves });
  const claims = moves.flatMap(({ claimed }, n) => {
    const [{ seat, score }] = positions[n + 1].events;
    return claimed === undefined ? [] : { seat, claimed, score };
  });
  return { steps, reloads, record, claims, log: lines.map(({ text }) => text) };
}
