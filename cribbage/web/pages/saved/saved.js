// The page for saved work: who uses this device, moving work to another, and the colours.

import { learnersPart } from "crib/pages/saved/learners";
import { movingPart } from "crib/pages/saved/moving";
import { isReadyOffline } from "crib/store/offline";
import { forget, pieces } from "crib/store/work";
import { askFirst } from "crib/ui/asking";
import { chooseColours, chosenColours } from "crib/ui/colours";
import { button, h, redraw, say } from "crib/ui/dom";
import { choiceField, fill, valuesOf } from "crib/ui/form";

/** @param {HTMLElement} root */
export function mount(root) {
  root.replaceChildren(learnersPart(), movingPart(), devicePart());
}

function devicePart() {
  const form = h(
    "div",
    { class: "fields" },
    choiceField("colours", "Colours", [
      ["auto", "As this device is set"],
      ["light", "Light"],
      ["dark", "Dark"],
    ]),
  );
  fill(form, { colours: chosenColours() });
  form.oninput = () => chooseColours(valuesOf(form).colours);

  const [offline, safety, status] = [h("p"), h("p"), h("p")];
  const sayIfReady = async () => redraw(offline, (await isReadyOffline()) ? OFFLINE : ONLINE_ONLY);
  navigator.serviceWorker?.addEventListener("controllerchange", sayIfReady);
  sayIfReady();
  navigator.storage?.persisted().then((isKept) => redraw(safety, isKept ? KEPT : NOT_PROMISED));

  function clear() {
    forget(pieces());
    redraw(status, say("Everything has been cleared.").text);
  }
  const question =
    "Clear every learner's lessons and games, the kept scores, and the class sets with their names?";
  return h(
    "section",
    {},
    h("h2", {}, "This device"),
    offline,
    safety,
    form,
    button("Clear everything", () => askFirst(question, "Clear it all", clear)),
    status,
  );
}

const OFFLINE = "The whole site is on this device, and works with no signal.";
const ONLINE_ONLY = "The site is not yet all on this device, so it needs a connection.";
const KEPT = "This browser has agreed to keep your work until you clear it.";
const NOT_PROMISED =
  "A browser may clear a site that is seldom visited, and Safari can after a week. " +
  "Add this site to the home screen, or save a file now and then.";
