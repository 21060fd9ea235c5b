// A claim, in the play or the show: who checks it, and what comes of it.

import { pointsOf } from "crib/engine/score";
import { decided } from "crib/pages/game/script/scene";
import { miscountsOf } from "crib/skills/hands";
import { randomBelow } from "crib/strategy/chance";
import { does, midSentence } from "crib/ui/table";

/** @import { Claim } from "crib/engine/deal" */
/** @import { Event } from "crib/engine/events" */
/** @import { Combination } from "crib/engine/score" */
/** @import { Mark } from "crib/pages/game/script/picture" */
/** @import { Scene, Script } from "crib/pages/game/script/scene" */
/**
 * @typedef {object} Hearing
 * @property {number} seat
 * @property {number} worth
 * @property {number} claimed
 * @property {number} [checker] the person who checked it
 * @property {number | null} [challenge] what they said it was worth, or null if they agreed
 */

const ONE_MISCOUNT_IN = 4;

/** The person who checks this seat's claims, if one does. @param {Scene} scene @param {number} seat */
export const checkerOf = (scene, seat) =>
  scene.options.checking ? scene.opponentsOf(seat).find((each) => scene.isPerson(each)) : undefined;

/**
 * What the computer calls. When it is being checked, it now and then miscounts.
 * @param {Scene} scene @param {number} seat @param {Combination[]} score @returns {Script<Combination[]>}
 */
export function* computersCount(scene, seat, score) {
  if (checkerOf(scene, seat) === undefined || !score.length) return score;
  const slips = miscountsOf(score, scene.game.next === "show");
  const roll = yield* decided(() => randomBelow(slips.length * ONE_MISCOUNT_IN));
  return slips[roll] ?? score;
}

/** @param {Scene} scene @param {number} seat @param {number} worth @param {number} claimed @returns {Script<Hearing>} */
export function* hear(scene, seat, worth, claimed) {
  const checker = checkerOf(scene, seat);
  if (checker === undefined) return { seat, worth, claimed };
  const challenge = yield { ask: "check", seat: checker, worth, claimed };
  return { seat, worth, claimed, checker, challenge };
}

/** Whether there is anything to dwell on. @param {Hearing} hearing */
export const isDisputed = ({ worth, claimed, challenge }) =>
  claimed !== worth || typeof challenge === "number";

/** The computer misses nothing. A person must name the right figure. @param {Hearing} hearing */
const isCaught = ({ worth, checker, challenge }) => checker === undefined || challenge === worth;

/**
 * The claim as the engine is told it. In lowball it would pay to miss points, so they are all pegged.
 * @param {Scene} scene @param {Hearing} hearing @returns {Claim}
 */
export function claimFrom(scene, hearing) {
  const { seat, worth, claimed, checker } = hearing;
  if (scene.game.rules.lowball) return {};
  if (claimed >= worth) return claimed === worth || isCaught(hearing) ? { claimed } : {};
  const isTaken = scene.game.muggins && isCaught(hearing);
  return isTaken ? { claimed, caller: checker ?? scene.opponentsOf(seat)[0] } : { claimed };
}

/**
 * Says how a disputed claim came out.
 * @param {Scene} scene @param {Hearing} hearing @param {Event[]} events
 * @param {string} [aside] why the cards are worth less than they look
 */
export function giveVerdict(scene, hearing, events, aside) {
  const { names } = scene;
  const { seat, worth, claimed, checker, challenge } = hearing;
  if (claimed === worth) return scene.remark(`No: ${claimed} was the right count.`, "retry");
  const sentences = [`It is worth ${worth}, and ${midSentence(names[seat])} claimed ${claimed}.`];
  if (aside && claimed > worth) sentences.push(aside);
  if (checker !== undefined) {
    const said = challenge === null ? "let it pass" : `said ${challenge}`;
    sentences.push(isCaught(hearing) ? "Well spotted." : `${names[checker]} ${said}.`);
  }
  for (const event of events) {
    if (event.type === "missed" && event.caller !== null) {
      sentences.push(`Muggins! ${does(names[event.caller], "take")} the ${event.points} missed.`);
    } else if (event.type === "missed" && scene.game.muggins && typeof challenge === "number") {
      sentences.push(`Muggins needs the right figure, so nobody takes the ${event.points}.`);
    } else if (event.type === "overclaimed") {
      sentences.push(`${does(names[event.opponent], "peg")} the ${event.points} too many.`);
    }
  }
  if (scene.game.rules.lowball) sentences.push("In lowball, every point is pegged.");
  const isWellDone = checker !== undefined && isCaught(hearing);
  scene.remark(sentences.join(" "), isWellDone ? "right" : "retry");
}

/** @param {Combination[]} score @param {Combination[]} called @returns {Mark[]} */
export const markedAgainst = (score, called) =>
  score.map((each) => (called.includes(each) ? each : { ...each, missed: "surely" }));

/**
 * A total does not say what was missed. The likeliest is the fewest combinations that make up the
 * difference, and of those the ones that are hardest to see.
 * @param {Combination[]} score @param {number} claimed @returns {Mark[]}
 */
export function markedAgainstTotal(score, claimed) {
  if (claimed === 0) return markedAgainst(score, []);
  /** @type {Map<number, Combination[]>} */
  const fewestFor = new Map([[0, []]]);
  for (const each of [...score].sort((a, b) => b.cards.length - a.cards.length)) {
    for (const [points, some] of [...fewestFor]) {
      const known = fewestFor.get(points + each.points);
      if (!known || some.length + 1 < known.length) {
        fewestFor.set(points + each.points, [...some, each]);
      }
    }
  }
  const missed = fewestFor.get(pointsOf(score) - claimed) ?? [];
  return score.map((each) => (missed.includes(each) ? { ...each, missed: "perhaps" } : each));
}
