// The score keeper, for a game with real cards.

import { RULE_SETS } from "crib/data";
import { award, resultOf } from "crib/engine/result";
import { raceTo } from "crib/engine/rules";
import { load, save } from "crib/store/storage";
import { pegboard, pegIcon } from "crib/ui/board";
import { button, controls, feedback, h, redraw, say } from "crib/ui/dom";
import { choiceField, copyLinkButton, fill, follow, textField, valuesOf } from "crib/ui/form";
import { tellWin } from "crib/ui/table";

/** @import { Values } from "crib/ui/form" */

const QUICK = [1, 2, 3, 4, 6];
const SIDES = [1, 2, 3, 4];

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
    // What has been pegged so far, as in "a2b1a8": a letter for the side, then its points.
    h("input", { type: "hidden", name: "pegs" }),
  );
  const [top, view] = [h("div"), h("div")];
  let board = { key: "", ...pegboard(121, ["", ""]) };
  fill(form, load("scores", (saved) => saved.values) ?? {});

  /** @param {string} pegs */
  function change(pegs) {
    update({ pegs });
    keep();
  }
  const keep = () => save("scores", { values: valuesOf(form) });

  /** @param {Values} values */
  function draw(values) {
    const target = Number(values.target);
    const sides = SIDES.slice(0, Number(values.players)).map(
      (n) => values[`name${n}`].trim() || `Player ${n}`,
    );
    const named = Object.values(RULE_SETS).find((each) => each.target === target);
    const rules = named && sides.length === 2 ? named : raceTo(target);
    const history = [sides.map(() => 0)];
    let [text, pegs] = ["Tap the points as they are scored.", ""];
    for (const [entry, letter, points] of values.pegs.matchAll(/([a-d])([1-9]\d{0,2})/g)) {
      const [side, scores] = ["abcd".indexOf(letter), history[history.length - 1]];
      if (side >= sides.length || resultOf(scores, rules)) continue;
      history.push(award(scores, side, Number(points), target));
      [text, pegs] = [`${sides[side]} pegs ${points}.`, pegs + entry];
    }
    const scores = history[history.length - 1];
    const result = resultOf(scores, rules);
    const key = JSON.stringify([target, sides]);
    if (board.key !== key) board = { key, ...pegboard(target, sides) };
    board.show(history);
    for (const [side, field] of names.entries()) field.hidden = side >= sides.length;
    if (values.view === "tally")
      redraw(
        top,
        sides.map((name, side) => tally(name, scores[side])),
      );
    else if (top.firstChild !== board.element) redraw(top, board.element);

    /** @param {number} side @param {number} points */
    const peg = (side, points) => change(`${pegs}${"abcd"[side]}${points}`);
    redraw(
      view,
      feedback(result ? say(tellWin(sides[result.winner], result.skunk), "right") : say(text)),
      !result && sides.map((name, side) => pad(name, side, peg)),
      controls(
        button("Undo", () => change(pegs.replace(/[a-d]\d+$/, "")), {
          disabled: !pegs,
          "data-main": true,
        }),
        button("New game", () => (result || confirm("Start again from 0?")) && change(""), {
          disabled: !pegs,
        }),
        copy,
      ),
    );
  }

  const update = follow(form, draw);
  const copy = copyLinkButton(update);
  form.onchange = keep;
  root.replaceChildren(top, view, form);
}

/** @param {string} name @param {number} side @param {(side: number, points: number) => void} peg */
function pad(name, side, peg) {
  const more = h("input", {
    type: "number",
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
    peg(side, Number(more.value));
  }
  return h(
    "form",
    { class: "pad", onsubmit },
    h("b", {}, pegIcon(side), name),
    controls(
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

/** Gates of five. @param {string} name @param {number} score */
function tally(name, score) {
  const gates = Array.from({ length: Math.ceil(score / 5) }, (_, n) => Math.min(score - 5 * n, 5));
  const marks = gates.map((size) =>
    h("span", { class: size === 5 ? "gate shut" : "gate" }, "|".repeat(Math.min(size, 4))),
  );
  return h(
    "div",
    { class: "tally" },
    h("b", {}, `${name} ${score}`),
    h("div", { "aria-hidden": true }, marks),
  );
}
