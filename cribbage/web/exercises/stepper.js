// Step forwards and back through a deal, on a pegboard.

import { labelOf, sorted } from "crib/engine/cards";
import { refusal } from "crib/engine/play";
import { ruleSet } from "crib/engine/rules";
import { exercise } from "crib/exercises/exercise";
import { framesOf, latest, partOf, playerName, sideName } from "crib/exercises/frames";
import { capital } from "crib/notation/saying";
import { pegboard } from "crib/ui/board";
import { card, cardButton, drawGroups, group, lineOf, working } from "crib/ui/cards";
import { button, h, mainButton, redraw, say } from "crib/ui/dom";
import { holdingName, middle, table } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Table } from "crib/engine/deal" */
/** @import { RuleSet } from "crib/data" */
/** @import { Host } from "crib/exercises/exercise" */
/** @import { Remark } from "crib/ui/dom" */
/** @import { Screen } from "crib/ui/screen" */
/**
 * @typedef {object} Task
 * @property {Table & {rules: RuleSet | string}} request
 * @property {Card[][]} [throws]
 * @property {boolean} [quiz] whether it asks questions. If this is not given, the reader chooses.
 * @property {"play" | "show"} [part]
 */

/** @param {HTMLElement} root @param {Task} task */
export const mount = (root, task) => ask(root, task, {});

/** @param {HTMLElement} root @param {Task} task @param {Host} host */
export function ask(root, task, host) {
  const { request, throws = [], quiz = false, part } = task;
  const rules = ruleSet(request.rules);
  const board = pegboard(
    rules.target,
    request.scores.map((_, side) => sideName(rules, side)),
  );
  const stage = h("div");
  /** @param {boolean} asks */
  const layOut = (asks) => partOf(framesOf(rules, request, throws, asks), part);
  let frames = layOut(quiz);
  const start = { at: 0, furthest: 0, quiz, finished: false, remark: { text: frames[0].text } };
  const { state, draw, change, giveUp, suspect, settle, finish } = exercise(
    stage,
    host,
    start,
    view,
  );
  if (state.quiz !== quiz) frames = layOut(state.quiz);

  /** @param {number} to @param {Remark["tone"]} [tone] */
  function go(to, tone) {
    const at = Math.max(0, Math.min(to, frames.length - 1));
    const furthest = Math.max(at, state.furthest);
    const finished = at === frames.length - 1;
    (finished ? finish : change)({ at, furthest, finished, remark: say(frames[at].text, tone) });
  }

  /** A question counts the first time only. @param {Remark["tone"]} [tone] none, if it is unanswered */
  function pass(tone) {
    const { question } = frames[state.at];
    if (question && state.at === state.furthest) {
      if (!tone) giveUp(question.subject.spots);
      settle(question.subject);
    }
    go(state.at + 1, tone);
  }

  /** @param {string} choice */
  function answer(choice) {
    const { question, text } = frames[state.at];
    if (!question || choice === question.answer) return pass("right");
    const { words, suspects } = question.subject.read(Number(choice));
    if (state.at === state.furthest) suspect(suspects);
    change({ remark: say(`${text} Not ${choice}. ${words}`, "retry") });
  }

  const onward = () => pass();
  const back = () =>
    go(frames.findLastIndex((frame, place) => place < state.at && !frame.question));

  function switchQuiz() {
    const { steps, stage } = frames[state.at];
    state.quiz = !state.quiz;
    frames = layOut(state.quiz);
    go(frames.findIndex((frame) => frame.steps.length === steps.length && frame.stage === stage));
  }

  /** Any card may be tried, and one that is not the next is told why. @param {number} seat @param {Card} code */
  function tryCard(seat, code) {
    const { steps, question, stage, text } = frames[state.at];
    const toCome = frames[frames.length - 1].steps.slice(steps.length).map(latest);
    const next = toCome.find((event) => event.type === "laid");
    if (question || stage !== "turned" || !next) return change({ remark: say(text) });
    if (code === next.card) return onward();
    const turn = seat !== next.seat && `It is ${playerName(next.seat)}'s turn.`;
    const chosen = `That would be legal, but here ${playerName(seat)} chooses ${labelOf(next.card)}.`;
    change({ remark: say(refusal(steps.at(-1)?.pile ?? [], code) || turn || chosen, "retry") });
  }

  /** @returns {Screen} */
  function view() {
    const { held, stage, steps, pegged = steps, question } = frames[state.at];
    const seen = steps.map(latest);
    const shown = seen.slice(-1).find((event) => event.type === "shown");
    // The hand being counted moves to the middle.
    const inFront = shown
      ? request.hands.map((hand, seat) => (!shown.crib && seat === shown.seat ? [] : hand))
      : held;
    const seats = inFront.map((cards, seat) =>
      group(
        playerName(seat) + (seat === request.dealer ? ", dealer" : ""),
        sorted(cards).map((code) =>
          shown ? card(code) : cardButton(code, () => tryCard(seat, code)),
        ),
      ),
    );
    const starter = stage === "turned" ? request.starter : null;
    const crib = capital(rules.crib_word);
    const centre = shown
      ? drawGroups([
          [
            holdingName(shown, [...request.hands.keys()].map(playerName), rules),
            sorted(shown.cards),
          ],
          [capital(rules.starter_word), [request.starter]],
        ])
      : middle(rules, starter, seen, crib, stage !== "dealt");
    const choices = question?.choices.map((choice, place) =>
      button(choice, () => answer(choice), { class: "button choice", "data-main": !place }),
    );
    const next = question ? button("Show me", onward) : mainButton("Next", onward);
    const last = () => host.onward?.() ?? mainButton("Start again", () => go(0));

    board.show([request.scores, ...pegged.map((deal) => deal.scores)]);
    return {
      cards: table(seats, centre),
      buttons: [
        choices && h("div", { class: "choices" }, choices),
        button("Back", back, { disabled: state.at === 0 }),
        state.finished ? last() : next,
        task.quiz === undefined && button("Test me", switchQuiz, { "aria-pressed": state.quiz }),
      ],
      below: shown && working(shown.score.map(lineOf)),
    };
  }

  root.onkeydown = ({ key }) => {
    if (key === "ArrowLeft") back();
    if (key === "ArrowRight") onward();
  };
  redraw(root, board.element, stage);
  draw();
}
