// Endless practice from the bank, by topic and level. Each topic and each sheet keeps its place.

import { levelsOf } from "crib/classroom/bank";
import { newestCode, parseCode, questionsFor, showsValues, writeCode } from "crib/classroom/codes";
import { SHEETS, TOPICS } from "crib/data";
import { slipInClaim } from "crib/classroom/mistakes";
import { subjectOf } from "crib/classroom/subjects";
import { resultCard } from "crib/pages/result-card";
import { hush, readAloudButton } from "crib/ui/voice";
import { ask as count } from "crib/exercises/count";
import { begin } from "crib/exercises/exercise";
import { ask as question } from "crib/exercises/question";
import { ask as throwing } from "crib/exercises/throw";
import { shapedLike } from "crib/store/kept";
import { onChange } from "crib/store/storage";
import { keepTry } from "crib/store/tries";
import { work } from "crib/store/work";
import { randomBelow } from "crib/strategy/chance";
import { askFirst } from "crib/ui/asking";
import { button, h, mainButton, redraw, refusal } from "crib/ui/dom";
import { fill, follow, levelField, textField, topicField } from "crib/ui/form";
import { withRetry } from "crib/ui/screen";

/** @import { Level, Question } from "crib/classroom/bank" */
/** @import { Code } from "crib/classroom/codes" */
/** @import { FirstTry } from "crib/classroom/result-codes" */
/** @import { Ask, Host } from "crib/exercises/exercise" */
/** @import { Values } from "crib/ui/links" */

/**
 * `firsts` are the first tries at a sheet's own questions, and `isPast` means past its result card.
 * @typedef {{seed: number, asked: number, draft: object, firsts?: FirstTry[], isPast?: boolean}} Place
 */

/** @type {Record<string, Ask>} */
const KINDS = { count, question, throw: throwing };

/** @param {HTMLElement} root */
export function mount(root) {
  const choices = h("div", { class: "fields" }, topicField(), levelField());
  const [status, stage] = [h("div", { class: "steps" }), h("div")];
  const codeField = h("div", { class: "fields sheet-code" }, textField("code", "Worksheet code"));
  // The code comes last, so that a phone has room for the question.
  const form = h("div", { class: "practice" }, choices, status, stage, codeField);
  let latest = {};
  let catchUp = () => {};

  /** @param {Values} values */
  async function choose(values) {
    [latest, catchUp] = [values, () => {}];
    redraw(status);
    const sheet = values.code.trim() ? parseCode(values.code) : null;
    const code = sheet ?? codeToPractise(values.topic, Number(values.level));
    const levels = await withRetry(stage, () => levelsOf(code));
    if (latest !== values) return;
    fill(form, { topic: code.topic, level: String(code.level) });
    catchUp = practise(status, stage, levels[code.level - 1], code, Boolean(sheet));
  }

  stage.oninput = (event) => event.stopPropagation();
  choices.oninput = () => fill(form, { code: "" });
  follow(form, (values) => choose(values).catch((error) => redraw(stage, refusal(error))));
  onChange(() => catchUp());
  root.replaceChildren(form);
}

/** @param {Code} code */
const nameFor = ({ bank, topic, level }) => `practice/${bank}-${topic}-${level}`;

/** Whoever has a place in an older bank keeps it. @param {string} topic @param {number} level */
function codeToPractise(topic, level) {
  const newest = newestCode(topic, level, randomBelow(SHEETS.seeds));
  const codes = TOPICS[topic].banks.map((bank) => ({ ...newest, bank }));
  return codes.find((code) => work(nameFor(code), Object).get()) ?? newest;
}

/**
 * Asks one sheet's questions, and then those of the sheets after it. Returns the function that
 * catches up with another tab.
 * @param {HTMLElement} status @param {HTMLElement} stage
 * @param {Level} bank @param {Code} code @param {boolean} isSheet whether the learner gave the code
 */
function practise(status, stage, bank, code, isSheet) {
  /** @type {Place} */
  const start = { seed: code.seed, asked: 0, draft: {} };
  const saved = work(isSheet ? `practice/${writeCode(code)}` : nameFor(code), shapedLike(start));
  const size = bank.slots.length;
  let place = start;

  function open() {
    place = saved.get() ?? start;
    ask();
  }

  /** @param {Partial<Place>} changes */
  function keep(changes) {
    place = { ...place, ...changes };
    saved.set(place);
  }

  /** @param {Partial<Place>} changes */
  function go(changes) {
    hush();
    keep(changes);
    ask();
  }

  /** Only the first thing that happens to a question of the sheet is noted. @param {FirstTry} first */
  function note(first) {
    const { asked, firsts = [] } = place;
    if (isSheet && asked < size && firsts.length === asked) keep({ firsts: [...firsts, first] });
  }

  /** @param {number | string[]} answer */
  function wrong(answer) {
    if (typeof answer === "number") return note({ right: false, given: answer });
    const slip = TOPICS[code.topic].kinds.includes("fifteen") && slipInClaim(answer);
    if (slip) note({ right: false, slip });
  }

  const again = () =>
    askFirst("Go back to question 1? The results so far are cleared.", "Start again", () =>
      go({ ...start, firsts: [], isPast: false }),
    );

  /** @param {FirstTry[]} firsts */
  function showCard(firsts) {
    const buttons = [
      button("Start the sheet again", again),
      mainButton("Keep practising", () => go({ isPast: true })),
    ];
    redraw(status, h("b", {}, "Sheet finished"), readAloudButton(stage));
    redraw(stage, resultCard(code, questionsFor(bank, code.seed), firsts, buttons));
  }

  /** @type {Host} */
  const host = {
    keep: (draft) => keep({ draft }),
    wrong,
    tried(latest) {
      keepTry(latest);
      note({ right: latest.right, slip: latest.slips[0] });
    },
    done: (mark) => note({ right: mark === 1 }),
    onward() {
      const endsSheet = place.asked + 1 === size && place.firsts?.length === size;
      const next = () => go({ asked: place.asked + 1, draft: {} });
      return mainButton(endsSheet ? "See my results" : "Next question", next);
    },
  };

  /** @param {Question} question */
  const taskFor = (question) => ({
    ...question,
    prompt: `${question.prompt} ${bank.instruction}`.trim(),
    instruction: isSheet ? bank.instruction : undefined,
    subject: subjectOf(code.topic, question),
    level: code.level,
    showsValues: showsValues(code),
    ...question.task,
  });

  function ask() {
    const { seed, asked, draft, firsts = [], isPast } = place;
    const hasCard = asked >= size && firsts.length === size;
    if (hasCard && !isPast) return showCard(firsts);
    const sheet = questionsFor(bank, (seed + Math.floor(asked / size)) % SHEETS.seeds);
    const asking = sheet[asked % size];
    redraw(
      status,
      h("b", {}, `Question ${asked + 1}`, isSheet && asked < size && ` of ${size}`),
      hasCard
        ? button("My results", () => go({ isPast: false }), { class: "quiet" })
        : isSheet && asked > 0 && button("Start again", again, { class: "quiet" }),
      readAloudButton(stage),
    );
    begin(stage, KINDS[asking.task.widget ?? "question"], taskFor(asking), { ...host, draft });
  }

  open();
  return () => saved.isStale() && open();
}
