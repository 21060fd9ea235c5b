// Lays a finished deal out as frames to step through, with questions between them if wanted.

import { labelOf, without } from "crib/engine/cards";
import { playable } from "crib/engine/play";
import { resultOf } from "crib/engine/result";
import { labels } from "crib/engine/saying";
import { setUp, sideOf } from "crib/engine/setup";
import { tell, tellWin } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Event, Table } from "crib/engine/deal" */
/** @import { RuleSet } from "crib/data" */
/**
 * @typedef {object} Frame
 * @property {string} text
 * @property {Card[][]} held
 * @property {"dealt" | "thrown" | "turned"} stage
 * @property {Event[]} events what has happened so far
 * @property {Event[]} [pegged] what is on the board, if that is less
 * @property {{choices: string[], answer: string, hint: string}} [question]
 */

/** @param {number} seat */
export const playerName = (seat) => `Player ${seat + 1}`;

/** @param {RuleSet} rules @param {number} side */
export const sideName = (rules, side) =>
  rules.partners ? `Players ${side + 1} and ${side + 3}` : playerName(side);

/** The cards laid in the count that is under way. @param {Event[]} events */
export function pileAfter(events) {
  const laid = events.filter((event) => event.card);
  return laid.slice(laid.findLastIndex(endsCount) + 1).flatMap((event) => event.card ?? []);
}

/** @param {Event} event */
const endsCount = (event) =>
  event.combinations.some(({ kind }) => ["go", "last-card", "thirty-one"].includes(kind));

/**
 * @param {RuleSet} rules @param {Table} table @param {Event[]} events
 * @param {Card[][]} throws what each seat threw, if that is known @param {boolean} quiz
 */
export function framesOf(rules, table, events, throws, quiz) {
  const { hands, dealer, starter } = table;
  const names = hands.map((_, seat) => playerName(seat));
  const { crib_owner, leader } = setUp(rules, hands.length, dealer);
  const owns = `The ${rules.crib_word} is ${names[crib_owner]}'s.`;
  /** @type {Frame[]} */
  const frames = [];
  if (throws.length) {
    const held = hands.map((hand, seat) => [...hand, ...throws[seat]]);
    const thrown = throws.map((cards, seat) => `${names[seat]} throws ${labels(cards)}.`).join(" ");
    frames.push({
      text: `${names[dealer]} deals ${rules.dealt} cards each. ${owns}`,
      held,
      stage: "dealt",
      events: [],
    });
    frames.push({ text: thrown, held: hands, stage: "thrown", events: [] });
  }
  const turned = `The ${rules.starter_word} is ${labelOf(starter)}. ${names[leader]} leads.`;
  frames.push({
    text: throws.length ? turned : `${names[dealer]} deals. ${turned}`,
    held: hands,
    stage: "turned",
    events: [],
  });

  events.forEach((event, place) => {
    const [before, last] = [events.slice(0, place), frames[frames.length - 1]];
    const held = last.held.map((cards) => without(cards, [event.card ?? ""]));
    const frame = {
      text: tell(event, names, rules),
      held,
      stage: last.stage,
      events: [...before, event],
    };
    if (event.card) {
      const pile = pileAfter(before);
      const stuck = [...hands.keys()].filter(
        (seat) => held[seat].length && !playable(pile, last.held[seat]).length,
      );
      frame.text = stuck.map((seat) => `${names[seat]} cannot go. `).join("") + frame.text;
      if (quiz && !pile.length && before.some((each) => each.card)) {
        const hint = "It is the next player to the left who still has cards.";
        frames.push({
          ...last,
          text: "Who leads the next count?",
          question: { choices: names, answer: names[event.seat], hint },
        });
      }
      if (quiz) frames.push({ ...frame, ...pegQuestion(event), pegged: before });
    }
    frames.push(frame);
  });

  const last = frames[frames.length - 1];
  const scores = events[events.length - 1].scores;
  const { winner, skunk } = resultOf(scores, rules);
  const won = winner !== null && tellWin(playerName(events[events.length - 1].seat), skunk);
  const side =
    winner !== null && rules.partners && `${sideName(rules, sideOf(rules, winner))} win!`;
  last.text += ` ${side || won || `The deal ends ${scores.join("–")}.`}`;
  return frames;
}

/** @param {Event} event */
function pegQuestion({ seat, card = "", points }) {
  const choices = Array.from({ length: 9 }, (_, n) => String(n + (points > 8 ? 7 : 0)));
  const hint =
    "Check the count for 15 or 31, look back for a pair or run, then see if anyone can still go.";
  return {
    text: `${playerName(seat)} lays ${labelOf(card)}. What does it peg?`,
    question: { choices, answer: String(points), hint },
  };
}
