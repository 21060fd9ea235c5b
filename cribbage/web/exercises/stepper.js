// Step forwards and back through a deal, on a pegboard.

import { labelOf, sorted } from "crib/engine/cards";
import { refusal } from "crib/engine/play";
import { ruleSet } from "crib/engine/rules";
import { exercise } from "crib/exercises/exercise";
import { framesOf, latest, playerName, sideName } from "crib/exercises/frames";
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
/** @typedef {{request: Table & {rules: RuleSet | string}, throws?: Card[][], quiz?: boolean}} Task */

/** @param {HTMLElement} root @param {Task} task */
export const mount = (root, task) => ask(root, task, {});

/** @param {HTMLElement} root @param {Task} task @param {Host} host */
export function ask(root, { request, throws = [], quiz = false }, host) {
  const rules = ruleSet(request.rules);
  const board = pegboard(
    rules.target,
    request.scores.map((_, side) => sideName(rules, side)),
  );
  const stage = h("div");
  let frames = framesOf(rules, request, throws, quiz);
  const start = { at: 0, quiz, finished: false, remark: { text: frames[0].text } };
  const { state, draw, change, finish } = exercise(stage, host, start, view);
  if (state.quiz !== quiz) frames = framesOf(rules, request, throws, state.quiz);

  /** @param {number} to @param {Remark["tone"]} [tone] */
  function go(to, tone) {
    const at = Math.max(0, Math.min(to, frames.length - 1));
    const finished = at === frames.length - 1;
    (finished ? finish : change)({ at, finished, remark: say(frames[at].text, tone) });
  }

  const onward = () => go(state.at + 1);
  const back = () =>
    go(frames.findLastIndex((frame, place) => place < state.at && !frame.question));

  function switchQuiz() {
    const { steps, stage } = frames[state.at];
    state.quiz = !state.quiz;
    frames = framesOf(rules, request, throws, state.quiz);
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
    const { held, stage, steps, pegged = steps, question, text } = frames[state.at];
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
    /** @param {string} choice */
    const answer = (choice) =>
      choice === question?.answer
        ? go(state.at + 1, "right")
        : change({ remark: say(`${text} Not ${choice}. ${question?.hint}`, "retry") });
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
        button("Test me", switchQuiz, { "aria-pressed": state.quiz }),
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
