// Choosing the rules: a named rule set, house rules kept on this device, or those of a link.

import { RULE_SETS } from "crib/data";
import { unlessRefused } from "crib/engine/cards";
import { isHouse, readRules, UNNAMED } from "crib/notation/house";
import { capital } from "crib/notation/saying";
import { keptRules } from "crib/store/house";
import { openChoiceField } from "crib/ui/form";

/** @import { RuleSet } from "crib/data" */

/** @param {RuleSet} rules */
export function titleOf(rules) {
  if (!isHouse(rules)) return `${capital(rules.name)} game to ${rules.target}`;
  return rules.name === UNNAMED ? "House rules" : rules.name;
}

export const namedRules = () =>
  Object.values(RULE_SETS).map((rules) => [rules.name, titleOf(rules)]);

/**
 * Its value is for `readRules`. It takes even what that will refuse, so that a damaged link is
 * reported rather than played as some other game.
 */
export function rulesField() {
  const kept = keptRules().map(({ rules, text }) => [text, titleOf(rules)]);
  return openChoiceField("rules", "Rules", [...namedRules(), ...kept], (text) => {
    const rules = unlessRefused(() => readRules(text));
    return rules ? `${titleOf(rules)} (not kept)` : "Unreadable rules";
  });
}
