// Step forwards and back through a deal, on a pegboard.

import { labelOf, sorted } from "crib/engine/cards";
import { refusal } from "crib/engine/play";
import { ruleSet } from "crib/engine/rules";
import { framesOf, latest, playerName, sideName } from "crib/exercises/frames";
import { capital } from "crib/notation/saying";
import { pegboard } from "crib/ui/board";
import { card, cardButton, drawGroups, group, lineOf, working } from "crib/ui/cards";
import { button, controls, feedback, h, mainButton, redraw, say } from "crib/ui/dom";
import { holdingName, middle, table } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Table } from "crib/engine/deal" */
/** @import { RuleSet } from "crib/data" */
/** @import { Remark } from "crib/ui/dom" */
/** @typedef {{request: Table & {rules: RuleSet | string}, throws?: Card[][], quiz?: boolean}} Task */

/** @param {HTMLElement} root @param {Task} task */
export const mount = (root, task) => ask(root, task, () => {});

/**
 * @param {HTMLElement} root @param {Task} task
 * @param {() => void} done @param {() => HTMLElement | null} [onward]
 */
export function ask(root, { request, throws = [], quiz = false }, done, onward) {
  const rules = ruleSet(request.rules);
  const board = pegboard(
    rules.target,
    request.scores.map((_, side) => sideName(rules, side)),
  );
  const view = h("div");
  let frames = framesOf(rules, request, throws, quiz);
  let at = 0;

  /** @param {number} to @param {Remark["tone"]} [tone] */
  function go(to, tone) {
    at = Math.max(0, Math.min(to, frames.length - 1));
    draw(say(frames[at].text, tone));
    if (at === frames.length - 1) done();
  }

  const back = () => go(frames.findLastIndex((frame, place) => place < at && !frame.question));

  function switchQuiz() {
    const { steps, stage } = frames[at];
    quiz = !quiz;
    frames = framesOf(rules, request, throws, quiz);
    go(frames.findIndex((frame) => frame.steps.length === steps.length && frame.stage === stage));
  }

  /** Any card may be tried, and one that is not the next is told why. @param {number} seat @param {Card} code */
  function tryCard(seat, code) {
    const { steps, question, stage } = frames[at];
    const toCome = frames[frames.length - 1].steps.slice(steps.length).map(latest);
    const next = toCome.find((event) => event.type === "laid");
    if (question || stage !== "turned" || !next) return draw(say(frames[at].text));
    if (code === next.card) return go(at + 1);
    const turn = seat !== next.seat && `It is ${playerName(next.seat)}'s turn.`;
    const chosen = `That would be legal, but here ${playerName(seat)} chooses ${labelOf(next.card)}.`;
    draw(say(refusal(steps.at(-1)?.pile ?? [], code) || turn || chosen, "retry"));
  }

  /** @param {Remark} remark */
  function draw(remark) {
    const { held, stage, steps, pegged = steps, question, text } = frames[at];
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
    const atEnd = at === frames.length - 1;
    /** @param {string} choice */
    const answer = (choice) =>
      choice === question?.answer
        ? go(at + 1, "right")
        : draw(say(`${text} Not ${choice}. ${question?.hint}`, "retry"));

    board.show([request.scores, ...pegged.map((deal) => deal.scores)]);
    redraw(
      view,
      table(seats, centre),
      feedback(remark),
      question &&
        controls(
          question.choices.map((choice, place) =>
            button(choice, () => answer(choice), { class: "button choice", "data-main": !place }),
          ),
        ),
      controls(
        button("Back", back, { disabled: at === 0 }),
        !atEnd &&
          (question ? button("Show me", () => go(at + 1)) : mainButton("Next", () => go(at + 1))),
        atEnd && (onward?.() ?? mainButton("Start again", () => go(0))),
        button("Test me", switchQuiz, { "aria-pressed": quiz }),
      ),
      shown && working(shown.score.map(lineOf)),
    );
  }

  root.onkeydown = ({ key }) => {
    if (key === "ArrowLeft") back();
    if (key === "ArrowRight") go(at + 1);
  };
  redraw(root, board.element, view);
  draw({ text: frames[0].text });
}
