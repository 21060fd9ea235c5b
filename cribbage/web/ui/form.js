// Forms whose fields live in the page's link, so that the link reproduces what is on screen.

import { RULE_SETS, TOPICS } from "crib/data";
import { button, h, say } from "crib/ui/dom";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */
/** @typedef {Record<string, string>} Values */

/** @param {string} label @param {Field} control @param {string} [style] */
const labelled = (label, control, style = "") =>
  h("label", { class: `field ${style}` }, h("span", {}, label), control);

/** @param {string} name @param {string} label @param {string} [value] @param {string} [style] */
export const textField = (name, label, value = "", style = "wide") =>
  labelled(
    label,
    h("input", {
      name,
      value,
      maxlength: 200,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    }),
    style,
  );

/** @param {string} name @param {string} label @param {number} value @param {number} min @param {number} max */
export const numberField = (name, label, value, min, max) =>
  labelled(label, h("input", { name, type: "number", value, min, max }));

/** @param {string} name @param {string} label */
export const linesField = (name, label) =>
  labelled(label, h("textarea", { name, rows: 4, spellcheck: "false" }), "wide");

/** @param {string} name @param {string} label @param {(string | number)[][]} options values and their labels */
export const choiceField = (name, label, options) =>
  labelled(
    label,
    h(
      "select",
      { name },
      options.map(([value, text]) => h("option", { value }, text ?? value)),
    ),
  );

export const rulesField = () =>
  choiceField(
    "rules",
    "Rules",
    Object.keys(RULE_SETS).map((name) => [name]),
  );
export const levelField = () =>
  choiceField("level", "Level", [
    [1, "1: first steps"],
    [2, "2: harder"],
    [3, "3: expert"],
  ]);

export function topicField() {
  const field = choiceField(
    "topic",
    "Topic",
    Object.entries(TOPICS).map(([name, { title }]) => [name, title]),
  );
  fill(field, { topic: "hands" });
  return field;
}

/** @param {HTMLElement} form @returns {Field[]} */
const fieldsOf = (form) => [.../** @type {NodeListOf<Field>} */ (form.querySelectorAll("[name]"))];

/** @param {HTMLElement} form @returns {Values} */
export const valuesOf = (form) =>
  Object.fromEntries(fieldsOf(form).map((field) => [field.name, field.value]));

/** A value that a list does not offer is ignored. @param {HTMLElement} form @param {Values} values */
export function fill(form, values) {
  for (const field of fieldsOf(form)) {
    const before = field.value;
    field.value = values[field.name] ?? before;
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = before;
  }
}

/** @returns {Values} */
export const readLink = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {Values} values */
const linkFor = (values) =>
  `#${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`;

/** @param {string} page such as "play/counter" @param {Values} values */
export const pageLink = (page, values) =>
  `${document.documentElement.dataset.content_root}${page}.html${linkFor(values)}`;

/**
 * Calls `draw` now, and again whenever a field or the link changes.
 * @param {HTMLElement} form @param {(values: Values) => void} draw
 * @returns {(changes?: Values) => void} sets fields as if the user had
 */
export function follow(form, draw) {
  const defaults = valuesOf(form);
  function update(changes = {}) {
    fill(form, changes);
    history.replaceState(null, "", linkFor(valuesOf(form)));
    draw(valuesOf(form));
  }
  function open() {
    const values = readLink();
    const isOurs = Object.keys(defaults).some((name) => name in values);
    // A link leaves out the fields that are empty.
    const blanks = Object.fromEntries(
      fieldsOf(form)
        .filter((field) => field.type === "text")
        .map(({ name }) => [name, ""]),
    );
    if (isOurs) fill(form, { ...defaults, ...blanks, ...values });
    draw(valuesOf(form));
  }
  form.oninput = () => update();
  addEventListener("hashchange", open);
  queueMicrotask(open);
  return update;
}

/** @param {() => void} update puts what is on screen into the link */
export function copyLinkButton(update) {
  const copy = button("Copy link", async () => {
    update();
    const copied = await navigator.clipboard?.writeText(location.href).then(
      () => true,
      () => false,
    );
    copy.textContent = say(copied ? "Link copied" : "Copy the address bar").text;
    setTimeout(() => (copy.textContent = "Copy link"), 3000);
  });
  return copy;
}
