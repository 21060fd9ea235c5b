// What a lesson and a drill have in common: they fill the window, and show one screen at a time.

import { focusIn, h, say } from "crib/ui/dom";
import { pageLink } from "crib/ui/links";

/** @import { Mark } from "crib/skills/grades" */
/** @import { Child } from "crib/ui/dom" */

/**
 * Takes the place of the page's own text, which stays for those with no script.
 * @param {HTMLElement} root @param {string} kicker what goes before the title
 * @param {{page: string, words: string}} way out
 */
export function fillWindow(root, kicker, way) {
  const text = /** @type {HTMLElement} */ (document.querySelector("main > section"));
  const out = { class: "way-out", href: pageLink(way.page, {}), "aria-label": way.words };
  const [aside, steps] = [h("span"), h("div", { class: "segments" })];
  const [words, stage] = [h("div", { class: "words" }), h("div", { class: "room" })];
  const title = h("h1", {}, kicker && h("span", {}, `${kicker} `), titleOf(text));
  const frame = h("div", { class: "filling" }, h("header", {}, h("a", out, "×"), title, aside));
  frame.append(steps, words, stage);
  text.hidden = true;
  root.replaceChildren(frame);
  document.body.classList.add("filled");

  const takeTheKeyboard = () =>
    focusIn(/** @type {HTMLElement} */ (stage.querySelector(".stage") ?? stage));
  // A number works from the moment that the page opens.
  document.addEventListener("keydown", (event) => {
    if (event.target !== document.body || !/^\d$/.test(event.key) || !stage.offsetParent) return;
    takeTheKeyboard();
    /** @type {HTMLElement | null} */ (stage.querySelector(".stage"))?.onkeydown?.(event);
  });

  /** For a screen that has just come up: takes the keyboard there, and reads it out. */
  function present() {
    takeTheKeyboard();
    const parts = frame.querySelectorAll(".words > *, .prompt, .felt [role=img], .label, .verdict");
    say([...parts].map((each) => each.getAttribute("aria-label") ?? each.textContent).join(" "));
  }

  return { text, aside, steps, words, stage, present };
}

/** Without the link that follows it. @param {Element} section */
export const titleOf = (section) => section.querySelector("h1, h2")?.firstChild?.textContent ?? "";

/** A copy of a section's own paragraphs. @param {Element} section */
export const wordsOf = (section) =>
  [...section.querySelectorAll(":scope > p")].map((each) => each.cloneNode(true));

/** How a screen went, for its segment. @param {Mark | undefined} mark */
export function outcomeOf(mark) {
  if (mark === undefined) return { style: "", sign: "", words: "" };
  if (mark === null) return { style: "seen", sign: "•", words: ", done" };
  return mark === 1
    ? { style: "right", sign: "✓", words: ", right" }
    : { style: "retry", sign: "↻", words: ", not right first time" };
}

/** A screen that asks nothing: a picture on the felt, and the ways on. @param {Child} picture @param {Child} buttons */
export const interlude = (picture, buttons) =>
  h(
    "div",
    { class: "interlude" },
    h("div", { class: "felt banner" }, picture),
    h("div", { class: "controls" }, buttons),
  );
