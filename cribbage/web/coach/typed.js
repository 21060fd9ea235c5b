// The view of a player who has told us only the cards laid and their own hand.

import { CribbageError, cardValue, countOf, HIGHEST_VALUE, replaced } from "crib/engine/cards";
import { LIMIT, playable, scorePlay } from "crib/engine/play";
import { keptOf, sidesOf } from "crib/engine/rules";
import { roundFrom, setUp } from "crib/engine/setup";
import { numberWord } from "crib/notation/saying";

/** @import { RuleSet } from "crib/data" */
/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/**
 * Who laid each card so far. For each seat, the cards that it has left, and the most room that
 * there was at a go of its own, which all those cards must exceed.
 * @typedef {{layers: number[], left: number[], room: number[]}} Telling
 */

/**
 * It is seat 0's turn, and the score is taken not to matter. If too few cards were laid to leave
 * this hand, earlier counts are taken to have been left out.
 * @param {RuleSet} rules @param {Card[][]} piles the pile after each card
 * @param {Card[]} pile the present one, which is empty for a lead @param {Card[]} held
 * @returns {View}
 */
export function typedView(rules, piles, pile, held) {
  const [players] = rules.players;
  if (held.length > keptOf(rules)) {
    const most = numberWord(keptOf(rules));
    throw new CribbageError(`A hand has at most ${most} cards in the play, not ${held.length}.`);
  }
  if (!playable(pile, held).length) {
    throw new CribbageError(`Nothing in your hand fits at ${countOf(pile)}, so you say go.`);
  }
  for (let size = keptOf(rules); size >= held.length; size--) {
    const telling = tell(rules, piles, pile, held, size);
    if (!telling) continue;
    const dealer = ((telling.layers[0] ?? 0) + players - 1) % players;
    return {
      rules: { ...rules, dealt: size + rules.thrown, target: Infinity },
      seat: 0,
      scores: Array(sidesOf(rules, players)).fill(0),
      dealer,
      cribOwner: setUp(rules, players, dealer).crib_owner,
      held,
      thrown: [],
      playable: playable(pile, held),
      cardsHeld: telling.left,
      starter: null,
      pile,
      events: piles.map((each, place) => ({
        type: "laid",
        seat: telling.layers[place],
        score: scorePlay(each, rules),
        card: each[each.length - 1],
        count: countOf(each),
      })),
    };
  }
  throw new CribbageError(
    "It cannot be your turn with that hand after those cards. " +
      "Look for a card too many, or for one that would have fitted before a go.",
  );
}

/**
 * A legal way for hands of this size to have laid the cards, if there is one.
 * @param {RuleSet} rules @param {Card[][]} piles @param {Card[]} pile @param {Card[]} held
 * @param {number} size
 */
function tell(rules, piles, pile, held, size) {
  const [players] = rules.players;

  /** @param {Telling} telling @returns {Telling | undefined} */
  function from({ layers, left, room }) {
    const place = layers.length;
    const isNow = place === piles.length;
    const isLead = isNow ? !pile.length : piles[place].length === 1;
    if (isLead && place && rules.single_count) return undefined;
    const space = place ? LIMIT - countOf(piles[place - 1]) : 0;
    const round = roundFrom(players, layers.at(-1) ?? players - 1);
    const leader = round.find((each) => left[each]);
    for (const seat of isLead && place ? round.filter((each) => each === leader) : round) {
      const stuck = isLead ? round : round.slice(0, round.indexOf(seat));
      const rooms = room.map((most, each) => (stuck.includes(each) ? Math.max(most, space) : most));
      if (!left[seat] || rooms.some((most, each) => left[each] && most >= HIGHEST_VALUE)) continue;
      if (isNow) {
        const isMine = left[0] === held.length && held.every((card) => cardValue(card) > rooms[0]);
        if (seat === 0 && isMine) return { layers, left, room: rooms };
      } else if (cardValue(piles[place][piles[place].length - 1]) > rooms[seat]) {
        const after = replaced(left, seat, left[seat] - 1);
        const telling = from({ layers: [...layers, seat], left: after, room: rooms });
        if (telling) return telling;
      }
    }
    return undefined;
  }

  return from({ layers: [], left: Array(players).fill(size), room: Array(players).fill(0) });
}
