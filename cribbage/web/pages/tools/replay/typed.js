// Replays one deal that is typed in.

import { readRules } from "crib/notation/house";
import { rulesField, rulesNote } from "crib/ui/rules";
import { checkTable } from "crib/engine/deal";
import { sidesOf } from "crib/engine/rules";
import { mount as stepper } from "crib/exercises/stepper";
import { needSuits, parseCards, readBeforeStarter } from "crib/notation/reading";
import { controls, feedback, h, orRefusal, redraw } from "crib/ui/dom";
import { choiceField, follow, textField } from "crib/ui/form";
import { copyLinkButton } from "crib/ui/links";

const SEATS = [1, 2, 3, 4];
const HOW =
  "Or type in one deal. List each hand in the order that its cards are laid: each player lays the first that fits.";

/** @param {Record<string, string>} example */
export function typedDeal(example) {
  /** @param {string} name @param {string} label */
  const field = (name, label) => textField(name, label, example[name], "");
  const form = h(
    "div",
    { class: "fields" },
    SEATS.map((n) => field(`player${n}`, `Player ${n}${n > 2 ? ", if playing" : ""}`)),
    field("crib", "Crib or box"),
    field("starter", "Starter"),
    field("scores", "Score before"),
    choiceField(
      "dealer",
      "Dealer",
      SEATS.map((n) => [n, `Player ${n}`]),
    ),
    rulesField(),
  );
  const result = h("div", { class: "result" });
  const update = follow(form, (values) =>
    redraw(
      result,
      orRefusal(() => replay(values)),
    ),
  );
  const how = h("p", {}, HOW);
  return h("div", {}, how, form, result, controls(copyLinkButton(update)));
}

/** @param {Record<string, string>} values */
function replay(values) {
  const rules = readRules(values.rules);
  const typed = SEATS.map((n) => needSuits(readBeforeStarter(values[`player${n}`])).cards);
  const hands = typed.slice(0, typed.findLastIndex((hand) => hand.length) + 1);
  if (!hands.length) return [rulesNote(rules), feedback({ text: "Type the cards of the deal." })];
  const [starter, extra] = parseCards(values.starter);
  const table = {
    hands,
    crib: parseCards(values.crib),
    starter: extra ? "" : starter,
    dealer: Number(values.dealer) - 1,
    scores: values.scores.match(/\d+/g)?.map(Number) ?? Array(sidesOf(rules, hands.length)).fill(0),
  };
  checkTable(rules, table);
  const stage = h("div");
  stepper(stage, {
    request: { ...table, rules },
  });
  return [rulesNote(rules), stage];
}
