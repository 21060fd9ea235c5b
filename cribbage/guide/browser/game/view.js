// The table as you see it from seat 0.

import { sorted } from "crib/engine/cards";
import { cribOwner } from "crib/engine/game";
import { capital } from "crib/engine/saying";
import { latestEvents } from "crib/game/coach";
import { namesIn, now } from "crib/game/session";
import { card, cardButton, drawGroups, felt, group, lineOf, working } from "crib/ui/cards";
import { middle, table, whose } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Session } from "crib/game/session" */

/**
 * What goes above the feedback line, and what goes below the buttons.
 * @param {Session} session @param {Card[]} picked @param {(card: Card) => void} pick
 */
export function view(session, picked, pick) {
  const [game, names, move] = [now(session), namesIn(session), session.moves.at(-1)];
  const { rules, deal } = game;
  if (!move) return [felt(group("The pack", [card(null)]))];
  if (move.type === "cut") {
    const cutters = session.positions[session.positions.length - 2].waiting;
    return [felt(drawGroups(cutters.map((seat, place) => [names[seat], [move.cards[place]]])))];
  }
  if (move.type === "show" && deal) {
    const [{ type, seat, combinations }] = latestEvents(session);
    const label = `${whose(names[seat])} ${type === "crib" ? rules.crib_word : "hand"}`;
    const cards = sorted(type === "crib" ? deal.crib : deal.hands[seat]);
    return [
      felt(
        drawGroups([
          [label, cards],
          [capital(rules.starter_word), [deal.starter]],
        ]),
      ),
      working(combinations.map(lineOf)),
    ];
  }
  const seats = (deal?.held ?? game.hands).map((cards, seat) => {
    const label = names[seat] + (seat === game.dealer ? ", dealer" : "");
    if (seat)
      return group(
        label,
        cards.map(() => card(null)),
      );
    const state = (/** @type {Card} */ code) => ({
      picked: deal ? undefined : picked.includes(code),
    });
    return group(
      label,
      sorted(cards).map((code) => cardButton(code, () => pick(code), state(code))),
    );
  });
  const crib = `${whose(names[cribOwner(game)])} ${rules.crib_word}`;
  return [
    table(
      seats,
      middle(rules, deal?.starter ?? null, deal?.events ?? [], crib, game.crib.length > 0),
    ),
  ];
}
