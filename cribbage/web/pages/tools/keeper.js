// The score keeper, for a game with real cards.

import { unlessRefused } from "crib/engine/cards";
import { listed } from "crib/notation/text";
import { SIDES, scoreIn, withPeg } from "crib/pages/tools/pegs";
import { pegboard, pegIcon } from "crib/ui/board";
import { button, h, redraw, refusal, say } from "crib/ui/dom";
import { choiceField, textField } from "crib/ui/form";
import { linkedWork } from "crib/ui/linked";
import { copyLinkButton } from "crib/ui/links";
import { tellResult } from "crib/ui/result";
import { rulesField, rulesNote } from "crib/ui/rules";
import { drawScreen } from "crib/ui/screen";
import { does } from "crib/ui/table";

/** @import { Values } from "crib/ui/links" */
/** @typedef {ReturnType<typeof scoreIn>} Score */
/** @typedef {{earlier: string[]}} State The pegs of past games, latest first. */

const QUICK = [1, 2, 3, 4, 6];
const SET_ASIDE =
  "Points that do not fit these settings are kept, and come back with the old ones.";

/** @param {HTMLElement} root */
export function mount(root) {
  const names = SIDES.map((n) => textField(`name${n}`, `Name ${n}`, "", ""));
  const target = choiceField("target", "Play to", [[121], [61], [181]]);
  const players = choiceField(
    "players",
    "Players or sides",
    SIDES.slice(1).map((n) => [n]),
  );
  const leader = choiceField(
    "leader",
    "Head start for",
    SIDES.map((n) => [n, `Player ${n}`]),
  );
  const form = h(
    "div",
    { class: "fields" },
    rulesField([["", "Any, to a target"]]),
    target,
    players,
    leader,
    choiceField("view", "Show as", [
      ["board", "a pegboard"],
      ["tally", "a tally"],
    ]),
    h("div", { class: "fields names" }, names),
    h("input", { type: "hidden", name: "pegs" }),
  );
  const [top, view, note] = [h("div"), h("div"), h("div")];
  let board = { key: "", ...pegboard(121, ["", ""]) };

  /** @param {Values} values @param {State} state */
  function draw(values, state) {
    try {
      const score = scoreIn(values);
      fitForm(score, Boolean(values.rules));
      drawScore(score, values, state);
    } catch (error) {
      redraw(view, refusal(error));
      for (const part of [top, note]) redraw(part);
    }
  }

  /** The form asks only what the rules leave open. @param {Score} score @param {boolean} hasRules */
  function fitForm({ rules, names: seats }, hasRules) {
    target.hidden = hasRules;
    players.hidden = hasRules && rules.players.length === 1;
    leader.hidden = !rules.head_start;
    offerOnly(players, (n) => !hasRules || rules.players.includes(Number(n)));
    offerOnly(leader, (n) => Number(n) <= seats.length);
    for (const [seat, field] of names.entries()) field.hidden = seat >= seats.length;
    redraw(note, hasRules && rulesNote(rules));
  }

  /** @param {Score} score @param {Values} values @param {State} state */
  function drawScore(score, values, { earlier }) {
    const { rules, sides, history, scores, last, setAside, result } = score;
    const key = JSON.stringify([rules.target, sides]);
    if (board.key !== key) board = { key, ...pegboard(rules.target, sides) };
    board.show(history);
    if (values.view === "tally") {
      redraw(
        top,
        sides.map((name, side) => tally(name, scores[side], rules.target)),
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
    const words = result ? tellResult(result, sides, rules) : pegged + stinkholeIn(score);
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
      const score = unlessRefused(() => scoreIn(values));
      const isBegun = values.pegs || earlier.length > 0 || SIDES.some((n) => values[`name${n}`]);
      if (!isBegun) return "";
      return score ? `${score.sides.join(" v ")}, ${score.scores.join("–")}` : "unreadable rules";
    },
    draw,
  });
  const copy = copyLinkButton(update);
  root.classList.add("keeper");
  root.replaceChildren(top, view, others, form, note);
}

/** A choice that is no longer offered gives way to the first that is. @param {HTMLElement} field @param {(value: string) => boolean} isOffered */
function offerOnly(field, isOffered) {
  const options = [...field.querySelectorAll("option")];
  for (const option of options) option.disabled = !isOffered(option.value);
  const offered = options.filter((option) => !option.disabled);
  if (!offered.some((option) => option.selected)) offered[0].selected = true;
}

/** Only the players know what their points are for, so they are reminded. @param {Score} score */
function stinkholeIn({ rules, sides, scores }) {
  const stuck = sides.filter((_, side) => rules.stinkhole && scores[side] === rules.target - 1);
  return stuck.length ? ` Stinkhole: no heels, go or last card for ${listed(stuck, " or ")}.` : "";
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
