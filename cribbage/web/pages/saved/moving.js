// Saving everything to a file, and loading it on another device.

import { CribbageError } from "crib/engine/cards";
import { carryOut, planFor } from "crib/store/loading";
import { nameOfLearner } from "crib/store/learners";
import { KINDS } from "crib/store/work";
import { askWhich } from "crib/ui/asking";
import { button, feedback, h, mainButton, redraw, refusal, say } from "crib/ui/dom";
import { saveToFile } from "crib/ui/notices";

/** @import { Arrival, Plan } from "crib/store/loading" */

const LARGEST_FILE_MB = 20;
const [REPLACE, KEEP] = ["Use the file's", "Keep this device's"];

export function movingPart() {
  const status = h("div");
  const chooser = h("input", { type: "file", hidden: true });
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) redraw(status, await load(file).catch(refusal));
    chooser.value = "";
  };
  return h(
    "section",
    {},
    h("h2", {}, "Take it to another device"),
    h(
      "p",
      {},
      "The file holds everything saved here, pupils' names included. Loading one adds to what a device has.",
    ),
    h(
      "div",
      { class: "fields" },
      mainButton("Save to a file", saveToFile),
      button("Load a file", () => chooser.click()),
    ),
    chooser,
    status,
  );
}

/** @param {File} file */
async function load(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new CribbageError(`That file is over ${LARGEST_FILE_MB} MB, so it is not saved work.`);
  }
  const plan = planFor(await file.text());
  const choice = plan.clashes.length
    ? await askWhich(aboutClashes(plan), [REPLACE, KEEP], "Cancel")
    : KEEP;
  if (!choice) return feedback(say("Nothing was changed."));
  const arrived = carryOut(plan, choice === REPLACE);
  return feedback(
    say(`Loaded: ${listOf(arrived, plan) || "nothing that was not here already"}.`, "right"),
  );
}

/** @param {Plan} plan */
const aboutClashes = (plan) =>
  `The file and this device differ on: ${listOf(plan.clashes, plan)}. ` +
  "Which do you want? Everything else is kept from both.";

/** @param {Arrival[]} arrivals @param {Plan} plan */
function listOf(arrivals, { learners }) {
  const titles = arrivals.map(({ kind, learner }) => {
    const title = KINDS.get(kind)?.title ?? kind;
    const isNamed = learners[1] && learners.some(({ id }) => id === learner);
    return isNamed ? `${title} (${nameOfLearner(learner ?? "", learners)})` : title;
  });
  return [...new Set(titles)].join("; ");
}
