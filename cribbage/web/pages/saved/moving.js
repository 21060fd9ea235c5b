// Saving everything to a file, and loading it on another device.

import { CribbageError } from "crib/engine/cards";
import { carryOut, planFor } from "crib/store/loading";
import { nameOfLearner } from "crib/store/learners";
import { KINDS } from "crib/store/work";
import { askWhich } from "crib/ui/asking";
import { button, feedback, h, mainButton, redraw, refusal, say } from "crib/ui/dom";
import { saveToFile } from "crib/ui/notices";

/** @import { Plan } from "crib/store/loading" */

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
  carryOut(plan, choice === REPLACE);
  return feedback(say(`Loaded ${file.name}.`, "right"));
}

/** @param {Plan} plan */
function aboutClashes({ clashes, learners }) {
  const titles = clashes.map(({ kind, learner }) => {
    const title = KINDS.get(kind)?.title ?? kind;
    const isNamed = learners[1] && learners.some(({ id }) => id === learner);
    return isNamed ? `${title} (${nameOfLearner(learner ?? "", learners)})` : title;
  });
  const listed = [...new Set(titles)].join("; ");
  return `The file and this device differ on: ${listed}. Which do you want? Everything else is kept from both.`;
}
