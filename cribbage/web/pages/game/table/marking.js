// Turns what a learner does at the table into tries, for their record.

import { choiceOf, choicesIn } from "crib/coach/reasons";
import { pointsOf } from "crib/engine/score";
import { viewOf } from "crib/engine/view";
import { GO } from "crib/pages/game/script/picture";
import { now } from "crib/pages/game/session";
import { aboutChoice, isRight, matters } from "crib/skills/choices";
import { aboutHand, slipsOf, spotsOf } from "crib/skills/hands";
import { aboutPile } from "crib/skills/piles";
import { begun, settled, slipped, suspected } from "crib/skills/tries";
import { keepTry } from "crib/store/tries";
import { isExpertAt } from "crib/strategy/computer";

/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/** @import { Session } from "crib/pages/game/session" */
/** @import { Subject } from "crib/skills/skills" */
/** @import { Effort } from "crib/skills/tries" */

/**
 * The table tells it of every slip and hint, and then of each answer before that is acted on.
 * With two on one device, nobody can say whose record it would be.
 */
export function marker() {
  let effort = begun();

  /** @param {string[]} [spots] none, for help */
  function slip(spots) {
    effort = slipped(effort, spots);
  }

  /** @param {Session} session @param {any} answer */
  function mark(session, answer) {
    const { step, options } = session;
    // A hand that is picked out takes several answers.
    if (step.ask === "pick" && answer.length) return;
    if (!options.friends.length) markStep(session, answer, effort);
    effort = begun();
  }

  return { slip, mark };
}

/** @param {Session} session @param {any} answer @param {Effort} effort */
function markStep(session, answer, effort) {
  const { step, picture } = session;
  const game = now(session);
  switch (step.ask) {
    case "pick": {
      const { holding, score, found } = step;
      const missed = score.filter((each) => !found.includes(each));
      const outcome = missed.length ? slipped(effort, slipsOf(missed, score)) : effort;
      return keepTry(settled(outcome, aboutHand(holding), spotsOf(found, score)));
    }
    case "total":
      return markNumber(effort, aboutHand(step.holding), answer, step.worth);
    case "call": {
      const { score, go } = step;
      const called = answer === pointsOf([...score, ...go]) ? [...score, ...go] : score;
      if (picture.pile.length === 1) return undefined;
      return markNumber(effort, aboutPile(picture.pile, called), answer, pointsOf(called));
    }
    case "check": {
      if (!picture.shown || !picture.starter) return undefined;
      const { cards: hand, crib } = picture.shown;
      const subject = aboutHand({ hand, starter: picture.starter, crib, rules: game.rules });
      const checking = { ...subject, skill: "checking" };
      return markNumber(effort, checking, answer ?? step.claimed, step.worth);
    }
    case "throw":
    case "lay":
      if (answer === GO || !isExpertAt(game.rules, game.players)) return undefined;
      return markChoice(effort, viewOf(game, step.seat), [answer].flat());
    default:
      return undefined;
  }
}

/** @param {Effort} effort @param {Subject} subject @param {number} given @param {number} worth */
function markNumber(effort, subject, given, worth) {
  const outcome = given === worth ? effort : suspected(effort, subject.read(given).suspects);
  keepTry(settled(outcome, subject));
}

/** The search waits until the card has been drawn in its place. @param {Effort} effort @param {View} view @param {Card[]} cards */
function markChoice(effort, view, cards) {
  if (view.playable.length === 1) return;
  const subject = aboutChoice(view);
  const [ifRight, ifWrong] = [effort, slipped(effort, subject.spots)].map((each) =>
    settled(each, subject),
  );
  setTimeout(() => {
    const choices = choicesIn(view);
    if (matters(choices)) keepTry(isRight(choices, choiceOf(choices, cards)) ? ifRight : ifWrong);
  });
}
