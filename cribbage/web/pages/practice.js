// Endless practice from the bank, by topic and level. Each topic and each sheet keeps its place.

import { levelsOf } from "crib/classroom/bank";
import { newestCode, parseCode, questionsFor, writeCode } from "crib/classroom/codes";
import { SHEETS } from "crib/data";
import { countOf } from "crib/engine/cards";
import { SIX_CARD } from "crib/engine/rules";
import { ask as count } from "crib/exercises/count";
import { begin } from "crib/exercises/exercise";
import { ask as question } from "crib/exercises/question";
import { ask as throwing } from "crib/exercises/throw";
import { aboutHand } from "crib/skills/hands";
import { aboutPile, aboutSum } from "crib/skills/piles";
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
/** @import { Ask } from "crib/exercises/exercise" */
/** @import { Values } from "crib/ui/links" */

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
    const code = sheet ?? newestCode(values.topic, Number(values.level), randomBelow(SHEETS.seeds));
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

/**
 * Asks one sheet's questions, and then those of the sheets after it. Returns the function that
 * catches up with another tab.
 * @param {HTMLElement} status @param {HTMLElement} stage
 * @param {Level} bank @param {Code} code @param {boolean} isSheet whether the learner gave the code
 */
function practise(status, stage, bank, code, isSheet) {
  const start = { seed: code.seed, asked: 0, draft: {} };
  const name = isSheet ? writeCode(code) : `${code.bank}-${code.topic}-${code.level}`;
  const saved = work(`practice/${name}`, shapedLike(start));
  const size = bank.slots.length;
  let place = start;

  function open() {
    place = saved.get() ?? start;
    ask();
  }

  /** @param {Partial<typeof start>} changes */
  function keep(changes) {
    place = { ...place, ...changes };
    saved.set(place);
  }

  /** @param {number} asked */
  function go(asked) {
    keep({ asked, draft: {} });
    ask();
  }

  function ask() {
    const { seed, asked, draft } = place;
    const sheet = questionsFor(bank, (seed + Math.floor(asked / size)) % SHEETS.seeds);
    const { prompt, task, ...rest } = sheet[asked % size];
    const words = `${prompt} ${bank.instruction}`.trim();
    const subject = subjectOf(code.topic, sheet[asked % size]);
    const endsSheet = isSheet && asked + 1 === size;
    const onward = () =>
      mainButton(endsSheet ? "Sheet finished: keep practising" : "Next question", () =>
        go(asked + 1),
      );
    const again = () => askFirst("Go back to question 1?", "Start again", () => go(0));
    redraw(
      status,
      h("b", {}, `Question ${asked + 1}`, isSheet && asked < size && ` of ${size} on this sheet`),
      isSheet && asked > 0 && button("Start the sheet again", again, { class: "quiet" }),
    );
    begin(
      stage,
      KINDS[task.widget ?? "question"],
      { ...rest, prompt: words, subject, level: code.level, ...task },
      { draft, keep: (draft) => keep({ draft }), tried: keepTry, onward },
    );
  }

  open();
  return () => saved.isStale() && open();
}

/** For a question that has no exercise of its own, if it is about a skill of the course. @param {string} topic @param {Question} question */
function subjectOf(topic, { groups, answer }) {
  const cards = groups.flatMap(([, some]) => some);
  if (topic === "play") return aboutPile(cards);
  if (topic === "values" && answer === countOf(cards)) return aboutSum(cards);
  if (topic !== "mistakes") return undefined;
  const [[name, hand], [, [starter]]] = groups;
  const holding = { hand, starter, crib: name === "Crib", rules: SIX_CARD };
  return { ...aboutHand(holding), skill: "checking" };
}
