// Builds elements. Text always goes in as text, so nothing that a user types can become markup.

import { CribbageError } from "crib/engine/cards";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */
/** @typedef {Record<string, unknown>} Attributes */

/**
 * An attribute whose value is a function is an event handler, as in `onclick`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (name.startsWith("aria-") && value !== undefined)
      element.setAttribute(name, String(value));
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
const nodes = (children) =>
  children
    .flat(3)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : String(child)));

/** One of our own drawings. Never pass it text from a user. @param {string} markup */
export function drawing(markup) {
  const holder = h("template");
  holder.innerHTML = markup;
  return /** @type {SVGElement} */ (holder.content.firstElementChild);
}

/**
 * Replace what is in `root`. A new field takes over the typing in the old one with its `data-key`.
 * Focus stays on the control with the same key, or failing that moves to the one marked
 * `data-main`, so that a keyboard never loses its place.
 * @param {HTMLElement} root @param {...Child} children
 */
export function redraw(root, ...children) {
  const active = document.activeElement;
  const hadFocus = root.contains(active);
  const key = active?.getAttribute("data-key");
  const oldFields = keyedFields(root);
  root.replaceChildren(...nodes(children));
  for (const [key, field] of keyedFields(root)) {
    const old = oldFields.get(key);
    if (old && old !== field && old.value !== old.defaultValue) field.value = old.value;
  }
  if (!hadFocus) return;
  const controls = [...root.querySelectorAll("[data-key]:not(:disabled)")];
  focusIn(
    root,
    controls.find((each) => each.getAttribute("data-key") === key),
  );
}

/** @param {HTMLElement} root */
const keyedFields = (root) =>
  new Map(
    [...root.querySelectorAll("input")]
      .filter((field) => field.dataset.key)
      .map((field) => [field.dataset.key, field]),
  );

/** @param {HTMLElement} root @param {Element} [control] */
export function focusIn(root, control) {
  const target =
    control ??
    root.querySelector("[data-main]:not(:disabled)") ??
    root.querySelector("button.pick, input") ??
    root;
  if (target === root) root.tabIndex = -1;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {string} text @param {() => void} onclick @param {Attributes} [attributes] */
export const button = (text, onclick, attributes = {}) =>
  h("button", { type: "button", class: "button", "data-key": text, onclick, ...attributes }, text);

/** The one that moves things on. @type {typeof button} */
export const mainButton = (text, onclick, attributes = {}) =>
  button(text, onclick, { class: "button main", "data-main": true, ...attributes });

/** @param {...Child} children */
export const controls = (...children) => h("div", { class: "controls" }, ...children);

/** @typedef {{text: string, tone?: "right" | "retry"}} Remark */

/** A line of fixed height, so that the buttons below it stay still. @param {Remark} remark */
export const feedback = ({ text, tone }) => h("p", { class: `feedback ${tone ?? ""}` }, text);

/** Have a screen reader say it. @param {string} text @param {Remark["tone"]} [tone] @returns {Remark} */
export function say(text, tone) {
  const region = document.getElementById("announcer");
  if (region) region.replaceChildren(h("p", {}, text));
  return { text, tone };
}

/** Why some input cannot be used. Any other error is a bug, and goes on its way. @param {unknown} error */
export function refusal(error) {
  if (!(error instanceof CribbageError)) throw error;
  return feedback(say(error.message, "retry"));
}

/** Draw something, or else why the input for it cannot be used. @param {() => Child} draw */
export function orRefusal(draw) {
  try {
    return draw();
  } catch (error) {
    return refusal(error);
  }
}

/** @param {Child[]} headings @param {Child[][]} rows */
export const dataTable = (headings, rows) =>
  h(
    "table",
    { class: "data" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", {}, heading)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((row) =>
        h(
          "tr",
          {},
          row.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );
