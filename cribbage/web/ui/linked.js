// Saved work that also has a link: a kept score, a class set, a place on the projector.
//
// The address is a snapshot for others. Which piece of work a tab is on is in `history.state`,
// which a reload and Back keep, and a link lacks. So a link opens a copy, and overwrites nothing.

import { onChange } from "crib/store/storage";
import { allKept, newName, work } from "crib/store/work";
import { h, redraw } from "crib/ui/dom";
import { fill, linkedValues, valuesOf } from "crib/ui/form";
import { linkFor } from "crib/ui/links";
import { keptRow } from "crib/ui/others";

/** @import { Values } from "crib/ui/links" */
/**
 * @template State
 * @typedef {object} Kind
 * @property {string} kind
 * @property {string} heading for the list of the others that are kept
 * @property {State} state what a new one has besides the form's values
 * @property {(values: Values) => Values} [shared] those that go into the link
 * @property {(values: Values, state: State) => string} describe "" if it is not worth keeping
 * @property {(values: Values, state: State) => void} draw
 */

/** @template {object} State @param {HTMLElement} form @param {Kind<State>} of */
export function linkedWork(
  form,
  { kind, heading, state: blankState, shared = (all) => all, describe, draw },
) {
  const blank = valuesOf(form);
  const others = h("section", { class: "others no-print" });
  /** @type {string | null} Null for a copy that has not been kept yet. */
  let name = kind;
  let place = work(kind, read);
  let state = blankState;

  /** @param {any} saved */
  function read(saved) {
    const isText = Object.values(saved.values).every((value) => typeof value === "string");
    if (!isText || saved.values.constructor !== Object) throw new TypeError("Not a form's values");
    /** @type {[Values, State]} */
    const [values, state] = [
      { ...blank, ...saved.values },
      { ...blankState, ...saved.state },
    ];
    return { values, state, words: describe(values, state) };
  }

  const worthKeeping = () =>
    allKept(kind, read).flatMap(({ name, value }) => (value.words ? { name, ...value } : []));

  /** @param {Values} values */
  const linkTo = (values) => linkFor(shared(values));

  function open() {
    const linked = linkedValues(form, blank);
    const same = linked && worthKeeping().find(({ values }) => linkTo(values) === linkTo(linked));
    name = history.state?.work ?? same?.name ?? (linked ? null : kind);
    place = work(name ?? kind, read);
    const saved = name ? place.get() : null;
    fill(form, { ...blank, ...(saved?.values ?? linked) });
    state = saved?.state ?? history.state?.unkept ?? blankState;
    drawOthers();
    show();
  }

  /** @param {Values} [values] fields to set, as if the user had @param {Partial<State>} [changes] */
  function update(values = {}, changes = {}) {
    fill(form, values);
    state = { ...state, ...changes };
    const now = { values: valuesOf(form), state };
    const isWorthKeeping = Boolean(describe(now.values, state));
    if (!name && isWorthKeeping) {
      name = work(kind, read).get()?.words ? newName(kind) : kind;
      place = work(name, read);
      place.get();
    }
    if (name) place.set(isWorthKeeping ? now : null);
    show();
  }

  function show() {
    draw(valuesOf(form), state);
    const values = valuesOf(form);
    const link = linkTo(values);
    // What is not worth keeping still lasts as long as the tab.
    const entry = { work: name, unkept: describe(values, state) ? null : state };
    // Safari refuses to rewrite its history too often.
    if (link !== location.hash || JSON.stringify(entry) !== JSON.stringify(history.state)) {
      history.replaceState(entry, "", link);
    }
  }

  function drawOthers() {
    const rows = worthKeeping().flatMap((each) => (each.name === name ? [] : row(each)));
    redraw(others, rows.length > 0 && [h("h2", {}, heading), h("ul", {}, rows)]);
  }

  /** @param {{name: string, values: Values, words: string}} other */
  function row({ name, values, words }) {
    function visit() {
      history.pushState({ work: name }, "", linkTo(values));
      open();
      form.closest("[data-widget]")?.scrollIntoView();
    }
    function remove() {
      const other = work(name, read);
      other.get();
      other.set(null);
    }
    return keptRow(name, words, visit, remove);
  }

  form.oninput = () => update();
  addEventListener("popstate", open);
  onChange(() => (name && place.isStale() ? open() : drawOthers()));
  queueMicrotask(open);
  return { update, others };
}
