// The form for house rules. Like a rules file, it holds only what has been set: every other field
// follows the base, and a skunk line that was never set goes when the target leaves it no room.

import { RULE_SETS } from "crib/data";
import { CribbageError, unlessRefused } from "crib/engine/cards";
import { HouseRulesError } from "crib/engine/soundness";
import { rulesFrom, settingsOf, UNNAMED, withSettings } from "crib/notation/house";
import { fieldGroups } from "crib/pages/house/fields";
import { h } from "crib/ui/dom";

/** @import { RuleSet } from "crib/data" */
/** @import { Settings } from "crib/notation/house" */
/** @import { Field } from "crib/pages/house/fields" */

/** @param {(settings: Settings) => void} onchange */
export function houseForm(onchange) {
  const groups = fieldGroups();
  const fields = groups.flatMap((group) => group.fields);
  const parts = groups.map(({ heading, fields }) => {
    const row = h(
      "div",
      { class: "fields" },
      fields.map((field) => field.element),
    );
    return heading ? h("details", {}, h("summary", {}, heading), row) : row;
  });
  /** @type {Settings} */
  let settings = {};

  for (const field of fields) {
    field.element.oninput = () => {
      settings = withSetting(settings, field.key, field.read());
      showAll(fields.filter((other) => other !== field));
      onchange(settings);
    };
    // A word that was rubbed out goes back to the base's.
    field.element.onchange = () => showAll([field]);
  }

  /** @param {Field[]} some */
  function showAll(some) {
    const readable = Object.entries(settings).filter(([key, value]) =>
      unlessRefused(() => withSettings({ [key]: value })),
    );
    const rules = withSettings(Object.fromEntries(readable));
    for (const { key, show } of some) show(settingAt(settings, key) ?? settingAt(rules, key));
  }

  /** @param {Settings} given */
  function fill(given) {
    settings = given;
    showAll(fields);
  }

  /** Rules that cannot be played are refused by the name of a field, which is marked. */
  function read() {
    for (const { element } of fields) element.control?.removeAttribute("aria-invalid");
    try {
      return namedIfUnchanged(rulesFrom(settings));
    } catch (error) {
      if (!(error instanceof HouseRulesError)) throw error;
      const field = fields.find(({ key }) => key === error.key);
      if (field) {
        field.element.control?.setAttribute("aria-invalid", "true");
        field.element.closest("details")?.setAttribute("open", "");
      }
      throw new CribbageError(`“${field?.label ?? "Points"}” ${error.problem}.`);
    }
  }

  return { element: h("div", {}, parts), fill, read };
}

/** @param {RuleSet} rules */
const namedIfUnchanged = (rules) =>
  rules.name === UNNAMED && !Object.keys(settingsOf(rules)).length
    ? RULE_SETS[rules.based_on]
    : rules;

/** @param {any} settings @param {string} key */
const settingAt = (settings, key) =>
  key.split(".").reduce((table, part) => table?.[part], settings);

/** @param {Settings} settings @param {string} key @param {unknown} value @returns {Settings} */
function withSetting(settings, key, value) {
  const [outer, inner] = key.split(".");
  const { [outer]: old, ...others } = settings;
  if (inner) return { ...others, [outer]: Object.assign({}, old, { [inner]: value }) };
  return value === undefined ? others : { ...others, [key]: value };
}
