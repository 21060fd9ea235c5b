// Lays a deal out as frames to step through, with questions between them if wanted.

import { labelOf } from "crib/engine/cards";
import { begin, playOut } from "crib/engine/deal";
import { laidIn } from "crib/engine/events";
import { LIMIT, playable } from "crib/engine/play";
import { resultOf } from "crib/engine/result";
import { pointsOf } from "crib/engine/score";
import { roundFrom, setUp } from "crib/engine/setup";
import { labels } from "crib/notation/saying";
import { aboutPile } from "crib/skills/piles";
import { tellResult } from "crib/ui/result";
import { does, tell } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Deal, Table } from "crib/engine/deal" */
/** @import { Laid } from "crib/engine/events" */
/** @import { Subject } from "crib/skills/skills" */
/** @import { RuleSet } from "crib/data" */
/**
 * @typedef {object} Frame
 * @property {string} text
 * @property {Card[][]} held
 * @property {"dealt" | "thrown" | "turned"} stage
 * @property {Deal[]} steps the deal after each thing that has happened so far
 * @property {Deal[]} [pegged] those that are on the board, if they are fewer
 * @property {{choices: string[], answer: string, subject: Subject}} [question]
 */

/** @param {number} seat */
export const playerName = (seat) => `Player ${seat + 1}`;

/** @param {RuleSet} rules @param {number} side */
export const sideName = (rules, side) =>
  rules.partners ? `Players ${side + 1} and ${side + 3}` : playerName(side);

/** @param {Deal} deal */
export const latest = ({ events }) => events[events.length - 1];

/**
 * @param {RuleSet} rules @param {Table} table
 * @param {Card[][]} throws what each seat threw, if that is known @param {boolean} quiz
 */
export function framesOf(rules, table, throws, quiz) {
  const names = table.hands.map((_, seat) => playerName(seat));
  const frames = opening(rules, table, throws, names);
  const positions = playOut(begin(rules, table));
  /** @type {Set<number>} The seats that have said go in this count. */
  const saidGo = new Set();
  for (const [place, deal] of positions.entries()) {
    const [event, last] = [latest(deal), frames[frames.length - 1]];
    const text = tell([event], names, rules);
    if (!text) continue; // The starter, when it is not his heels.
    const frame = { text, held: deal.held, stage: last.stage, steps: [...last.steps, deal] };
    if (event.type === "laid") {
      const before = positions[place - 1];
      if (!before.pile.length) saidGo.clear();
      frame.text = tellLay(event, before, deal, saidGo, names);
      if (quiz && !before.pile.length && laidIn(before.events).length) {
        frames.push({ ...last, ...leadQuestion(event, names) });
      }
      // A lead can score only as a last card.
      const isOpen = before.pile.length > 0 || event.score.length > 0;
      if (quiz && isOpen)
        frames.push({ ...frame, ...pegQuestion(event, before.pile), pegged: last.steps });
    }
    frames.push(frame);
  }
  frames[frames.length - 1].text += ` ${ending(positions[positions.length - 1])}`;
  return frames;
}

/** The show begins with the last card of the play on the table. @param {Frame[]} frames @param {"play" | "show"} [part] */
export function partOf(frames, part) {
  const show = frames.findIndex(({ steps }) => steps.some((each) => latest(each).type === "shown"));
  if (!part || show < 0) return frames;
  return part === "play" ? frames.slice(0, show) : frames.slice(show - 1);
}

/** @param {RuleSet} rules @param {Table} table @param {Card[][]} throws @param {string[]} names @returns {Frame[]} */
function opening(rules, { hands, dealer, starter }, throws, names) {
  const { crib_owner, leader } = setUp(rules, hands.length, dealer);
  const turned = `The ${rules.starter_word} is ${labelOf(starter)}. ${names[leader]} leads.`;
  if (!throws.length) {
    return [{ text: `${names[dealer]} deals. ${turned}`, held: hands, stage: "turned", steps: [] }];
  }
  const owns = `The ${rules.crib_word} is ${names[crib_owner]}'s.`;
  const thrown = throws.map((cards, seat) => `${names[seat]} throws ${labels(cards)}.`).join(" ");
  return [
    {
      text: `${names[dealer]} deals ${rules.dealt} cards each. ${owns}`,
      held: hands.map((hand, seat) => [...hand, ...throws[seat]]),
      stage: "dealt",
      steps: [],
    },
    { text: thrown, held: hands, stage: "thrown", steps: [] },
    { text: turned, held: hands, stage: "turned", steps: [] },
  ];
}

/**
 * The card, then each player whose turn comes and who must say go, then the point for it.
 * @param {Laid} laid @param {Deal} before @param {Deal} after
 * @param {Set<number>} saidGo is added to @param {string[]} names
 */
export function tellLay(laid, before, { held, rules, scores }, saidGo, names) {
  const go = laid.score.find(({ kind }) => kind === "go");
  const said = [tell([{ ...laid, score: laid.score.filter((each) => each !== go) }], names, rules)];
  const isOpen = laid.count < LIMIT && (go || !resultOf(scores, rules));
  for (const seat of isOpen ? roundFrom(held.length, laid.seat) : []) {
    if (playable([...before.pile, laid.card], held[seat]).length) break;
    if (seat === laid.seat || !held[seat].length || saidGo.has(seat)) continue;
    saidGo.add(seat);
    said.push(`${does(names[seat], "say")} go.`);
  }
  if (go) said.push(`${does(names[laid.seat], "peg")} ${go.points} for the go.`);
  return said.join(" ");
}

/** @param {Deal} deal */
function ending({ scores, rules }) {
  const result = resultOf(scores, rules);
  if (!result) return `The deal ends ${scores.join("–")}.`;
  const sides = scores.map((_, side) => sideName(rules, side));
  return tellResult(result, sides, rules);
}

/** @param {Laid} lead @param {string[]} names */
function leadQuestion({ seat }, names) {
  const words = "Whoever laid the last card passes the lead on, if anybody else has cards.";
  const subject = { skill: "calling", spots: [], aside: "", read: () => ({ words, suspects: [] }) };
  return {
    text: "Who leads the next count?",
    question: { choices: names, answer: names[seat], subject },
  };
}

/** @param {Laid} laid @param {Card[]} pile that it is laid on */
function pegQuestion({ seat, card, score }, pile) {
  const points = pointsOf(score);
  const lowest = points > 8 ? Math.max(7, points - 8) : 0;
  const choices = Array.from({ length: 9 }, (_, n) => String(lowest + n));
  return {
    text: `${playerName(seat)} lays ${labelOf(card)}. What does it peg?`,
    question: { choices, answer: String(points), subject: aboutPile([...pile, card], score) },
  };
}
