// Mounts each widget. One that fails keeps its fallback, says so, and does not stop the others.

import { controls, feedback, h, mainButton } from "crib/ui/dom";

export async function mountWidgets() {
  const widgets = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-widget]:not(.live, .failed)")
  );
  for (const root of widgets) {
    // Folded ones wait until they are opened.
    if (!root.closest("details:not([open])")) await mountWidget(root);
  }
}

/** @param {HTMLElement} root */
async function mountWidget(root) {
  if (root.classList.contains("live")) return;
  const fallback = [...root.childNodes];
  root.classList.add("live");
  try {
    const { mount } = await import(`crib/${root.dataset.widget}`);
    await mount(root, JSON.parse(root.dataset.props ?? "{}"));
  } catch (error) {
    root.classList.replace("live", "failed");
    root.replaceChildren(...fallback);
    offerRetry(root);
    reportError(error);
  }
}

/** The page's own notice has a plain link, which would drop the fields after the #. @param {HTMLElement} root */
function offerRetry(root) {
  const text = "This did not load. Check your connection, and try again.";
  const notice = h(
    "div",
    { class: "why-not" },
    feedback({ text, tone: "retry" }),
    controls(mainButton("Try again", () => location.reload())),
  );
  const standing = root.querySelector(".why-not");
  if (standing) standing.replaceWith(notice);
  else root.append(notice);
}
