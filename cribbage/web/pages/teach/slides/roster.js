// The teams: what each is called, and who is in it.

import { replaced } from "crib/engine/cards";
import { TEAM_NAMES, teamNames } from "crib/pages/teach/slides/teams";
import { classes } from "crib/store/classes";
import { askFirst } from "crib/ui/asking";
import { pegIcon } from "crib/ui/board";
import { button, controls, h } from "crib/ui/dom";

/** @import { Place } from "crib/pages/teach/slides/teams" */
/** @import { Pupil } from "crib/store/classes" */

const LONGEST_NAME = 30;

/** Each team gets its share of every level. @param {Pupil[]} pupils @param {number} teams */
function sharedOut(pupils, teams) {
  const strongestFirst = [...pupils].sort((one, other) => other.level - one.level);
  return Array.from({ length: teams }, (_, side) =>
    strongestFirst
      .filter((_, place) => place % teams === side)
      .map(({ name }) => name)
      // So that the order tells nobody's level.
      .sort((one, other) => one.localeCompare(other, undefined, { numeric: true })),
  );
}

/** @param {Place} place @param {(changes: Partial<Place>) => void} change */
export function roster(place, change) {
  const known = classes();
  const theClass = known.find(({ id }) => id === place.classId) ?? known[0];
  const members = sharedOut(theClass?.pupils ?? [], place.teams);
  let names = place.names ?? teamNames({ ...place, teams: TEAM_NAMES.length });

  const teams = members.map((pupils, side) => {
    const field = h("input", {
      value: names[side],
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      "data-key": `team ${side}`,
      "aria-label": `Name of team ${side + 1}`,
    });
    field.oninput = () => {
      names = replaced(names, side, field.value);
      change({ names });
    };
    return h(
      "li",
      {},
      h("div", {}, pegIcon(side), field),
      h(
        "p",
        {},
        pupils.map((name) => h("bdi", {}, name)),
      ),
    );
  });
  const sizes = [2, 3, 4].map((teams) =>
    button(`${teams} teams`, () => change({ teams, undone: [] }), {
      "aria-pressed": teams === place.teams,
    }),
  );
  const again = () =>
    askFirst("Clear the teams' scores?", "Clear them", () => change({ log: [], undone: [] }));
  const others = known.map(({ id, title }) =>
    button(title, () => change({ classId: id }), {
      "aria-pressed": id === theClass.id,
      "data-key": id,
    }),
  );
  return [
    h("ul", { class: `roster of-${place.teams}` }, teams),
    controls(
      place.log.length ? button("Clear the scores", again) : sizes,
      known.length > 1 && others,
    ),
  ];
}
