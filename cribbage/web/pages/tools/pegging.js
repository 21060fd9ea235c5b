// The pegging table: what each card of a play scores, and which to lay next.

import { countOf, labelOf } from "crib/engine/cards";
import { LIMIT, pilesOf, scorePlay } from "crib/engine/play";
import { pointsOf } from "crib/engine/score";
import { readRules } from "crib/notation/house";
import { pickLaid } from "crib/notation/picking";
import { asTyped, countEnds, readBeforeStarter } from "crib/notation/reading";
import { capital, sayPegged } from "crib/notation/saying";
import { advice } from "crib/pages/tools/pegging-advice";
import { cardTool, caveat } from "crib/pages/tools/tool";
import { card, chips, felt, group } from "crib/ui/cards";
import { dataTable, orRefusal, say } from "crib/ui/dom";
import { textField } from "crib/ui/form";
import { rulesField } from "crib/ui/rules";

/** @import { RuleSet } from "crib/data" */
/** @import { Reading } from "crib/notation/reading" */

/** @param {HTMLElement} root */
export function mount(root) {
  const label = "The cards, in the order laid";
  const fields = [textField("hand", "Your hand (optional)", "", ""), rulesField()];
  cardTool(root, { label, example: "4♣ 6♦ 5♥ 7♠", fields, pick: pickLaid, draw });
}

/** @param {Record<string, string>} values */
function draw(values) {
  const [reading, rules] = [readBeforeStarter(values.cards), readRules(values.rules)];
  const [picture, ...scores] = play(reading, rules);
  const ranked = values.hand.trim() && orRefusal(() => advice(reading, values.hand, rules));
  return [picture, ranked, scores];
}

/** The pile, and then what each card of it pegged. @param {Reading} reading @param {RuleSet} rules */
function play(reading, rules) {
  const { cards, suited, doubt } = reading;
  const ends = countEnds(reading);
  const piles = pilesOf(cards, ends);
  const pile = piles.at(-1);
  if (!pile) return [];
  const typed = asTyped(cards, suited);
  const last = labelOf(typed[typed.length - 1]);
  say(`${last} makes ${countOf(pile)} and pegs ${pointsOf(scorePlay(pile, rules))}. ${doubt}`);
  const go = ["Go", "", rules.points.go, "The last card of that count"];
  const rows = piles.flatMap((each, place) => {
    const pegged = scorePlay(each, rules);
    const isForced = place > 0 && each.length === 1 && !ends.includes(place);
    const why = isForced
      ? "It would pass 31, so it can only lead a new count"
      : capital(sayPegged(pegged));
    const row = [chips([typed[place]]), countOf(each), pointsOf(pegged), why];
    return ends.includes(place + 1) && countOf(each) < LIMIT ? [row, go] : [row];
  });
  return [
    suited && felt(group(`Count ${countOf(pile)}`, pile.map(card), pile.length > 6 ? "pile" : "")),
    caveat(doubt),
    dataTable(["Card", "Count", "Pegs", "For"], rows),
  ];
}
