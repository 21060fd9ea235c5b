// Brings each widget on the page to life. Without script, its fallback shows.

import { keepOffline } from "crib/store/offline";
import { h } from "crib/ui/dom";
import { showProgress } from "crib/ui/progress";

async function mountWidgets() {
  const widgets = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-widget]:not(.live)")
  );
  for (const root of widgets) {
    if (root.closest("details:not([open])")) continue; // Folded ones wait until they are opened.
    const { mount } = await import(`crib/${root.dataset.widget}`);
    if (root.classList.contains("live")) continue;
    root.classList.add("live");
    mount(root, JSON.parse(root.dataset.props ?? "{}"));
  }
}

/** A link to a folded scenario unfolds it. */
function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  let folded = target?.closest("details");
  for (; folded; folded = folded.parentElement?.closest("details")) folded.open = true;
  target?.scrollIntoView();
}

document.body.append(h("div", { id: "announcer", class: "unseen", "aria-live": "polite" }));
document.addEventListener("toggle", mountWidgets, true);
addEventListener("hashchange", revealTarget);
addEventListener("pageshow", showProgress);
showProgress();
keepOffline();
mountWidgets().then(() => {
  revealTarget();
  document.body.classList.add("ready");
});
