// The play: a card is laid and called, those who cannot follow say go, and the count is cleared.
//
// The engine pegs a go along with the card that earns it. At a table that comes later, once the
// others have said go, so the picture holds the point back until then.

import { labelOf, replaced, without } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { play } from "crib/engine/game";
import { LIMIT } from "crib/engine/play";
import { resultOf } from "crib/engine/result";
import { sideOf } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { viewOf } from "crib/engine/view";
import {
  claimFrom,
  computersCount,
  giveVerdict,
  hear,
  isDisputed,
  markedAgainst,
  markedAgainstTotal,
} from "crib/pages/game/script/claiming";
import { explained, secondGuess } from "crib/pages/game/script/coaching";
import { callOf, GO, seatsBetween } from "crib/pages/game/script/picture";
import { decided } from "crib/pages/game/script/scene";
import { onward } from "crib/pages/game/script/showing";
import { chooseCard } from "crib/strategy/computer";
import { does, midSentence } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Game, Move } from "crib/engine/game" */
/** @import { Combination } from "crib/engine/score" */
/** @import { Hearing } from "crib/pages/game/script/claiming" */
/** @import { Scene, Script, Step } from "crib/pages/game/script/scene" */
/**
 * `score` is the card's own, and `go` is for the go or last card, if it earns one.
 * @typedef {{seat: number, card: Card, count: number, score: Combination[], go: Combination[]}} Lay
 */

/** @param {Scene} scene @returns {Script<Move>} */
export function* layCard(scene) {
  const { game } = scene;
  const seat = game.deal?.turn ?? 0;
  scene.show({ actor: seat });
  const card = yield* chosen(scene, seat);
  const lay = layOf(game, card);
  const { held, pile } = scene.picture;
  scene.show({
    held: replaced(held, seat, without(held[seat], [card])),
    pile: [...pile, card],
    lit: [],
  });
  const doubts = scene.isPerson(seat) ? yield* secondGuess(scene, viewOf(game, seat), [card]) : "";

  const { hearing, tookGo } = yield* call(scene, lay);
  const { claimed, caller } = hearing ? claimFrom(scene, hearing) : {};
  const withGo = claimed === undefined ? undefined : claimed + pointsOf(lay.go);
  /** @type {Move} */
  const move = { type: "lay", cards: [card], claimed: withGo, caller };
  const after = play(game, move);
  scene.show({ scores: beforeTheGo(game, after, lay, claimed) });
  if (hearing && isDisputed(hearing)) {
    giveVerdict(scene, hearing, after.events);
    yield { ask: "tap", button: "Play on" };
  }
  if (doubts) {
    scene.remark(doubts);
    yield { ask: "tap", button: "I see" };
  }

  if (!resultOf(scene.picture.scores, game.rules)) {
    yield* hearTheGoes(scene, lay, after);
    if (lay.go.length) yield* pegTheGo(scene, lay, after, tookGo);
  }
  if (after.next !== "lay") yield { ask: "tap", button: onward(scene, after) };
  else if (!after.deal?.pile.length) yield newCount(scene, after);
  return move;
}

/** @param {Scene} scene @param {number} seat @returns {Script<Card>} */
function* chosen(scene, seat) {
  if (scene.isPerson(seat)) return yield { ask: "lay", seat };
  yield { ask: "pause", seat };
  return yield* decided(() => chooseCard(scene.options.level, viewOf(scene.game, seat)));
}

/** @param {Game} game @param {Card} card @returns {Lay} */
function layOf(game, card) {
  const [{ seat, count, score }] = laidIn(play(game, { type: "lay", cards: [card] }).events);
  const go = score.filter(({ kind }) => kind === "go" || kind === "last-card");
  return { seat, card, count, score: score.filter((each) => !go.includes(each)), go };
}

/**
 * There is a hearing unless the table does the calling. `tookGo` is for somebody who saw that
 * nobody could follow, and called the go with the card.
 * @param {Scene} scene @param {Lay} lay @returns {Script<{hearing?: Hearing, tookGo?: boolean}>}
 */
function* call(scene, lay) {
  const { seat, score, go } = lay;
  const worth = pointsOf(score);
  // A lead by the computer leaves nothing to check.
  const isLead = scene.picture.pile.length === 1;
  if (!scene.isPerson(seat) && !isLead) {
    const called = yield* computersCount(scene, seat, score);
    announce(scene, lay, pointsOf(called));
    const hearing = yield* hear(scene, seat, worth, pointsOf(called));
    scene.show({ lit: markedAgainst(score, called) });
    explain(scene, lay, called);
    return { hearing: hearing.checker === undefined ? undefined : hearing };
  }
  if (!scene.isPerson(seat) || !scene.options.calling) {
    announce(scene, lay, worth);
    scene.show({ lit: score });
    explain(scene, lay, score);
    return {};
  }
  scene.show({ count: "?" });
  const points = yield { ask: "call", seat, score, go };
  const tookGo = go.length > 0 && points === worth + pointsOf(go);
  const claimed = tookGo ? worth : points;
  announce(scene, lay, points);
  const hearing = yield* hear(scene, seat, worth, claimed);
  scene.show({ lit: markedAgainstTotal(score, claimed) });
  if (claimed !== worth) {
    scene.remark(`That card makes ${explained(score) || "no fifteen, pair, run or 31"}.`);
  }
  return { hearing, tookGo };
}

/** @param {Scene} scene @param {Lay} lay @param {number} points */
function announce(scene, { seat, card, count }, points) {
  scene.show({ count, calls: replaced(scene.picture.calls, seat, callOf(count, points)) });
  scene.note(`${does(scene.names[seat], "lay")} ${labelOf(card)}: ${callOf(count, points)}.`);
}

/** @param {Scene} scene @param {Lay} lay @param {Combination[]} called */
function explain(scene, { seat, score }, called) {
  if (called.length < score.length) scene.remark(`That card makes ${explained(score)}.`);
  else if (score.length && (scene.oneDeal || scene.options.coach !== "off")) {
    scene.remark(`${does(scene.names[seat], "make")} ${explained(score)}.`);
  }
}

/** @param {Game} game @param {Game} after @param {Lay} lay @param {number} [claimed] */
function beforeTheGo(game, after, { seat, score }, claimed = pointsOf(score)) {
  const side = sideOf(game.rules, seat);
  const pegged = game.scores[side] + Math.min(claimed, pointsOf(score));
  return replaced(after.scores, side, Math.min(pegged, after.scores[side]));
}

/** Each says it once in a count, and in turn. @param {Scene} scene @param {Lay} lay @param {Game} after @returns {Script<void>} */
function* hearTheGoes(scene, { seat, count }, after) {
  if (count === LIMIT) return;
  const follower = after.deal?.pile.length ? (after.deal.turn ?? seat) : seat;
  for (const other of seatsBetween(after.players, seat, follower)) {
    const { held, calls } = scene.picture;
    if (!held[other].length || calls[other] === GO) continue;
    scene.show({ actor: other });
    const isAsked = scene.isPerson(other) && scene.options.sayingGo;
    yield { ask: isAsked ? "lay" : "pause", seat: other };
    scene.show({ calls: replaced(calls, other, GO) });
    const says = `${does(scene.names[other], "say")} go.`;
    if (scene.isPerson(other) && !isAsked) scene.remark(`Nothing fits, so ${midSentence(says)}`);
    else scene.note(says);
  }
}

/** @param {Scene} scene @param {Lay} lay @param {Game} after @param {boolean} [isTaken] @returns {Script<void>} */
function* pegTheGo(scene, { seat, go }, after, isTaken) {
  const { sayingGo, calling } = scene.options;
  scene.show({ actor: seat });
  if (scene.isPerson(seat) && !isTaken) {
    if (sayingGo && scene.picture.held[seat].length) yield { ask: "lay", seat };
    if (calling) yield { ask: "peg", seat, points: pointsOf(go) };
  }
  scene.show({ scores: after.scores, lit: go });
  const reason = go[0].kind === "go" ? "the go" : "last card";
  scene.remark(`${does(scene.names[seat], "take")} ${pointsOf(go)} for ${reason}.`);
}

/** @param {Scene} scene @param {Game} after @returns {Step} */
function newCount({ names }, { deal }) {
  const leads = does(names[deal?.turn ?? 0], "lead");
  return { ask: "tap", button: "New count", prompt: `${leads} to the next count.` };
}
