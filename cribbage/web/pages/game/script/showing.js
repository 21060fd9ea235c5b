// The show: a hand or the crib is counted, checked, and marked.

import { sorted } from "crib/engine/cards";
import { play } from "crib/engine/game";
import { pointsOf } from "crib/engine/score";
import { scoreHand } from "crib/engine/show";
import { LONGEST_COUNT, sayCount } from "crib/notation/saying";
import {
  checkerOf,
  claimFrom,
  computersCount,
  giveVerdict,
  hear,
  isDisputed,
  markedAgainst,
  markedAgainstTotal,
} from "crib/pages/game/script/claiming";
import { cribFlushNeeds } from "crib/skills/traps";
import { does, holdingName, midSentence, whose } from "crib/ui/table";

/** @import { Deal } from "crib/engine/deal" */
/** @import { Game, Move } from "crib/engine/game" */
/** @import { Combination } from "crib/engine/score" */
/** @import { Holding } from "crib/engine/show" */
/** @import { Mark } from "crib/pages/game/script/picture" */
/** @import { Scene, Script } from "crib/pages/game/script/scene" */
/** @typedef {{claimed?: number, marks: Mark[]}} Count There is no claim if the table counts. */

/** @param {Scene} scene @returns {Script<Move>} */
export function* showHand(scene) {
  const { game, names } = scene;
  const { toShow, starter } = /** @type {Deal} */ (game.deal);
  const [{ seat, hand, crib }] = toShow;
  const holding = { hand: sorted(hand), starter, crib, rules: game.rules };
  const score = scoreHand(holding);
  const worth = pointsOf(score);
  /** @param {Mark[]} marks */
  const mark = (marks) => scene.show({ shown: { seat, crib, cards: holding.hand, marks } });

  scene.show({ actor: seat });
  mark([]);
  const { claimed, marks } = yield* count(scene, seat, holding, score, mark);
  const hearing = claimed === undefined ? null : yield* hear(scene, seat, worth, claimed);
  /** @type {Move} */
  const move = { type: "show", cards: [], ...(hearing && claimFrom(scene, hearing)) };
  const after = play(game, move);
  mark(marks);
  scene.show({ scores: after.scores });
  const aside = flushDenied(holding, worth);
  const scores = `${holdingName({ seat, crib }, names, game.rules)} scores ${aloud(score, aside)}`;
  if (hearing && isDisputed(hearing)) {
    scene.note(scores);
    giveVerdict(scene, hearing, after.events, aside);
  } else scene.remark(hearing ? `Right. ${scores}` : scores, hearing ? "right" : undefined);
  yield { ask: "tap", button: onward(scene, after) };
  return move;
}

/**
 * @param {Scene} scene @param {number} seat @param {Holding} holding @param {Combination[]} score
 * @param {(marks: Mark[]) => void} mark @returns {Script<Count>}
 */
function* count(scene, seat, holding, score, mark) {
  const { counting } = scene.options;
  const isChecked = checkerOf(scene, seat) !== undefined;
  const claims = does(scene.names[seat], "claim");
  if (!scene.isPerson(seat)) {
    if (!isChecked) return { marks: score };
    const called = yield* computersCount(scene, seat, score);
    scene.remark(`${claims} ${aloud(called)}`);
    return { claimed: pointsOf(called), marks: markedAgainst(score, called) };
  }
  if (counting === "auto") return { marks: score };
  if (counting === "total") {
    const claimed = yield { ask: "total", seat, holding, worth: pointsOf(score) };
    if (isChecked) scene.remark(`${claims} ${claimed}.`);
    return { claimed, marks: markedAgainstTotal(score, claimed) };
  }
  const found = yield* pickedOut(scene, seat, holding, score, mark);
  if (isChecked) scene.remark(`${claims} ${pointsOf(found)}.`);
  return { claimed: pointsOf(found), marks: markedAgainst(score, found) };
}

/**
 * Each answer is the places in `score` of what has just been claimed, until there are none.
 * @param {Scene} scene @param {number} seat @param {Holding} holding @param {Combination[]} score
 * @param {(marks: Mark[]) => void} mark @returns {Script<Combination[]>}
 */
function* pickedOut(scene, seat, holding, score, mark) {
  /** @type {Combination[]} */
  let found = [];
  for (;;) {
    /** @type {number[]} */
    const places = yield { ask: "pick", seat, score, holding, found };
    if (!places.length) return found;
    found = [...found, ...places.map((place) => score[place])];
    mark(found);
    scene.remark(`That makes ${aloud(found)}`, "right");
  }
}

/** What to say of a crib that would have been a flush in the hand. @param {Holding} holding @param {number} worth */
function flushDenied(holding, worth) {
  const isDenied = holding.crib && pointsOf(scoreHand({ ...holding, crib: false })) > worth;
  return isDenied ? cribFlushNeeds(holding) : "";
}

/** "4: fifteen two, and a pair is four." @param {Combination[]} score */
function aloud(score, aside = "") {
  const words = sayCount(score);
  const isTooLong = words.length + aside.length > LONGEST_COUNT;
  return `${pointsOf(score)}${isTooLong ? "" : `: ${words}`}. ${aside}`.trim();
}

/** The button that leads from the end of the play, or from a hand. @param {Scene} scene @param {Game} after */
export function onward({ names, oneDeal }, { next, deal, rules }) {
  if (next === "over") return "The result";
  const [uncounted] = deal?.toShow ?? [];
  if (!uncounted) return oneDeal ? "Finish" : "Next deal";
  if (uncounted.crib) return `Count the ${rules.crib_word}`;
  const name = names[uncounted.seat];
  return `Count ${name === "Computer" ? "their" : midSentence(whose(name))} hand`;
}
