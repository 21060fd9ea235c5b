// A field for each key of the house rules, in a player's words.

import { SCORING } from "crib/notation/differences";
import { UNNAMED } from "crib/notation/house";
import { capital } from "crib/notation/saying";
import { listed } from "crib/notation/text";
import { h } from "crib/ui/dom";
import { choiceField, textField } from "crib/ui/form";
import { namedRules } from "crib/ui/rules";

/**
 * `key` is as in a rules file, such as "target" or "points.nobs".
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {HTMLLabelElement} element
 * @property {() => unknown} read its setting, or undefined to leave that to the base
 * @property {(setting: any) => void} show
 */
/** @typedef {{heading: string, fields: Field[]}} Group The usual ones have no heading. */

const SEATINGS = [[2], [3], [4], [2, 3], [2, 4], [3, 4], [2, 3, 4]];

/** @returns {Group[]} */
export const fieldGroups = () => [
  {
    heading: "",
    fields: [
      choice("based_on", "Start from", namedRules()),
      words("name", "Name", UNNAMED),
      number("target", "Play to"),
      skunkLine("skunk", "Skunk line"),
      skunkLine("double_skunk", "Double skunk"),
      tick(
        "crib_flush_needs_starter",
        "Crib flush needs the starter",
        "Otherwise four of a suit score.",
      ),
      tick("stinkhole", "Stinkhole", "One hole from home, heels, a go and last card peg nothing."),
      tick("lowball", "Lowball", "The first to get home loses."),
      tick("overclaim", "Penalty for overclaiming", "An opponent pegs the excess.", {
        on: "penalised",
        off: "corrected",
      }),
    ],
  },
  {
    heading: "Points",
    fields: Object.entries(SCORING).map(([key, what]) => number(`points.${key}`, capital(what))),
  },
  {
    heading: "Players and cards",
    fields: [
      choice(
        "players",
        "Players",
        SEATINGS.map((players) => [String(players), listed(players, " or ")]),
        (value) => value.split(",").map(Number),
      ),
      number("dealt", "Cards dealt"),
      number("thrown", "Cards thrown"),
      tick("partners", "Partners", "Four play, and those opposite share a score."),
      tick("crib_to_dealers_left", "Crib to the dealer's left", "His heels go with it."),
      tick("single_count", "One count only", "The play ends at the first go or 31."),
    ],
  },
  {
    heading: "Head start, triple skunk and words",
    fields: [
      number("head_start", "Head start"),
      skunkLine("triple_skunk", "Triple skunk"),
      words("crib_word", "Word for the crib"),
      words("starter_word", "Word for the starter"),
    ],
  },
];

/** @param {HTMLLabelElement} element */
const controlIn = (element) => /** @type {HTMLInputElement} */ (element.control);

/**
 * @param {string} key @param {string} label @param {HTMLLabelElement} element
 * @param {(value: string) => unknown} toSetting @param {unknown} [blank] is shown as nothing
 * @returns {Field}
 */
function field(key, label, element, toSetting, blank) {
  const control = controlIn(element);
  /** @param {unknown} setting */
  function show(setting) {
    control.value = setting === blank ? "" : String(setting ?? "");
  }
  return { key, label, element, read: () => toSetting(control.value.trim()), show };
}

/** @param {string} key @param {string} label @param {string[][]} options @param {(value: string) => unknown} toSetting */
const choice = (key, label, options, toSetting = String) =>
  field(key, label, choiceField(key, label, options), toSetting);

/** @param {string} key @param {string} label @param {string} [blank] */
const words = (key, label, blank) =>
  field(key, label, textField(key, label, "", ""), (value) => value || undefined, blank);

/** A field of type number would pass off a slip, such as 9o, as nothing at all. @param {string} key @param {string} label @param {null | ""} blank */
function number(key, label, blank = "") {
  const element = textField(key, label, "", "number");
  controlIn(element).inputMode = "numeric";
  return field(key, label, element, (text) =>
    /^-?\d+$/.test(text) ? Number(text) : text || blank,
  );
}

/** @param {string} key @param {string} label */
function skunkLine(key, label) {
  const line = number(key, label, null);
  controlIn(line.element).placeholder = "none";
  return line;
}

/**
 * @param {string} key @param {string} label @param {string} meaning
 * @param {{on: unknown, off: unknown}} settings @returns {Field}
 */
function tick(key, label, meaning, { on, off } = { on: true, off: false }) {
  const box = h("input", { type: "checkbox", name: key });
  const words = h("span", {}, label, " ", h("span", { class: "small" }, meaning));
  return {
    key,
    label,
    element: h("label", { class: "tick" }, box, words),
    read: () => (box.checked ? on : off),
    show(setting) {
      box.checked = setting === on;
    },
  };
}
