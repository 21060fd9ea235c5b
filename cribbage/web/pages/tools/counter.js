// The hand counter.

import { RULE_SETS } from "crib/data";
import { pointsOf } from "crib/engine/score";
import { readHand, scoreTyped } from "crib/notation/reading";
import { capital, sayCount } from "crib/notation/saying";
import { cardTool } from "crib/pages/tools/tool";
import { chips, drawGroups, felt, lineOf, working } from "crib/ui/cards";
import { h, say } from "crib/ui/dom";
import { choiceField, rulesField } from "crib/ui/form";

/** @import { Card } from "crib/engine/cards" */

/** @param {HTMLElement} root */
export function mount(root) {
  const fields = [
    choiceField("as", "Count as", [
      ["hand", "a hand"],
      ["crib", "the crib or box"],
    ]),
    rulesField(),
  ];
  cardTool(root, "Your cards, with the starter last", "5♥ 5♣ 5♠ J♦ 5♦", fields, (values) => {
    const rules = RULE_SETS[values.rules];
    const typed = readHand(values.cards, values.as === "crib", rules);
    const { hand, starter, crib, suited } = typed;
    /** @param {Card[]} cards */
    const asTyped = (cards) => (suited ? cards : cards.map((card) => card[0]));
    const combinations = scoreTyped(typed);
    const [points, said] = [pointsOf(combinations), `${capital(sayCount(combinations))}.`];
    say(`${points} points. ${said}`);
    return [
      suited
        ? felt(
            drawGroups([
              [crib ? capital(rules.crib_word) : "Hand", hand],
              [capital(rules.starter_word), [starter]],
            ]),
          )
        : h(
            "p",
            {},
            chips(asTyped([...hand, starter])),
            " No suits were given, so flush and nobs were not judged.",
          ),
      h("p", { class: "total" }, h("b", {}, points), h("span", {}, said)),
      working(combinations.map((each) => lineOf({ ...each, cards: asTyped(each.cards) }))),
    ];
  });
}
