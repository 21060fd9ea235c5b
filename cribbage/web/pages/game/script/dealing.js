// Before the play: the cut, the deal, the throw and the starter.

import { labelOf, PACK, sample } from "crib/engine/cards";
import { cribOwner, play } from "crib/engine/game";
import { viewOf } from "crib/engine/view";
import { labels } from "crib/notation/saying";
import { secondGuess } from "crib/pages/game/script/coaching";
import { decided } from "crib/pages/game/script/scene";
import { randomBelow } from "crib/strategy/chance";
import { chooseThrow } from "crib/strategy/computer";
import { does, midSentence, tell, whose } from "crib/ui/table";

/** @import { Move } from "crib/engine/game" */
/** @import { Scene, Script } from "crib/pages/game/script/scene" */

/** @param {Scene} scene @returns {Script<Move>} */
export function* cutForDeal(scene) {
  const { game, names } = scene;
  const cards = yield* decided(() => sample(PACK, game.waiting.length, randomBelow));
  /** @type {Move} */
  const move = { type: "cut", cards };
  const after = play(game, move);
  scene.show({ cuts: game.waiting.map((seat, place) => [seat, cards[place]]) });
  for (const [seat, card] of scene.picture.cuts) {
    scene.note(`${does(names[seat], "cut")} ${labelOf(card)}.`);
  }
  if (after.next === "cut") {
    scene.remark("The lowest card deals first, and that is a tie.");
    yield { ask: "tap", button: "Cut again" };
    return move;
  }
  scene.remark(`The lowest card deals first: ${midSentence(does(names[after.dealer], "deal"))}.`);
  if (game.rules.head_start) {
    const leader = names[(after.dealer + 1) % game.players];
    scene.remark(`${does(leader, "peg")} ${game.rules.head_start} to make up for it.`);
  }
  scene.show({ scores: after.scores, dealer: after.dealer });
  yield { ask: "tap", button: "Deal" };
  return move;
}

/** @param {Scene} scene @returns {Script<Move>} */
export function* dealCards(scene) {
  const { game, names } = scene;
  scene.note(`${does(names[game.dealer], "deal")}, at ${game.scores.join("–")}.`);
  return { type: "deal", cards: yield* decided(() => sample(PACK, PACK.length, randomBelow)) };
}

/** @param {Scene} scene @returns {Script<Move>} */
export function* throwToCrib(scene) {
  const { game, options, names } = scene;
  const [seat] = game.waiting;
  const view = viewOf(game, seat);
  scene.show({ actor: seat });
  if (!scene.isPerson(seat)) {
    yield { ask: "pause", seat };
    return { type: "throw", seat, cards: yield* decided(() => chooseThrow(options.level, view)) };
  }
  const cards = yield { ask: "throw", seat };
  const crib = midSentence(`${whose(names[cribOwner(game)])} ${game.rules.crib_word}`);
  // Two people share the log.
  if (!options.friends.length) scene.note(`You throw ${labels(cards)} to ${crib}.`);
  scene.remark(yield* secondGuess(scene, view, cards));
  return { type: "throw", seat, cards };
}

/** @param {Scene} scene @returns {Script<Move>} */
export function* turnStarter(scene) {
  const { game, names } = scene;
  const word = game.rules.starter_word;
  yield { ask: "tap", button: `Turn the ${word}` };
  /** @type {Move} */
  const move = { type: "starter", cards: [] };
  const { events, deal } = play(game, move);
  scene.remark(`The ${word} is ${labelOf(deal?.starter ?? "")}.`);
  scene.remark(tell(events, names, game.rules));
  return move;
}
