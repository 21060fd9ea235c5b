// Those who arrive late, and those who leave.

import { extraPair, freeIn, withExtraGame } from "crib/classroom/pairings";
import { SHEETS } from "crib/data";
import { insist, replaced, without } from "crib/engine/cards";
import { listed } from "crib/notation/text";
import { namesOf } from "crib/pages/teach/tournament/rounds";
import { isSame } from "crib/store/classes";
import { button, h, orRefusal, redraw } from "crib/ui/dom";
import { textField, valuesOf } from "crib/ui/form";

/** @import { Desk } from "crib/pages/teach/tournament/rounds" */

/** Who has neither a game nor a bye, and whether a game can still be made. @param {Desk} desk */
export function waiting({ now, change }) {
  const late = without(freeIn(now()), now().rounds.at(-1)?.byes ?? []);
  const pair = extraPair(now());
  return [
    late.length > 0 &&
      h("p", {}, h("b", {}, "From the next round: "), listed(namesOf(now(), late))),
    pair &&
      h(
        "p",
        {},
        button(`Let ${listed(namesOf(now(), pair))} play now`, () =>
          change(withExtraGame(now(), pair)),
        ),
      ),
  ];
}

/** @param {Desk} desk */
export function roll({ now, change }) {
  /** @param {number} player @param {boolean} isAway */
  const setAway = (player, isAway) =>
    change({
      ...now(),
      players: replaced(now().players, player, { ...now().players[player], isAway }),
    });

  const form = h(
    "form",
    { class: "fields" },
    textField("name", "Somebody who is not listed", "", ""),
    h("button", { class: "button", "data-key": "Add" }, "Add"),
  );
  const status = h("div");

  function add() {
    const [name, { players }] = [valuesOf(form).name.trim(), now()];
    const known = players.findIndex((player) => isSame(player.name, name));
    insist(
      known < 0 || players[known].isAway,
      `${name} is already playing. For another, add an initial.`,
    );
    insist(
      players.length < SHEETS.maxClass,
      `A tournament has at most ${SHEETS.maxClass} players.`,
    );
    if (known >= 0) setAway(known, false);
    else if (name) change({ ...now(), players: [...players, { name, isAway: false }] });
    return null;
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    redraw(status, orRefusal(add));
  };
  const inOrder = [...now().players.entries()].sort(([, one], [, other]) =>
    one.name.localeCompare(other.name, undefined, { numeric: true }),
  );
  const ticks = inOrder.map(([player, { name, isAway }]) => {
    const onchange = () => setAway(player, !isAway);
    return h(
      "label",
      {},
      h("input", { type: "checkbox", checked: !isAway, onchange, "data-key": `here ${player}` }),
      name,
    );
  });
  return [
    h(
      "fieldset",
      { class: "roll" },
      h("legend", {}, "Who is here? Those who leave keep their results."),
      ticks,
    ),
    form,
    status,
  ];
}
