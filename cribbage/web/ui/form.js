// Forms whose fields live in the page's link, so that the link reproduces what is on screen.

import { TOPICS } from "crib/data";
import { h } from "crib/ui/dom";
import { linkFor, readLink } from "crib/ui/links";

/** @import { Values } from "crib/ui/links" */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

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

/** @type {WeakMap<object, (value: string) => string>} How each open list words a new value. */
const wordings = new WeakMap();

/**
 * A list that gains whatever value it is filled with.
 * @param {string} name @param {string} label @param {string[][]} options
 * @param {(value: string) => string} wordsFor
 */
export function openChoiceField(name, label, options, wordsFor) {
  const field = choiceField(name, label, options);
  wordings.set(fieldsOf(field)[0], wordsFor);
  return field;
}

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

/** A value that a closed list does not offer is ignored. @param {HTMLElement} form @param {Values} values */
export function fill(form, values) {
  for (const field of fieldsOf(form)) {
    const before = field.value;
    // Setting even the same value would move the caret.
    if (!(field.name in values) || values[field.name] === before) continue;
    const value = values[field.name];
    field.value = value;
    if (!(field instanceof HTMLSelectElement) || field.selectedIndex >= 0) continue;
    const wordsFor = wordings.get(field);
    if (wordsFor) field.append(h("option", { value }, wordsFor(value)));
    field.value = wordsFor ? value : before;
  }
}

/**
 * The form's values as the link gives them, or null if it is a link to something else.
 * @param {HTMLElement} form @param {Values} defaults
 */
export function linkedValues(form, defaults) {
  const linked = readLink();
  if (!Object.keys(defaults).some((name) => name in linked)) return null;
  return Object.fromEntries(
    // A link leaves out the text fields that are empty.
    fieldsOf(form).map(({ name, type }) => [
      name,
      linked[name] ?? (type === "text" ? "" : defaults[name]),
    ]),
  );
}

/**
 * Calls `draw` now, and again whenever a field or the link changes.
 * @param {HTMLElement} form @param {(values: Values) => void} draw
 * @returns {(changes?: Values) => void} sets fields as if the user had
 */
export function follow(form, draw) {
  const defaults = valuesOf(form);
  function update(changes = {}) {
    fill(form, changes);
    draw(valuesOf(form));
    history.replaceState(null, "", linkFor(valuesOf(form)) || `#${Object.keys(defaults)[0]}=`);
  }
  function open() {
    fill(form, linkedValues(form, defaults) ?? {});
    draw(valuesOf(form));
  }
  form.oninput = () => update();
  addEventListener("hashchange", open);
  queueMicrotask(open);
  return update;
}
