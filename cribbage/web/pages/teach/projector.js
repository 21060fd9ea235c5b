// Chooses what goes on the projector, and keeps the class's place.

import { levelsOf } from "crib/classroom/bank";
import { newestCode, parseCode, questionsFor, showsValues, writeCode } from "crib/classroom/codes";
import { ownQuestions } from "crib/classroom/own";
import { SHEETS, TOPICS } from "crib/data";
import { CribbageError } from "crib/engine/cards";
import { notesOn, showTopicOf, toShare } from "crib/pages/teach/fields";
import { present } from "crib/pages/teach/slides/presenting";
import { historyOf, newGame, TEAM_NAMES } from "crib/pages/teach/slides/teams";
import { randomBelow } from "crib/strategy/chance";
import { askWhich } from "crib/ui/asking";
import { button, controls, h, mainButton, redraw, refusal } from "crib/ui/dom";
import {
  choiceField,
  fill,
  levelField,
  linesField,
  textField,
  topicField,
  valuesOf,
} from "crib/ui/form";
import { linkedWork } from "crib/ui/linked";
import { copyLinkButton } from "crib/ui/links";
import { withRetry } from "crib/ui/screen";

/** @import { Place } from "crib/pages/teach/slides/teams" */
/** @import { Slide } from "crib/pages/teach/slides/bodies" */
/** @import { Values } from "crib/ui/links" */
/**
 * What was started, with the `choices` that the form had then. The form may have changed since.
 * @typedef {{choices: string, code: string, hands: string, place: Place}} Started
 */

/** @param {HTMLElement} root */
export function mount(root) {
  const which = h("div", { class: "fields" }, topicField(), levelField());
  const form = h(
    "div",
    { class: "fields" },
    which,
    choiceField("timer", "Timer", [
      [0, "None"],
      ...[15, 30, 60, 120].map((n) => [n, `${n} seconds`]),
    ]),
    choiceField("teams", "Team game", [
      [0, "No teams"],
      ...[2, 3, 4].map((n) => [n, `${n} teams`]),
    ]),
    choiceField("target", "Teams play to", [[61], [121]]),
    textField("code", "A worksheet's code (optional)", "", ""),
    linesField("hands", "Your own hands, one a line (optional)"),
  );
  const [buttons, status] = [controls(), h("div")];
  /** @type {Started | null} */ let started = null;
  /** @type {((started: Started | null) => void) | null} */ let showSlide = null;

  async function start() {
    const values = valuesOf(form);
    const code = values.code.trim()
      ? parseCode(values.code)
      : newestCode(values.topic, Number(values.level), randomBelow(SHEETS.seeds));
    const [teams, target] = [Number(values.teams), Number(values.target)];
    if (teams && TOPICS[code.topic].answer_label !== "Points") {
      throw new CribbageError("A team game needs a topic that scores points, such as Whole hands.");
    }
    const question = `This ends the team game, which stands at ${scoresOf(started)}.`;
    if (started?.place.log.length && !(await askWhich(question, ["End it"], "Keep it"))) return;
    const place = { ...newGame(teams, target), names: started?.place.names ?? TEAM_NAMES };
    await open({ choices: choicesIn(values), code: writeCode(code), hands: values.hands, place });
  }

  /** @param {Started} chosen */
  async function open(chosen) {
    const slideAt = await slidesOf(chosen, status);
    if (root.querySelector("dialog")) return;
    /** @param {Place} place */
    const keep = (place) => update({}, { started: { ...chosen, place } });
    const seconds = Number(valuesOf(form).timer);
    const show = present(root, { slideAt, parts: [], seconds, keep }, chosen.place);
    // Another tab may have started something else.
    showSlide = (now) =>
      show(now?.code === chosen.code && now.choices === chosen.choices ? now.place : null);
    keep(chosen.place);
  }

  /** @param {Values} values @param {{started: Started | null}} state */
  function draw(values, state) {
    started = state.started;
    showTopicOf(values.code, form);
    showSlide?.(started);
    /** @param {() => Promise<void>} deed */
    const trying = (deed) => () => deed().catch((error) => redraw(status, refusal(error)));
    const carryOn = trying(() => open(/** @type {Started} */ (started)));
    const isSame = started?.choices === choicesIn(valuesOf(form));
    redraw(
      buttons,
      isSame
        ? [mainButton("Carry on", carryOn), button("Start again", trying(start))]
        : [mainButton("Start", trying(start)), started && button("Carry on", carryOn)],
      copy,
    );
    redraw(
      status,
      started?.place.teams
        ? h("p", { class: "feedback" }, `The team game stands at ${scoresOf(started)}.`)
        : null,
      notesOn(valuesOf(form)),
    );
  }

  which.oninput = () => fill(form, { code: "" });
  const { update, others } = linkedWork(form, {
    kind: "projector",
    heading: "Also kept on this device",
    state: { started: /** @type {Started | null} */ (null) },
    shared: toShare,
    describe({ hands }, { started }) {
      if (started?.place.teams) return `the team game at ${scoresOf(started)}`;
      return hands.trim() && "your own hands";
    },
    draw,
  });
  const copy = copyLinkButton(update);
  root.replaceChildren(form, buttons, status, others);
}

/** The timer may change in the middle of a game. @param {Values} values */
const choicesIn = (values) => JSON.stringify({ ...values, timer: "" });

/** @param {Started | null} started */
const scoresOf = (started) => started && historyOf(started.place).at(-1)?.join("–");

/**
 * The chosen questions come first, and then more like them without end.
 * @param {Started} started @param {HTMLElement} status @returns {Promise<(at: number) => Slide>}
 */
async function slidesOf({ code: written, hands, place }, status) {
  const code = parseCode(written);
  const bank = (await withRetry(status, () => levelsOf(code)))[code.level - 1];
  const queue = hands.trim() ? ownQuestions(hands, code.topic) : questionsFor(bank, code.seed);
  const inBank = bank.slots.flat().length;
  let seed = code.seed + queue.length;

  function dealMore() {
    const sheet = questionsFor(bank, seed);
    const isAllAsked = queue.length >= inBank;
    queue.push(...sheet.filter((each) => isAllAsked || !queue.includes(each)));
    seed += sheet.length;
  }

  return (at) => {
    while (at >= queue.length) dealMore();
    return {
      kind: "question",
      title: `Question ${at + 1}`,
      text: `${queue[at].prompt} ${bank.instruction}`.trim(),
      question: queue[at],
      label: TOPICS[code.topic].answer_label,
      showsValues: showsValues(code),
      turn: place.teams ? at : undefined,
    };
  };
}
