// The pegging table: what each card of a play scores.

import { countOf, labelOf } from "crib/engine/cards";
import { pilesOf, scorePlay } from "crib/engine/play";
import { pointsOf } from "crib/engine/score";
import { readCards } from "crib/notation/reading";
import { capital, sayPegged } from "crib/notation/saying";
import { cardTool } from "crib/pages/tools/tool";
import { card, chips, felt, group } from "crib/ui/cards";
import { dataTable, say } from "crib/ui/dom";

/** @param {HTMLElement} root */
export function mount(root) {
  cardTool(root, "The cards, in the order laid", "4♣ 6♦ 5♥ 7♠", [], (values) => {
    const { cards, suited } = readCards(values.cards);
    const piles = pilesOf(cards);
    const pile = piles.at(-1);
    if (!pile) return null;
    const typed = suited ? cards : cards.map((code) => code[0]);
    say(
      `${labelOf(typed[typed.length - 1])} makes ${countOf(pile)} and pegs ${pointsOf(scorePlay(pile))}.`,
    );
    const rows = piles.map((each, place) => {
      const pegged = scorePlay(each);
      const fresh =
        place && each.length === 1 ? "It would pass 31, so it can only lead a new count" : "";
      return [
        chips([typed[place]]),
        countOf(each),
        pointsOf(pegged),
        fresh || capital(sayPegged(pegged)),
      ];
    });
    return [
      suited &&
        felt(group(`Count ${countOf(pile)}`, pile.map(card), pile.length > 6 ? "pile" : "")),
      dataTable(["Card", "Count", "Pegs", "For"], rows),
    ];
  });
}
