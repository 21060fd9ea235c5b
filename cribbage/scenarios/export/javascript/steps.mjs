// Binds the cribbage rulebook's steps to cucumber-js.
//
// `cribbage export` replaces this folder's files. The one to edit is ../../my_cribbage.mjs.

import { callbackify } from "node:util";
import { After, DataTable, defineParameterType, defineStep, Status } from "@cucumber/cucumber";
import * as program from "../../my_cribbage.mjs";
import { ScenarioError, UncheckedError, WrongAnswerError } from "./errors.mjs";
import { Scenario } from "./scenario.mjs";
import { READERS } from "./values.mjs";
import { VOCABULARY } from "./vocabulary.mjs";

/** @import { IWorld } from "@cucumber/cucumber" */
/** @import { Keys } from "./vocabulary.mjs" */

/** Kept beside the world and not in it, since that may be the user's own. */
const SCENARIOS = /** @type {WeakMap<IWorld, Scenario>} */ (new WeakMap());

for (const [name, regexp] of Object.entries(VOCABULARY.patterns)) {
  defineParameterType({ name, regexp, transformer: READERS[name], useForSnippets: false });
}

for (const step of VOCABULARY.steps) {
  defineStep(step.form, definition(step));
}

After(function ({ pickle, result }) {
  // One that has steps, and none of ours, is the user's own business.
  const isOurs = SCENARIOS.has(this) || !pickle.steps.length;
  const hasStopped = result && result.status !== Status.PASSED; // With no steps, there is none.
  if (!isOurs || hasStopped) return;
  return reporting(this, () => scenarioOf(this).finish());
});

/**
 * Cucumber goes by a definition's `length`, and so has no optional tables. This one always takes
 * one argument after its values: the table if there is one, and otherwise Cucumber's callback.
 * @param {Keys} step
 */
function definition(step) {
  const size = step.values.length;

  /** @this {IWorld} @param {any[]} given */
  function run(...given) {
    const [values, last] = [given.slice(0, size), given[size]];
    if (typeof last === "string") throw new ScenarioError("No step takes a doc string.");
    const rows = last instanceof DataTable ? last.raw() : [];
    const runStep = () => reporting(this, () => scenarioOf(this).runStep(step, values, rows));
    return last instanceof DataTable ? runStep() : callbackify(runStep)(last);
  }

  return Object.defineProperty(run, "length", { value: size + 1 });
}

/** @param {IWorld} world */
function scenarioOf(world) {
  const scenario = SCENARIOS.get(world) ?? new Scenario(program);
  SCENARIOS.set(world, scenario);
  return scenario;
}

/**
 * An error from the user's own code keeps its stack.
 * @param {IWorld} world @param {() => unknown} work
 */
async function reporting(world, work) {
  try {
    await work();
  } catch (error) {
    if (error instanceof UncheckedError) {
      world.log(error.message);
      return "skipped";
    }
    if (error instanceof ScenarioError || error instanceof WrongAnswerError) {
      error.stack = error.message;
    }
    throw error;
  }
}
