// The team game: teams take turns to claim, and another team takes the points that one misses.

import { award, resultOf, settle } from "crib/engine/result";
import { raceTo } from "crib/engine/rules";
import { button, controls, h } from "crib/ui/dom";
import { listed } from "crib/notation/text";

/** @typedef {{scores: number[], question: number, missed: number, text: string}} Entry */
/** @typedef {{teams: number, target: number, log: Entry[], names?: string[], classId?: string}} TeamGame */
/**
 * Where the class has got to. `undone` holds the entries taken back, which can be put back.
 * @typedef {TeamGame & {at: number, revealed: number, undone: Entry[]}} Place
 */
/**
 * `question` is the slide's place, and `isOpen` means that none of its working is showing.
 * @typedef {{question: number, turn: number, worth: number, isOpen: boolean}} Asked
 */

export const TEAM_NAMES = ["Otters", "Hawks", "Foxes", "Badgers"];

/** @param {number} teams @param {number} target @returns {Place} */
export const newGame = (teams, target) => ({
  teams,
  target,
  names: TEAM_NAMES,
  log: [],
  undone: [],
  at: 0,
  revealed: 0,
});

/** @param {TeamGame} game */
export const teamNames = ({ teams, names = [] }) =>
  Array.from({ length: teams }, (_, side) => names[side]?.trim() || `Team ${side + 1}`);

/** @param {TeamGame} game */
export function leaders(game) {
  const scores = historyOf(game)[game.log.length];
  const best = teamNames(game).filter((_, side) => scores[side] === Math.max(...scores));
  return best[1] ? `A draw: ${listed(best)}!` : `A win for ${best[0]}!`;
}

/** The scores at the start, and after each entry. @param {TeamGame} game */
export const historyOf = (game) => [
  teamNames(game).map(() => 0),
  ...game.log.map(({ scores }) => scores),
];

/**
 * What the teacher is asked about this question, if anything. `pass` answers for a clicker, and says
 * whether it did. `ended` means that the game is won.
 * @param {TeamGame} game @param {Asked} asked
 * @param {(entry: Entry) => void} record
 * @returns {{text: string, form?: HTMLElement, pass?: () => boolean, ended?: boolean}}
 */
export function turnAt(game, { question, turn, worth, isOpen }, record) {
  const { target, log } = game;
  const [names, rules, side] = [teamNames(game), raceTo(target), turn % game.teams];
  const scores = historyOf(game)[log.length];
  const result = resultOf(scores, rules);
  if (result && question >= log[log.length - 1].question) {
    return { text: leaders(game), ended: true };
  }

  /** @param {number} taker @param {number} points @param {number} missed @param {string} text */
  const peg = (taker, points, missed, text) =>
    record({ scores: award(scores, taker, points, target), question, missed, text });

  /** @param {number} claimed */
  function claim(claimed) {
    // Were it only put right, the best claim would always be 29.
    if (claimed > worth)
      return peg(side, 0, 0, `${claimed} is too many, so nothing for ${names[side]}.`);
    const { player, opponent } = settle(worth, claimed, false, rules);
    peg(side, player, opponent, `${player} for ${names[side]}.`);
  }

  const entry = log.findLast((each) => each.question === question);
  if (!entry && !isOpen) return { text: "Nobody claimed this one." };
  if (!entry) {
    return { text: `${names[side]}: how many points?`, ...claimForm(names[side], question, claim) };
  }
  const { missed, text } = entry;
  if (!missed) return { text };
  function pass() {
    peg(side, 0, 0, text);
    return true;
  }
  // None of these takes the focus, so that a second Enter gives nobody the points.
  const takers = names.map(
    (name, other) =>
      other !== side &&
      button(name, () => peg(other, missed, 0, `Muggins! ${missed} for ${name}.`)),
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
    "aria-label": `Claim for ${team}`,
  });
  function pass() {
    // With nothing typed, a clicker goes on to the working.
    if (!claimed.value) return false;
    if (claimed.reportValidity()) claim(Number(claimed.value));
    return true;
  }
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    pass();
  }
  const send = h("button", { class: "button main" }, "Claim");
  return { form: h("form", { class: "controls", onsubmit }, claimed, send), pass };
}
