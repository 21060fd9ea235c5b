// The pegging table: what each card of a play scores.

import { countOf, labelOf } from "crib/engine/cards";
import { LIMIT, pilesOf, scorePlay } from "crib/engine/play";
import { SIX_CARD } from "crib/engine/rules";
import { pointsOf } from "crib/engine/score";
import { pickLaid } from "crib/notation/picking";
import { asTyped, countEnds, readBeforeStarter } from "crib/notation/reading";
import { capital, sayPegged } from "crib/notation/saying";
import { cardTool, caveat } from "crib/pages/tools/tool";
import { card, chips, felt, group } from "crib/ui/cards";
import { dataTable, say } from "crib/ui/dom";

const GO = ["Go", "", SIX_CARD.points.go, "The last card of that count"];

/** @param {HTMLElement} root */
export function mount(root) {
  const label = "The cards, in the order laid";
  cardTool(root, { label, example: "4♣ 6♦ 5♥ 7♠", pick: pickLaid, draw });
}

/** @param {Record<string, string>} values */
function draw(values) {
  const reading = readBeforeStarter(values.cards);
  const { cards, suited, doubt } = reading;
  const ends = countEnds(reading);
  const piles = pilesOf(cards, ends);
  const pile = piles.at(-1);
  if (!pile) return null;
  const typed = asTyped(cards, suited);
  const last = labelOf(typed[typed.length - 1]);
  say(`${last} makes ${countOf(pile)} and pegs ${pointsOf(scorePlay(pile))}. ${doubt}`);
  const rows = piles.flatMap((each, place) => {
    const pegged = scorePlay(each);
    const isForced = place > 0 && each.length === 1 && !ends.includes(place);
    const why = isForced
      ? "It would pass 31, so it can only lead a new count"
      : capital(sayPegged(pegged));
    const row = [chips([typed[place]]), countOf(each), pointsOf(pegged), why];
    return ends.includes(place + 1) && countOf(each) < LIMIT ? [row, GO] : [row];
  });
  return [
    suited && felt(group(`Count ${countOf(pile)}`, pile.map(card), pile.length > 6 ? "pile" : "")),
    caveat(doubt),
    dataTable(["Card", "Count", "Pegs", "For"], rows),
  ];
}
