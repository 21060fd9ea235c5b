// Begins a tournament, for those of a class who are here.

import { withNextRound } from "crib/classroom/pairings";
import { insist, sample } from "crib/engine/cards";
import { today } from "crib/pages/teach/fields";
import { wound } from "crib/pages/teach/tournament/clock";
import { classes } from "crib/store/classes";
import { randomBelow } from "crib/strategy/chance";
import { controls, h, mainButton, orRefusal, redraw } from "crib/ui/dom";
import { choiceField, fill, textField, valuesOf } from "crib/ui/form";
import { linkButton } from "crib/ui/links";

/** @import { Tournament } from "crib/store/tournaments" */

/** @param {(tournament: Tournament) => void} begin */
export function startingForm(begin) {
  const known = classes();
  if (!known.length) {
    return [
      h("p", {}, "A tournament takes its players from your class list."),
      controls(linkButton("Add your class", "teach/class", true)),
    ];
  }
  const which = choiceField(
    "class",
    "Class",
    known.map(({ title }, place) => [place, title]),
  );
  const form = h(
    "div",
    { class: "fields" },
    which,
    choiceField(
      "minutes",
      "Each round lasts",
      [10, 12, 15, 20, 25, 30].map((n) => [n, `${n} minutes`]),
    ),
    textField("title", "Title, for the certificates", "Cribbage tournament"),
  );
  const [roll, status] = [h("fieldset", { class: "roll" }), h("div")];
  const pupils = () => known[Number(valuesOf(form).class)].pupils;

  const drawRoll = () =>
    redraw(
      roll,
      h("legend", {}, "Who is here? Anybody else can join later."),
      pupils().map(({ name }) =>
        h("label", {}, h("input", { type: "checkbox", checked: true }), name),
      ),
    );

  function start() {
    const { title, minutes } = valuesOf(form);
    const ticks = [...roll.querySelectorAll("input")];
    const all = pupils().map((pupil, place) => ({ ...pupil, isAway: !ticks[place].checked }));
    insist(title.trim(), "Give the tournament a title.");
    // Neighbours in this list meet in the first round, so like plays like.
    const drawn = sample(all, all.length, randomBelow).sort(
      (one, other) => one.level - other.level,
    );
    begin(
      withNextRound({
        title: title.trim(),
        day: today(),
        players: drawn.map(({ name, isAway }) => ({ name, isAway })),
        rounds: [],
        minutes: Number(minutes),
        clock: wound(Number(minutes)),
      }),
    );
    return null;
  }

  fill(form, { minutes: "15" });
  which.onchange = drawRoll;
  drawRoll();
  return [
    form,
    roll,
    controls(mainButton("Draw round 1", () => redraw(status, orRefusal(start)))),
    status,
  ];
}
