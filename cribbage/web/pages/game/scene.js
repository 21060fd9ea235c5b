// The table as you see it from seat 0.

import { sorted } from "crib/engine/cards";
import { viewOf } from "crib/engine/view";
import { capital } from "crib/notation/saying";
import { namesIn, now } from "crib/pages/game/session";
import { card, cardButton, drawGroups, felt, group, lineOf, working } from "crib/ui/cards";
import { holdingName, middle, table, whose } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Session } from "crib/pages/game/session" */

/**
 * What goes above the feedback line, and what goes below the buttons.
 * @param {Session} session @param {Card[]} picked @param {(card: Card) => void} pick
 */
export function scene(session, picked, pick) {
  const [game, names, move] = [now(session), namesIn(session), session.moves.at(-1)];
  const { rules, starter, events, held, cardsHeld, dealer, cribOwner } = viewOf(game, 0);
  if (!move) return [felt(group("The pack", [card(null)]))];
  if (move.type === "cut") {
    const cutters = session.positions[session.positions.length - 2].waiting;
    return [felt(drawGroups(cutters.map((seat, place) => [names[seat], [move.cards[place]]])))];
  }
  const shown = game.events.find((event) => event.type === "shown");
  if (shown && starter) {
    return [
      felt(
        drawGroups([
          [holdingName(shown, names, rules), sorted(shown.cards)],
          [capital(rules.starter_word), [starter]],
        ]),
      ),
      working(shown.score.map(lineOf)),
    ];
  }
  const yours = sorted(held).map((code) =>
    cardButton(code, () => pick(code), { picked: starter ? undefined : picked.includes(code) }),
  );
  const seats = cardsHeld.map((size, seat) => {
    const label = names[seat] + (seat === dealer ? ", dealer" : "");
    return group(label, seat === 0 ? yours : Array.from({ length: size }, () => card(null)));
  });
  const crib = `${whose(names[cribOwner])} ${rules.crib_word}`;
  return [table(seats, middle(rules, starter, events, crib, game.crib.length > 0))];
}
