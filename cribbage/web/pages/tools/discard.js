// The discard analyser.

import { readRules } from "crib/notation/house";
import { rulesField } from "crib/ui/rules";
import { NOT_TABLED, WITHOUT_SUITS } from "crib/data";
import { SUITS, suitOf } from "crib/engine/cards";
import { ask } from "crib/exercises/throw";
import { pickDealt } from "crib/notation/picking";
import { readBeforeStarter } from "crib/notation/reading";
import { labels } from "crib/notation/saying";
import { cardTool, caveat } from "crib/pages/tools/tool";
import { rankDiscards, rankDiscardsWithoutSuits } from "crib/strategy/discards";
import { rankSkilledDiscards } from "crib/strategy/skilled";
import { isTabled } from "crib/strategy/tables";
import { chips, drawGroups, felt } from "crib/ui/cards";
import { h, say } from "crib/ui/dom";
import { choiceField } from "crib/ui/form";
import { ranking } from "crib/ui/ranking";

/** @import { Card } from "crib/engine/cards" */

const MADE_UP = "No suits were given, so these are made up. They count, as any suits would.";

/** @param {HTMLElement} root */
export function mount(root) {
  cardTool(root, {
    label: "The cards you were dealt",
    example: "6♥ 7♠ 8♦ 9♠ A♦ 4♦",
    fields: [
      choiceField("crib", "Whose crib", [
        ["own", "mine"],
        ["their", "theirs"],
      ]),
      choiceField("opponent", "Opponent", [["skilled"], ["random"]]),
      choiceField("show", "Show", [
        ["ranking", "the ranking"],
        ["test", "after I throw"],
      ]),
      rulesField(),
    ],
    pick: pickDealt,
    draw: (values) => (values.show === "test" ? test(values) : analysis(values)),
  });
}

/** The terms of the ranking, and what must be said of them. @param {Record<string, string>} values */
function termsOf(values) {
  const rules = readRules(values.rules);
  const isSkilled = values.opponent === "skilled";
  return {
    rules,
    ownCrib: values.crib === "own",
    rank: isSkilled && isTabled(rules) ? rankSkilledDiscards : rankDiscards,
    remark: isSkilled && !isTabled(rules) && NOT_TABLED,
  };
}

/** @param {Record<string, string>} values */
function analysis(values) {
  const { cards, suited, doubt } = readBeforeStarter(values.cards);
  const { rules, ownCrib, rank, remark } = termsOf(values);
  const throws = suited
    ? rank(cards, ownCrib, rules)
    : rankDiscardsWithoutSuits(cards, ownCrib, rules, rank);
  const [{ kept, thrown }] = throws;
  say(`The best throw is ${labels(thrown)}. ${doubt}`);
  return [
    suited
      ? felt(
          drawGroups([
            ["Keep", kept],
            ["Throw", thrown],
          ]),
        )
      : h("p", {}, "Keep ", chips(kept), " and throw ", chips(thrown)),
    caveat(doubt, !suited && WITHOUT_SUITS, remark),
    ranking(throws, ownCrib),
  ];
}

/** @param {Record<string, string>} values */
function test(values) {
  const { cards, suited, doubt } = readBeforeStarter(values.cards);
  const { remark, ...terms } = termsOf(values);
  const stage = h("div");
  ask(stage, { ...terms, cards: suited ? cards : inMixedSuits(cards) }, {});
  return [caveat(doubt, !suited && MADE_UP, remark), stage];
}

/** Each rank takes the rarest suit that it can, so that there is no flush. @param {Card[]} cards */
function inMixedSuits(cards) {
  /** @type {Card[]} */
  const mixed = [];
  /** @param {Card} card */
  const alike = (card) => mixed.filter((each) => suitOf(each) === suitOf(card)).length;
  for (const [rank] of cards) {
    const free = [...SUITS].map((suit) => rank + suit).filter((card) => !mixed.includes(card));
    mixed.push(free.sort((a, b) => alike(a) - alike(b))[0]);
  }
  return mixed;
}
