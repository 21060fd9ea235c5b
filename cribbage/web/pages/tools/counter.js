// The hand counter.

import { readRules } from "crib/notation/house";
import { rulesField } from "crib/ui/rules";
import { pointsOf } from "crib/engine/score";
import { pickHeld } from "crib/notation/picking";
import { asTyped, readHand, scoreTyped } from "crib/notation/reading";
import { capital, sayCount } from "crib/notation/saying";
import { cardTool, caveat } from "crib/pages/tools/tool";
import { chips, drawGroups, felt, lineOf, working } from "crib/ui/cards";
import { h, say } from "crib/ui/dom";
import { choiceField } from "crib/ui/form";

/** @param {HTMLElement} root */
export function mount(root) {
  cardTool(root, {
    label: "Your cards, with the starter last",
    example: "5♥ 5♣ 5♠ J♦ 5♦",
    fields: [
      choiceField("as", "Count as", [
        ["hand", "a hand"],
        ["crib", "the crib or box"],
      ]),
      rulesField(),
    ],
    pick: (text, card, { as, rules }) => pickHeld(text, card, as === "crib", readRules(rules)),
    draw,
  });
}

/** @param {Record<string, string>} values */
function draw(values) {
  const rules = readRules(values.rules);
  const typed = readHand(values.cards, values.as === "crib", rules);
  const { hand, starter, crib, suited, doubt } = typed;
  const combinations = scoreTyped(typed);
  const [points, said] = [pointsOf(combinations), `${capital(sayCount(combinations))}.`];
  say(`${points} points. ${said} ${doubt}`);
  return [
    suited
      ? felt(
          drawGroups([
            [crib ? capital(rules.crib_word) : "Hand", hand],
            [capital(rules.starter_word), [starter]],
          ]),
        )
      : h("p", {}, chips(asTyped([...hand, starter], suited))),
    caveat(doubt, !suited && "No suits were given, so flush and nobs were not judged."),
    h("p", { class: "total" }, h("b", {}, points), h("span", {}, said)),
    working(combinations.map((each) => lineOf({ ...each, cards: asTyped(each.cards, suited) }))),
  ];
}
