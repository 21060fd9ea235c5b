// The tables and the standings, for the teacher's page and for the projector.

import { standings } from "crib/classroom/standings";
import { listed } from "crib/notation/text";
import { fit, openScreen } from "crib/pages/teach/screen";
import { clockButtons, clockFace } from "crib/pages/teach/tournament/clock";
import { namesOf } from "crib/pages/teach/tournament/rounds";
import { button, controls, dataTable, focusIn, h, mainButton, redraw } from "crib/ui/dom";

/** @import { Desk } from "crib/pages/teach/tournament/rounds" */
/** @import { Tournament } from "crib/store/tournaments" */
/** @import { Child } from "crib/ui/dom" */

/** As many as can be read from the back of a room, in each of two columns. */
const [TABLES_A_COLUMN, PLAYERS_A_COLUMN] = [8, 15];

/** @param {number} spread */
const signed = (spread) => (spread > 0 ? `+${spread}` : String(spread).replace("-", "−"));

/** @param {Tournament} tournament */
const rowsOf = (tournament) =>
  standings(tournament).map(({ player, place, points, won, spread }) => [
    place,
    h("bdi", {}, tournament.players[player].name),
    points,
    won,
    signed(spread),
  ]);

/** @param {Tournament} tournament */
export const standingsTable = (tournament) =>
  dataTable(["Place", "Player", "Points", "Won", "Spread"], rowsOf(tournament));

/** Pages of two columns, as even as they can be. @template T @param {T[]} items @param {number} most in a column */
function paged(items, most) {
  const pages = Math.ceil(items.length / (2 * most));
  const size = items.length <= most / 2 ? items.length : Math.ceil(items.length / (2 * pages));
  return Array.from({ length: pages }, (_, page) =>
    [2 * page, 2 * page + 1]
      .map((column) => items.slice(column * size, (column + 1) * size))
      .filter((column) => column.length),
  );
}

/** @param {Tournament} tournament @returns {{title: string, body: Child}[]} */
function pagesOf(tournament) {
  const number = tournament.rounds.length;
  const { games, byes } = tournament.rounds[number - 1];
  /** @param {Child} label @param {string[]} names */
  const seat = (label, names) =>
    h(
      "li",
      {},
      h("b", {}, label),
      h(
        "span",
        {},
        names.map((name) => h("bdi", {}, name)),
      ),
    );
  const seats = games.map(({ table, players }) => seat(table, namesOf(tournament, players)));
  if (byes.length) seats.push(seat("Bye", [listed(namesOf(tournament, byes))]));
  return [
    ...paged(seats, TABLES_A_COLUMN).map((columns) => ({
      title: `Round ${number}: find your table`,
      body: columns.map((column) => h("ul", { class: "seats" }, column)),
    })),
    ...paged(rowsOf(tournament), PLAYERS_A_COLUMN).map((columns) => ({
      title: "Standings",
      body: columns.map((column) => dataTable(["", "", "Points", "Won", "Spread"], column)),
    })),
  ];
}

/**
 * Opens the projector on a page, which `turned` is told of so that a reload can come back to it.
 * @param {HTMLElement} root @param {Desk} desk @param {number} page
 * @param {{turned: (page: number) => void, closed: () => void}} on
 */
export function project(root, { now, change }, page, { turned, closed }) {
  /** @param {number} by */
  function turn(by) {
    const { length } = pagesOf(now());
    page = (page + by + length) % length;
    turned(page);
    draw();
  }
  const [forward, backward] = [() => turn(1), () => turn(-1)];
  const { screen, dialog } = openScreen(root, { forward, backward, closed });

  function draw() {
    const pages = pagesOf(now());
    const { title, body } = pages[page] ?? pages[0];
    const next = pages[(page + 1) % pages.length].title;
    const onward = next === title ? "More" : next === "Standings" ? next : "Tables";
    redraw(
      screen,
      h("header", {}, h("h2", {}, title), clockFace(now().clock)),
      h("div", { class: "columns" }, body),
      controls(
        clockButtons(now(), (clock) => change({ ...now(), clock })),
        mainButton(onward, forward, { "data-key": "on" }),
        button("Close", () => dialog.close()),
      ),
    );
    fit(screen);
  }

  draw();
  focusIn(screen);
  return { draw, close: () => dialog.close() };
}
