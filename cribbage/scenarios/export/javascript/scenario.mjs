// One scenario as it runs. Its When calls the function, and each Then is checked at once.

import { ACTIONS } from "./actions.mjs";
import { Draft } from "./draft.mjs";
import { ScenarioError, UncheckedError } from "./errors.mjs";
import { judge } from "./judge.mjs";
import { ask } from "./program.mjs";

/** @import { Answer, Program } from "./program.mjs" */
/** @import { Rows } from "./values.mjs" */
/** @import { Keys } from "./vocabulary.mjs" */

export class Scenario {
  #program;
  #draft = new Draft();
  /** @type {Answer | null} */
  #answer = null;

  /** @param {Program} program */
  constructor(program) {
    this.#program = program;
  }

  /** @param {Keys} step @param {unknown[]} values @param {Rows} rows */
  async runStep(step, values, rows) {
    this.#checkOrder(step.keyword);
    if (rows.length && !step.takes_table) throw new ScenarioError("This step takes no table.");
    const draft = this.#draft;
    ACTIONS[step.form](draft, ...values, rows);
    if (step.keyword === "When") {
      this.#answer = await ask(this.#program, draft.op, draft.request(), draft.rules);
    } else if (this.#answer) {
      judge(draft.expected, this.#answer, draft.rules);
    }
  }

  /** No step has failed, but that is a pass only if something was checked. */
  finish() {
    if (!this.#answer) throw new ScenarioError("The scenario has no When.");
    const { reply } = this.#answer;
    const stated = Object.keys(this.#draft.expected);
    if (!(stated.length || this.#draft.hasDetails)) {
      throw new ScenarioError("The scenario has no Then, so it checks nothing.");
    }
    if (!stated.some((key) => key in reply)) {
      throw new UncheckedError(`The scenario states nothing that ${this.#draft.op} returns.`);
    }
  }

  /** @param {string} keyword */
  #checkOrder(keyword) {
    if (keyword === "Given" && this.#answer) {
      throw new ScenarioError("A Given must come before the When.");
    }
    if (keyword === "When" && this.#answer) {
      throw new ScenarioError("A scenario has one When, and this is its second.");
    }
    if (keyword === "Then" && !this.#answer) {
      throw new ScenarioError("A Then needs a When before it.");
    }
  }
}
