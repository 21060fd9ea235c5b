// The miscounts that people made or let pass.

import { midSentence } from "crib/ui/table";
import { sorted } from "crib/engine/cards";
import { labels } from "crib/notation/saying";
import { footnote, headline, practiceLink, toolLink } from "crib/pages/game/review/parts";
import { chips } from "crib/ui/cards";
import { h } from "crib/ui/dom";

/** @import { Miscount } from "crib/pages/game/review/miscounts" */
/** @import { Played } from "crib/pages/game/review/played" */

const MOST_SHOWN = 4;

/** @param {Played} played @param {Miscount[]} miscounts */
export function countsView(played, miscounts) {
  /** @param {Miscount} miscount */
  const error = ({ claimed, worth }) => Math.abs(claimed - worth);
  const shown = [...miscounts].sort((a, b) => error(b) - error(a)).slice(0, MOST_SHOWN);
  const some = `${miscounts.length} count${miscounts.length > 1 ? "s" : ""} went wrong.`;
  return h(
    "div",
    {},
    headline(miscounts.length > shown.length ? `${some} These were furthest out.` : some),
    h(
      "ul",
      { class: "miscounts" },
      shown.map((each) => item(played, each)),
    ),
    footnote(practiceLink("Practise hands", "hands"), practiceLink("Practise the play", "play")),
  );
}

/** @param {Played} played @param {Miscount} miscount */
function item({ names, people }, { step, event, claimed, worth }) {
  const { rules, deal } = step.before;
  const cards =
    event.type === "shown"
      ? [...sorted(event.cards), deal?.starter ?? ""]
      : [...(deal?.pile ?? []), event.card];
  const link =
    event.type === "shown"
      ? toolLink("See it", "counter", rules, {
          cards: labels(cards),
          as: event.crib ? "crib" : "hand",
        })
      : toolLink("See it", "pegging", rules, { cards: labels(cards) });
  const toShow = event.type === "shown" && event.crib ? `a ${rules.crib_word}` : "a hand";
  const claim = `${names[event.seat]} counted ${claimed} for ${event.type === "shown" ? toShow : "a card"} worth ${worth}`;
  const passed = people.includes(event.seat)
    ? ""
    : `, and ${midSentence(names[people[0]])} let it pass`;
  return h("li", {}, h("span", {}, `${claim}${passed}.`), chips(cards), link);
}
