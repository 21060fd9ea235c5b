// The discard analyser.

import { RULE_SETS } from "crib/data";
import { start } from "crib/exercises/tasks";
import { parseCards } from "crib/notation/reading";
import { labels } from "crib/notation/saying";
import { cardTool } from "crib/pages/tools/tool";
import { rankDiscards } from "crib/strategy/discards";
import { drawGroups, felt } from "crib/ui/cards";
import { h, say } from "crib/ui/dom";
import { choiceField, rulesField } from "crib/ui/form";
import { ranking } from "crib/ui/ranking";

/** @param {HTMLElement} root */
export function mount(root) {
  const fields = [
    choiceField("crib", "Whose crib", [
      ["own", "mine"],
      ["their", "theirs"],
    ]),
    choiceField("show", "Show", [
      ["ranking", "the ranking"],
      ["test", "after I throw"],
    ]),
    rulesField(),
  ];
  cardTool(root, "The cards you were dealt", "6♥ 7♠ 8♦ 9♠ A♦ 4♦", fields, (values) => {
    const [cards, ownCrib] = [parseCards(values.cards), values.crib === "own"];
    if (values.show === "test") {
      const stage = h("div");
      start(
        stage,
        { widget: "throw", cards, ownCrib, rules: values.rules },
        () => {},
        () => null,
      );
      return stage;
    }
    const throws = rankDiscards(cards, ownCrib, RULE_SETS[values.rules]);
    const [best] = throws;
    say(`The best throw is ${labels(best.thrown)}.`);
    return [
      felt(
        drawGroups([
          ["Keep", best.kept],
          ["Throw", best.thrown],
        ]),
      ),
      ranking(throws, ownCrib),
    ];
  });
}
