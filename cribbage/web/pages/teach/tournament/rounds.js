// A round's games, with a box for each score.

import { withGameCalledOff, withRound } from "crib/classroom/pairings";
import { outcomeOf, settledOutcome } from "crib/classroom/standings";
import { attempt, CribbageError, replaced } from "crib/engine/cards";
import { listed } from "crib/notation/text";
import { button, h, redraw } from "crib/ui/dom";

/** @import { Game, Tournament } from "crib/store/tournaments" */
/**
 * `note` keeps a change without drawing the page again, as while somebody types.
 * @typedef {{now: () => Tournament, note: (tournament: Tournament) => void,
 *   change: (tournament: Tournament) => void}} Desk
 */

/** @param {Tournament} tournament @param {number[]} players */
export const namesOf = (tournament, players) =>
  players.map((player) => tournament.players[player].name);

/** @param {Desk} desk @param {number} number the round's, from 0 */
export function roundTable(desk, number) {
  const { games, byes } = desk.now().rounds[number];
  return [
    h(
      "ol",
      { class: "games", onkeydown: moveOn },
      games.map((game, place) => row(desk, number, game, place)),
    ),
    byes.length > 0 && h("p", {}, h("b", {}, "Bye: "), listed(namesOf(desk.now(), byes))),
  ];
}

/** @param {Desk} desk @param {number} number @param {Game} game @param {number} place */
function row({ now, note, change }, number, game, place) {
  const names = namesOf(now(), game.players);
  const remark = h("span", { class: "outcome" });
  const boxes = names.map((name, side) =>
    h("input", {
      value: game.scores[side],
      inputmode: "numeric",
      maxlength: 3,
      autocomplete: "off",
      "aria-label": `Round ${number + 1}: ${name}'s score`,
      oninput: enter,
    }),
  );

  function enter() {
    const round = now().rounds[number];
    const latest = { ...game, scores: boxes.map((box) => box.value) };
    note(withRound(now(), number, { ...round, games: replaced(round.games, place, latest) }));
    tell(latest);
  }

  /** @param {Game} latest */
  function tell(latest) {
    const gone = game.players.filter((player) => now().players[player].isAway);
    const callOff = () => change(withGameCalledOff(now(), number, game.table));
    const { words, isTrouble } = wordsFor(latest, names);
    remark.classList.toggle("trouble", isTrouble);
    redraw(
      remark,
      words,
      gone.length > 0 &&
        !settledOutcome(latest) && [
          ` ${listed(namesOf(now(), gone))} left. `,
          button("Call the game off", callOff, { class: "quiet" }),
        ],
    );
  }

  tell(game);
  return h(
    "li",
    {},
    h("b", {}, h("span", { class: "unseen" }, "Table "), game.table),
    h("bdi", {}, names[0]),
    boxes,
    h("bdi", {}, names[1]),
    remark,
  );
}

/** @param {Game} game @param {string[]} names */
function wordsFor(game, names) {
  const outcome = attempt(() => outcomeOf(game));
  if (outcome instanceof CribbageError) return { words: outcome.message, isTrouble: true };
  if (!outcome) return { words: "", isTrouble: false };
  const { winner, how } = outcome;
  const words = winner === null ? "Level on time" : `${names[winner]} wins ${how}`;
  return { words: words.trim(), isTrouble: false };
}

/** @param {KeyboardEvent} event */
function moveOn({ key, target }) {
  if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
  const boxes = [...(target.closest("ol")?.querySelectorAll("input") ?? [])];
  const next = boxes[boxes.indexOf(target) + 1];
  next?.focus();
  next?.select();
}
