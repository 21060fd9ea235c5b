// The score keeper, for a game with real cards.

import { SIDES, scoreIn, withPeg } from "crib/pages/tools/pegs";
import { pegboard, pegIcon } from "crib/ui/board";
import { button, h, redraw, say } from "crib/ui/dom";
import { choiceField, textField } from "crib/ui/form";
import { linkedWork } from "crib/ui/linked";
import { copyLinkButton } from "crib/ui/links";
import { drawScreen } from "crib/ui/screen";
import { does, tellWin } from "crib/ui/table";

/** @import { Values } from "crib/ui/links" */

const QUICK = [1, 2, 3, 4, 6];
const SET_ASIDE =
  "Points that do not fit these settings are kept, and come back with the old ones.";

/** @param {HTMLElement} root */
export function mount(root) {
  const names = SIDES.map((n) => textField(`name${n}`, `Name ${n}`, "", ""));
  const form = h(
    "div",
    { class: "fields" },
    choiceField("target", "Play to", [[121], [61], [181]]),
    choiceField(
      "players",
      "Players or sides",
      SIDES.slice(1).map((n) => [n]),
    ),
    choiceField("view", "Show as", [
      ["board", "a pegboard"],
      ["tally", "a tally"],
    ]),
    h("div", { class: "fields names" }, names),
    h("input", { type: "hidden", name: "pegs" }),
  );
  const [top, view] = [h("div"), h("div")];
  let board = { key: "", ...pegboard(121, ["", ""]) };

  /** @param {Values} values @param {{earlier: string[]}} state the pegs of past games, latest first */
  function draw(values, { earlier }) {
    const { target, sides, history, scores, last, setAside, result } = scoreIn(values);
    const key = JSON.stringify([target, sides]);
    if (board.key !== key) board = { key, ...pegboard(target, sides) };
    board.show(history);
    for (const [side, field] of names.entries()) field.hidden = side >= sides.length;
    if (values.view === "tally") {
      redraw(
        top,
        sides.map((name, side) => tally(name, scores[side], target)),
      );
    } else if (top.firstChild !== board.element) redraw(top, board.element);

    /** @param {number} side @param {number} points */
    const peg = (side, points) => update({ pegs: withPeg(values.pegs, side, points) });
    const undo = () =>
      last
        ? update({ pegs: last.without() })
        : update({ pegs: earlier[0] }, { earlier: earlier.slice(1) });
    const newGame = () => update({ pegs: "" }, { earlier: [values.pegs, ...earlier] });
    const canRestore = !values.pegs && earlier.length > 0;
    const fresh = canRestore
      ? "A new game. Undo brings back the last."
      : "Tap the points as they are scored.";
    const pegged = last ? `${does(sides[last.side], "peg")} ${last.points}.` : fresh;
    const words = result ? tellWin(sides[result.winner], result.skunk) : pegged;
    // The pads stay when somebody wins, so that no other button takes their place.
    const screen = {
      cards: sides.map((name, side) => pad(name, side, peg, Boolean(result))),
      buttons: [
        button("Undo", undo, { disabled: !last && !canRestore, "data-main": true }),
        button("New game", newGame, { disabled: !values.pegs }),
        copy,
      ],
    };
    drawScreen(
      view,
      screen,
      say(setAside ? `${words} ${SET_ASIDE}` : words, result ? "right" : undefined),
    );
  }

  const { update, others } = linkedWork(form, {
    kind: "scores",
    heading: "Other games on this device",
    state: { earlier: /** @type {string[]} */ ([]) },
    describe(values, { earlier }) {
      const { sides, scores } = scoreIn(values);
      const isBegun = values.pegs || earlier.length > 0 || SIDES.some((n) => values[`name${n}`]);
      return isBegun ? `${sides.join(" v ")}, ${scores.join("–")}` : "";
    },
    draw,
  });
  const copy = copyLinkButton(update);
  root.classList.add("keeper");
  root.replaceChildren(top, view, others, form);
}

/** @param {string} name @param {number} side @param {(side: number, points: number) => void} peg @param {boolean} isOver */
function pad(name, side, peg, isOver) {
  const more = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: 99,
    required: true,
    placeholder: "…",
    "data-key": `more${side}`,
    "aria-label": `Other points for ${name}`,
  });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const points = Number(more.value);
    more.value = "";
    peg(side, points);
  }
  return h(
    "form",
    { class: "pad", onsubmit },
    h("b", {}, pegIcon(side), name),
    h(
      "fieldset",
      { class: "controls", disabled: isOver },
      QUICK.map((n) =>
        button(`+${n}`, () => peg(side, n), {
          class: "button choice",
          "data-key": `${side}+${n}`,
          "aria-label": `+${n} for ${name}`,
        }),
      ),
      more,
      h(
        "button",
        {
          class: "button choice",
          "data-key": `add${side}`,
          "aria-label": `Add other points for ${name}`,
        },
        "Add",
      ),
    ),
  );
}

/**
 * Gates of five. Those still to come keep their room, so that the pads below never move.
 * @param {string} name @param {number} score @param {number} target
 */
function tally(name, score, target) {
  const marks = Array.from({ length: Math.ceil(target / 5) }, (_, gate) => {
    const size = score - 5 * gate;
    if (size <= 0) return h("span", { class: "gate to-come" }, "|");
    return h("span", { class: size >= 5 ? "gate shut" : "gate" }, "|".repeat(Math.min(size, 4)));
  });
  return h(
    "div",
    { class: "tally" },
    h("b", {}, `${name}: ${score}`),
    h("div", { "aria-hidden": true }, marks),
  );
}
