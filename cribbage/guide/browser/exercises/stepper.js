// Step forwards and back through a deal, on a pegboard.

import { RULE_SETS } from "crib/data";
import { labelOf, sorted } from "crib/engine/cards";
import { refusal } from "crib/engine/play";
import { capital } from "crib/engine/saying";
import { framesOf, pileAfter, playerName, sideName } from "crib/exercises/frames";
import { pegboard } from "crib/ui/board";
import { card, cardButton, drawGroups, group, lineOf, working } from "crib/ui/cards";
import { button, controls, feedback, h, mainButton, redraw, say } from "crib/ui/dom";
import { middle, table } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Event, Table } from "crib/engine/deal" */
/** @import { Remark } from "crib/ui/dom" */
/** @typedef {{request: Table & {rules: string}, events: Event[], throws?: Card[][], quiz?: boolean}} Task */

/** @param {HTMLElement} root @param {Task} task */
export const mount = (root, task) => ask(root, task, () => {});

/**
 * @param {HTMLElement} root @param {Task} task
 * @param {() => void} done @param {() => HTMLElement | null} [onward]
 */
export function ask(root, { request, events, throws = [], quiz = false }, done, onward) {
  const rules = RULE_SETS[request.rules];
  const board = pegboard(
    rules.target,
    request.scores.map((_, side) => sideName(rules, side)),
  );
  const view = h("div");
  let frames = framesOf(rules, request, events, throws, quiz);
  let at = 0;

  /** @param {number} to @param {Remark["tone"]} [tone] */
  function go(to, tone) {
    at = Math.max(0, Math.min(to, frames.length - 1));
    draw(say(frames[at].text, tone));
    if (at === frames.length - 1) done();
  }

  const back = () => go(frames.findLastIndex((frame, place) => place < at && !frame.question));

  function switchQuiz() {
    const { events: seen, stage } = frames[at];
    quiz = !quiz;
    frames = framesOf(rules, request, events, throws, quiz);
    go(frames.findIndex((frame) => frame.events.length === seen.length && frame.stage === stage));
  }

  /** Any card may be tried, and one that is not the next is told why. @param {number} seat @param {Card} code */
  function tryCard(seat, code) {
    const { events: seen, question, stage } = frames[at];
    const next = events.slice(seen.length).find((event) => event.card);
    if (question || stage !== "turned" || !next) return draw(say(frames[at].text));
    if (code === next.card) return go(at + 1);
    const turn = seat !== next.seat && `It is ${playerName(next.seat)}'s turn.`;
    const chosen = `That would be legal, but here ${playerName(seat)} chooses ${labelOf(next.card ?? "")}.`;
    draw(say(refusal(pileAfter(seen), code) || turn || chosen, "retry"));
  }

  /** @param {Remark} remark */
  function draw(remark) {
    const { held, stage, events: seen, pegged = seen, question, text } = frames[at];
    const last = seen.at(-1);
    const shown = last && ["hand", "crib"].includes(last.type) ? last : null;
    // The hand being counted moves to the middle.
    const inFront = shown
      ? request.hands.map((hand, seat) =>
          shown.type === "hand" && seat === shown.seat ? [] : hand,
        )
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
            `${playerName(shown.seat)}'s ${shown.type === "crib" ? rules.crib_word : "hand"}`,
            sorted(shown.type === "crib" ? request.crib : request.hands[shown.seat]),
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

    board.show([request.scores, ...pegged.map((event) => event.scores)]);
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
      shown && working(shown.combinations.map(lineOf)),
    );
  }

  root.onkeydown = ({ key }) => {
    if (key === "ArrowLeft") back();
    if (key === "ArrowRight") go(at + 1);
  };
  redraw(root, board.element, view);
  draw({ text: frames[0].text });
}
