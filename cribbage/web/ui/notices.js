// The lines under the bar: who is learning, and anything that puts their work at risk.

import { fileText } from "crib/store/file";
import { nameOfLearner, register } from "crib/store/learners";
import { onChange, onTrouble } from "crib/store/storage";
import { button, h, redraw } from "crib/ui/dom";
import { pageLink } from "crib/ui/links";
import { saveAs } from "crib/ui/saving";

export function showNotices() {
  const notices = document.getElementById("notices");
  const who = h("p", { class: "learner", hidden: true });
  notices?.append(who);
  onTrouble("refused", () =>
    notices?.append(
      h(
        "p",
        {},
        "This browser is not saving your work: its storage is full or blocked. ",
        "What you do here will be lost when you leave the page. ",
        button("Save to a file", saveToFile),
      ),
    ),
  );
  onTrouble("unreadable", () =>
    notices?.append(
      h(
        "p",
        {},
        "Some saved work could not be read. It has been left as it was, and new work is kept beside it.",
      ),
    ),
  );
  // Firefox gives each file its own storage.
  const isForgetful = location.protocol === "file:" && navigator.userAgent.includes("Firefox/");
  if (isForgetful && document.querySelector("[data-mark], [data-page=saved]")) {
    notices?.append(h("p", {}, FROM_A_FOLDER));
  }

  function showLearner() {
    const { learners, current } = register();
    const text = `Learning as ${nameOfLearner(current, learners)}. `;
    who.hidden = learners.length === 1;
    if (who.firstChild?.textContent === text) return;
    redraw(who, text, h("a", { href: pageLink("saved", {}) }, "Change"));
  }
  onChange(showLearner);
  showLearner();
}

const FROM_A_FOLDER =
  "From a folder, Firefox keeps each page's work apart, so the course cannot show your ticks. " +
  "Use another browser, or a copy of this site on the web.";

export function saveToFile() {
  const day = new Date().toISOString().slice(0, 10);
  saveAs(`cribbage-${day}.json`, fileText());
}
