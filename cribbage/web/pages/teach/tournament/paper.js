// Score slips and certificates.

import { RULES, standings } from "crib/classroom/standings";
import { many } from "crib/notation/text";
import { namesOf } from "crib/pages/teach/tournament/rounds";
import { splay } from "crib/ui/cards";
import { h } from "crib/ui/dom";

/** @import { Standing } from "crib/classroom/standings" */
/** @import { Tournament } from "crib/store/tournaments" */

const SLIPS_A_PAGE = 8;
const PLACES = ["First", "Second", "Third"];

/** For the latest round. @param {Tournament} tournament */
export function slips(tournament) {
  const number = tournament.rounds.length;
  const all = tournament.rounds[number - 1].games.map(({ table, players }) =>
    h(
      "div",
      {},
      h("header", {}, h("h2", {}, `Table ${table}`), h("span", {}, `Round ${number}`)),
      namesOf(tournament, players).map((name) => h("p", { class: "blank" }, h("bdi", {}, name))),
      h(
        "p",
        {},
        `Cut for the deal: the lower card deals. Play to ${RULES.target}. If time is called, finish the deal. Write both scores.`,
      ),
    ),
  );
  return Array.from({ length: Math.ceil(all.length / SLIPS_A_PAGE) }, (_, page) =>
    h(
      "section",
      { class: "sheet slips" },
      all.slice(page * SLIPS_A_PAGE, (page + 1) * SLIPS_A_PAGE),
    ),
  );
}

/** One for everybody who took part. Only the first three places are named. @param {Tournament} tournament */
export function certificates(tournament) {
  const all = standings(tournament).filter(({ played, byes }) => played || byes);
  return all.map((standing) =>
    h(
      "section",
      { class: "sheet certificate" },
      h(
        "div",
        {},
        splay(),
        h("h2", {}, awardFor(standing, all)),
        h("p", {}, "awarded to"),
        h("p", { class: "winner" }, h("bdi", {}, tournament.players[standing.player].name)),
        h("p", {}, recordOf(standing)),
        h("p", { class: "event" }, tournament.title, h("br"), tournament.day),
        h("p", { class: "signed" }, "Signed"),
      ),
    ),
  );
}

/** @param {Standing} standing @param {Standing[]} all */
function awardFor({ place }, all) {
  const name = PLACES[place - 1];
  if (!name) return "Cribbage player";
  const isShared = all.filter((each) => each.place === place).length > 1;
  return isShared ? `Equal ${name.toLowerCase()} place` : `${name} place`;
}

/** A bye is no game won, and nobody is told that they won none. @param {Standing} standing */
function recordOf({ played, won, byes }) {
  if (!played) return "who took part";
  const games = `who played ${many(played, "game")} of cribbage`;
  const record = won > byes ? `${games} and won ${won - byes}` : games;
  return byes ? `${record}, with ${many(byes, "bye")}` : record;
}
