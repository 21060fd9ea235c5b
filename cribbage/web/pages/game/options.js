// The choices to make before a game.

import { RULE_SETS } from "crib/data";
import { card, felt, group } from "crib/ui/cards";
import { controls, h, mainButton, redraw } from "crib/ui/dom";
import { choiceField, fill, valuesOf } from "crib/ui/form";
import { readLink } from "crib/ui/links";

/** @import { Options } from "crib/pages/game/session" */

/** @param {HTMLElement} root @param {(options: Options) => void} start */
export function chooseOptions(root, start) {
  const boxGames = RULE_SETS.box.players.map((n) => [`box ${n}`, `The box game, ${n} players`]);
  const form = h(
    "div",
    { class: "fields roomy" },
    choiceField("game", "Game", [
      ["six-card 2", "Six-card, to 121"],
      ["short 2", "Six-card, to 61"],
      ...boxGames,
    ]),
    choiceField("level", "Computer", [
      ["easy", "Easy"],
      ["good", "Good"],
    ]),
    choiceField("counting", "Your hands", [
      ["auto", "Count them for me"],
      ["own", "I count them"],
      ["muggins", "I count, with muggins"],
    ]),
    choiceField("coach", "Coach", [
      ["explain", "Explain scores"],
      ["warn", "Explain, and warn of poor throws"],
      ["off", "No coach"],
    ]),
  );
  function begin() {
    const { game, level, counting, coach } = valuesOf(form);
    const [rules, players] = game.split(" ");
    start({ rules, players: Number(players), level, counting, coach });
  }
  const faceDown = Array.from({ length: RULE_SETS["six-card"].dealt }, () => card(null));
  fill(form, readLink());
  redraw(root, felt(group("", faceDown)), form, controls(mainButton("Start the game", begin)));
}
