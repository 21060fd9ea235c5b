// What is kept of each game against the computer, and what the kept games add up to.

import { sum } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { resultOf } from "crib/engine/result";
import { SIX_CARD, sideOf } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { decisionsIn } from "crib/pages/game/review/decisions";
import { lostTo, miscountsIn } from "crib/pages/game/review/miscounts";
import { endOf, stepsOf } from "crib/pages/game/review/played";
import { gamesKept, keepGame } from "crib/store/history";

/** @import { RuleSet } from "crib/data" */
/** @import { Played } from "crib/pages/game/review/played" */
/** @import { Outcome, Tally } from "crib/store/history" */

/** A game is known by the top cards of its first pack and its last. */
const CARDS_IN_AN_ID = 6;

/** Whether it goes into the statistics. @param {Played} played */
export const counts = (played) => played.people.length === 1 && endOf(played).next === "over";

/**
 * The result is kept at once, in case the page is left, and the cost of its choices when that is known.
 * @param {Played} played
 */
export async function keepResult(played) {
  if (!counts(played)) return;
  const outcome = outcomeOf(played);
  const kept = () => gamesKept().find(({ id }) => id === outcome.id);
  if (kept()?.choices !== undefined) return;
  keepGame(outcome);
  const own = (await decisionsIn(played)).filter(({ view }) => played.people.includes(view.seat));
  const choices = Number(sum(own.map(({ cost }) => cost)).toFixed(1));
  // Another learner may have taken the device meanwhile.
  if (kept()) keepGame({ ...outcome, choices });
}

export function statisticsLine() {
  const games = gamesKept();
  const won = games.filter((game) => game.won).length;
  if (games.length > 1) return `You have won ${won} of your last ${games.length} games.`;
  return games.length ? `You ${won ? "won" : "lost"} your last game.` : "";
}

/** @param {Played} played @returns {Outcome} */
function outcomeOf(played) {
  const { rules, scores, players } = endOf(played);
  const [seat] = played.people;
  const result = resultOf(scores, rules);
  const packs = played.moves.filter(({ type }) => type === "deal").map(({ cards }) => cards);
  const { own, letPass } = lostTo(miscountsIn(played), (each) => each === seat);
  const won = result?.winner === sideOf(rules, seat);
  const isLast = scores[sideOf(rules, seat)] === Math.min(...scores);
  return {
    id: [packs[0], packs[packs.length - 1]]
      .flatMap((pack) => pack.slice(0, CARDS_IN_AN_ID))
      .join(""),
    at: Date.now(),
    level: played.level,
    target: rules.target,
    won,
    // With three playing, a skunk may be somebody else's.
    skunk: result?.skunk !== "none" && (won || isLast || rules.lowball),
    scored: players === 2 && scoresAsUsual(rules) ? scoredBy(played, seat) : {},
    miscounts: rules.lowball ? 0 : own + letPass,
  };
}

/** Whether a deal goes as in the six-card game, whatever the target. @param {RuleSet} rules */
function scoresAsUsual(rules) {
  /** @param {RuleSet} each */
  const dealing = (each) =>
    JSON.stringify([
      [each.dealt, each.thrown, each.single_count, each.lowball, each.crib_to_dealers_left],
      [each.crib_flush_needs_starter, Object.entries(each.points).sort()],
    ]);
  return dealing(rules) === dealing(SIX_CARD);
}

/** What the seat's cards were worth, whatever it claimed. @param {Played} played @param {number} seat */
function scoredBy(played, seat) {
  /** @type {Record<string, Tally>} */
  const scored = {};
  /** @param {string} part @param {number} points */
  function add(part, points) {
    const [total, times] = scored[part] ?? [0, 0];
    scored[part] = [total + points, times + 1];
  }
  for (const {
    after: {
      events: [event],
      deal,
    },
  } of stepsOf(played)) {
    if (event.type === "shown" && event.seat === seat) {
      add(event.crib ? "crib" : "hand", pointsOf(event.score));
    }
    if (event.type === "laid" && deal && !deal.held.flat().length) {
      const own = laidIn(deal.events).filter((each) => each.seat === seat);
      add(deal.dealer === seat ? "dealer" : "pone", pointsOf(own.flatMap(({ score }) => score)));
    }
  }
  return scored;
}
