// Starts what every page has, and brings its widgets to life.

import { keepOffline } from "crib/store/offline";
import { showColours } from "crib/ui/colours";
import { h } from "crib/ui/dom";
import { offerCopies } from "crib/ui/links";
import { showNotices } from "crib/ui/notices";
import { showProgress } from "crib/ui/progress";
import { keepButtonsInView } from "crib/ui/screen";
import { guardAgainstDoubleTaps } from "crib/ui/taps";
import { mountWidgets } from "crib/ui/widgets";

/** A link to a folded scenario unfolds it. */
function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  let folded = target?.closest("details");
  for (; folded; folded = folded.parentElement?.closest("details")) folded.open = true;
  target?.scrollIntoView();
}

/** Following the link would replace the fields that a tool keeps after the #. @param {Event} event */
function skipToContent(event) {
  event.preventDefault();
  document.getElementById("content")?.focus();
}

document.body.append(h("div", { id: "announcer", class: "unseen", "aria-live": "polite" }));
document.querySelector(".skip")?.addEventListener("click", skipToContent);
document.addEventListener("toggle", mountWidgets, true);
addEventListener("hashchange", revealTarget);
guardAgainstDoubleTaps();
keepButtonsInView();
showColours();
showNotices();
showProgress();
keepOffline();
offerCopies();
mountWidgets().then(() => {
  revealTarget();
  document.body.classList.add("ready");
});
