// Choosing the rules: a named rule set, house rules kept on this device, or those of a link.

import { RULE_SETS } from "crib/data";
import { unlessRefused } from "crib/engine/cards";
import { sayDifferences } from "crib/notation/differences";
import { isHouse, readRules, rulesText, UNNAMED } from "crib/notation/house";
import { capital } from "crib/notation/saying";
import { keptRules } from "crib/store/house";
import { onChange } from "crib/store/storage";
import { h } from "crib/ui/dom";
import { openChoiceField } from "crib/ui/form";
import { pageLink } from "crib/ui/links";

/** @import { RuleSet } from "crib/data" */

/** @param {RuleSet} rules */
export function titleOf(rules) {
  if (!isHouse(rules)) return `${capital(rules.name)} game to ${rules.target}`;
  return rules.name === UNNAMED ? "House rules" : rules.name;
}

export const namedRules = () =>
  Object.values(RULE_SETS).map((rules) => [rules.name, titleOf(rules)]);

/** For a tool that is following house rules: what they are, and the way to them. @param {RuleSet} rules */
export function rulesNote(rules) {
  if (!isHouse(rules)) return null;
  const href = pageLink("play/house-rules", { rules: rulesText(rules) });
  return h("p", { class: "small" }, h("a", { href }, titleOf(rules)), `. ${sayDifferences(rules)}`);
}

/**
 * Its value is for `readRules`. It takes even what that will refuse, so that a damaged link is
 * reported rather than played as some other game.
 * @param {string[][]} [first] any options to put before the rules
 */
export function rulesField(first = []) {
  const field = openChoiceField("rules", "Rules", [...first, ...namedRules()], (text) => {
    const rules = unlessRefused(() => readRules(text));
    return rules ? `${titleOf(rules)} (not kept)` : "Unreadable rules";
  });
  const select = /** @type {HTMLSelectElement} */ (field.control);
  function offerKept() {
    for (const { rules, text } of keptRules()) {
      const option = [...select.options].find(({ value }) => value === text);
      if (!option) select.add(h("option", { value: text }, titleOf(rules)));
      else if (option.textContent !== titleOf(rules)) option.textContent = titleOf(rules);
    }
  }
  offerKept();
  onChange(offerKept); // They may be kept in another tab, or before coming Back.
  return field;
}
