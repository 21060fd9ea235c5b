// The fields for a game's options, and the same in a sentence.

import { isExpertAt } from "crib/strategy/computer";
import { readRules } from "crib/notation/house";
import { capital, numberWord } from "crib/notation/saying";
import { listed } from "crib/notation/text";
import { peopleIn } from "crib/pages/game/options";
import { h } from "crib/ui/dom";
import { titleOf } from "crib/ui/rules";

/** @import { Options } from "crib/pages/game/options" */
/** @typedef {(changes: Partial<Options>) => void} Change */
/** @typedef {[value: any, words: string][]} Choices */

/** @type {Choices} */
const WHO = [
  [false, "The table"],
  [true, "Me"],
];
/** @type {Choices} */
const NO_OR_YES = [
  [false, "No"],
  [true, "Yes"],
];
/** @type {Partial<Record<keyof Options, [label: string, choices: Choices]>>} */
const FIELDS = {
  level: [
    "Computer",
    [
      ["easy", "Easy"],
      ["good", "Good"],
      ["expert", "Expert"],
    ],
  ],
  counting: [
    "Counting my hands",
    [
      ["auto", "The table"],
      ["own", "I pick"],
      ["total", "I total"],
    ],
  ],
  calling: ["Calling the play", WHO],
  sayingGo: ["Saying go", WHO],
  checking: ["Checking my opponent", WHO],
  muggins: ["Muggins", NO_OR_YES],
  coach: [
    "Coach",
    [
      ["explain", "Explains"],
      ["warn", "Warns"],
      ["off", "Off"],
    ],
  ],
  pace: [
    "Pace",
    [
      ["steady", "Steady"],
      ["quick", "Quick"],
      ["tap", "By tap"],
    ],
  ],
};

/** Whether a link may set the option to this. @param {string} key @param {unknown} value */
export const isOffered = (key, value) =>
  Object.entries(FIELDS).some(
    ([name, [, choices]]) => name === key && choices.some(([each]) => each === value),
  );

/**
 * One of a few, side by side.
 * @template T @param {string} label @param {[T, string][]} choices @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function oneOf(label, choices, chosen, choose) {
  const radios = choices.map(([value, words]) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: label,
        checked: value === chosen,
        "data-key": `${label} ${words}`,
        onchange: () => choose(value),
      }),
      h("span", {}, words),
    ),
  );
  return h(
    "div",
    { class: "one-of", role: "radiogroup", "aria-label": label },
    h("span", {}, label),
    h("div", {}, radios),
  );
}

/** @param {(keyof Options)[]} keys @param {Options} options @param {Change} change */
export const fieldsFor = (keys, options, change) =>
  keys.map((key) => {
    const [label, choices] = FIELDS[key] ?? ["", []];
    return oneOf(label, choices, options[key], (value) => change({ [key]: value }));
  });

/** What a learner can take over, in the order to do it. @type {(keyof Options)[]} */
export const TAKING_OVER = ["counting", "calling", "sayingGo", "checking"];

/** Muggins needs claims on both sides, and has no place where points are unwanted. @param {Options} options @param {Partial<Options>} changes @returns {Options} */
export function changed(options, changes) {
  const wanted = { ...options, ...changes };
  const rules = readRules(wanted.rules);
  const players = rules.players.includes(wanted.players) ? wanted.players : rules.players[0];
  const muggins = wanted.muggins && !rules.lowball;
  if (!changes.muggins) return { ...wanted, players, muggins };
  const counting = wanted.counting === "auto" ? "total" : wanted.counting;
  return { ...wanted, players, muggins, counting, checking: true };
}

/** @param {Options} options */
export const hasComputer = (options) => options.players > peopleIn(options).length;

/** @param {Options} options */
export function inWords(options) {
  const { players, level, counting, calling, sayingGo, checking, muggins } = options;
  const rules = readRules(options.rules);
  const company = [
    options.friends.length > 0 && "for two on this device",
    hasComputer(options) && `against the ${level} computer`,
    players > 2 && `with ${numberWord(players)} playing`,
  ];
  const yours = [
    counting !== "auto" && "count your hands",
    calling && "call the play",
    sayingGo && "say go",
    checking && "check your opponent",
  ].filter((each) => typeof each === "string");
  const isStoodInFor = hasComputer(options) && level === "expert" && !isExpertAt(rules, players);
  return [
    `${capital(titleOf(rules))}, ${company.filter(Boolean).join(", ")}.`,
    yours.length ? `You ${listed(yours)}.` : "The table does the scoring.",
    muggins && "Muggins is on.",
    isStoodInFor && "Under these rules a simpler player stands in for the expert.",
  ]
    .filter(Boolean)
    .join(" ");
}
