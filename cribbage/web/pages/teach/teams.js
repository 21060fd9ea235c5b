// The team game: teams take turns to claim, and another team takes the points that one misses.

import { award, resultOf, settle } from "crib/engine/result";
import { raceTo } from "crib/engine/rules";
import { button, controls, h } from "crib/ui/dom";
import { tellWin } from "crib/ui/table";

/** @typedef {{scores: number[], question: number, missed: number, text: string}} Entry */
/** @typedef {{teams: number, target: number, log: Entry[]}} TeamGame */

/** @param {TeamGame} game */
export const teamNames = ({ teams }) =>
  Array.from({ length: teams }, (_, side) => `Team ${side + 1}`);

/** The scores at the start, and after each entry. @param {TeamGame} game */
export const historyOf = (game) => [
  teamNames(game).map(() => 0),
  ...game.log.map(({ scores }) => scores),
];

/**
 * What the teacher is asked about this question, if anything. `pass` is the answer that a clicker
 * gives, and `ended` means that there is no question after this one.
 * @param {TeamGame} game @param {number} question @param {number} worth
 * @param {(entry: Entry) => void} record
 * @returns {{text: string, form?: HTMLElement, pass?: () => void, ended?: boolean}}
 */
export function turnAt(game, question, worth, record) {
  const { target, log } = game;
  const [names, rules, side] = [teamNames(game), raceTo(target), question % game.teams];
  const scores = historyOf(game)[log.length];
  const result = resultOf(scores, rules);
  if (result && question >= log[log.length - 1].question) {
    return { text: tellWin(names[result.winner], "none"), ended: true };
  }

  /** @param {number} taker @param {number} points @param {number} missed @param {string} text */
  const peg = (taker, points, missed, text) =>
    record({ scores: award(scores, taker, points, target), question, missed, text });

  /** @param {number} claimed */
  function claim(claimed) {
    const { player, opponent } = settle(worth, claimed, false, rules);
    const over = claimed > worth ? "That is too many. " : "";
    peg(side, player, opponent, `${over}${names[side]} pegs ${player}.`);
  }

  const entry = log.findLast((each) => each.question === question);
  if (!entry) {
    return { text: `${names[side]}: how many points?`, ...claimForm(names[side], question, claim) };
  }
  const { missed, text } = entry;
  if (!missed) return { text };
  const pass = () => peg(side, 0, 0, text);
  // None of these takes the focus, so that a second Enter gives nobody the points.
  const takers = names.map(
    (name, other) =>
      other !== side &&
      button(name, () => peg(other, missed, 0, `Muggins! ${name} takes ${missed}.`)),
  );
  return {
    text: `${text} Something was missed. Who can find it?`,
    form: controls(takers, button("Nobody", pass)),
    pass,
  };
}

/** @param {string} team @param {number} question @param {(claimed: number) => void} claim */
function claimForm(team, question, claim) {
  const claimed = h("input", {
    type: "number",
    min: 0,
    max: 99,
    required: true,
    "data-key": `claim ${question}`,
    "data-main": true,
    "aria-label": `${team}'s claim`,
  });
  const pass = () => claimed.reportValidity() && claim(Number(claimed.value));
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    pass();
  }
  const send = h("button", { class: "button main" }, "Claim");
  return { form: h("form", { class: "controls", onsubmit }, claimed, send), pass };
}
