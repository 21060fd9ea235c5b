// The screen before a game: one tap starts it, and the settings are underneath.

import { CribbageError } from "crib/engine/cards";
import { readRules } from "crib/notation/house";
import { USUAL } from "crib/pages/game/options";
import { statisticsLine } from "crib/pages/game/review/statistics";
import {
  changed,
  fieldsFor,
  hasComputer,
  inWords,
  isOffered,
  oneOf,
  TAKING_OVER,
} from "crib/pages/game/settings";
import { splay } from "crib/ui/cards";
import { button, controls, feedback, h, mainButton, redraw } from "crib/ui/dom";
import { fill, valuesOf } from "crib/ui/form";
import { pageLink, readLink } from "crib/ui/links";
import { rulesField, titleOf } from "crib/ui/rules";

/** @import { Options } from "crib/pages/game/options" */
/** @import { Session } from "crib/pages/game/session" */
/** @import { Change } from "crib/pages/game/settings" */
/** @import { Child } from "crib/ui/dom" */
/** @typedef {{last?: Session, start: (options: Options) => void, carryOn: () => void}} Offer */

const LONGEST_NAME = 10;
const EVERYTHING = { calling: true, sayingGo: true, muggins: true };

/** @param {...Child} children */
const banner = (...children) => h("div", { class: "felt banner" }, splay(), ...children);

/** @param {HTMLElement} root @param {Options | undefined} lastOptions @param {Offer} offer */
export function showStart(root, lastOptions, offer) {
  let options = lastOptions ?? USUAL;
  /** Why the rules that are chosen cannot be played. */
  let fault = "";
  const rules = rulesField();
  rules.onchange = () => change({});
  const start = () => offer.start({ ...options, friends: distinct(options.friends) });

  /** @type {Change} */
  function change(changes) {
    try {
      options = changed(options, { ...changes, rules: valuesOf(rules).rules });
      fault = "";
    } catch (error) {
      if (!(error instanceof CribbageError)) throw error;
      fault = error.message;
    }
    draw();
  }

  /** Typing a name redraws nothing, so that the caret stays. @param {string} name @param {number} seat */
  function nameField(name, seat) {
    const input = h("input", { value: name, maxlength: LONGEST_NAME, autocomplete: "off" });
    input.placeholder = `Player ${seat + 1}`;
    input.oninput = () => (options.friends[seat] = input.value);
    return h(
      "label",
      { class: "field" },
      h("span", {}, `Name ${seat + 1} (${LONGEST_NAME} letters)`),
      input,
    );
  }

  function draw() {
    const { players, lowball } = readRules(options.rules);
    const statistics = statisticsLine();
    const ownRules = h(
      "a",
      { href: pageLink("play/house-rules", {}) },
      "Make your own house rules",
    );
    redraw(
      root,
      fault
        ? banner(feedback({ text: fault, tone: "retry" }))
        : banner(
            h("p", {}, isInHand(offer.last) ? inHand(offer.last, options) : inWords(options)),
            startButtons(start, offer),
            statistics && h("p", { class: "record" }, statistics),
          ),
      h(
        "div",
        { class: "settings" },
        h("h2", {}, "The game"),
        h("div", { class: "fields" }, rules, ownRules),
        players.length > 1 &&
          oneOf(
            "Players",
            players.map((number) => [number, `${number}`]),
            options.players,
            (players) => change({ players }),
          ),
        oneOf("On this device", COMPANY, options.friends.length > 0, (isShared) =>
          change({ friends: isShared ? ["", ""] : [] }),
        ),
        options.friends.length > 0 && h("div", { class: "fields" }, options.friends.map(nameField)),
        fieldsFor(hasComputer(options) ? ["level", "coach", "pace"] : ["coach"], options, change),
        h("h2", {}, "Take over, a step at a time"),
        fieldsFor(lowball ? TAKING_OVER : [...TAKING_OVER, "muggins"], options, change),
        controls(button("Take over everything, as at a club", () => change(EVERYTHING))),
      ),
    );
  }

  const linked = linkedOptions();
  fill(rules, { rules: linked.rules ?? options.rules });
  change(linked);
}

/** @type {[boolean, string][]} */
const COMPANY = [
  [false, "Just me"],
  [true, "Two of us"],
];

/** @param {Session} [session] @returns {session is Session} */
const isInHand = (session) => session !== undefined && session.step.ask !== "end";

/** @param {Session} session @param {Options} options those for another */
const inHand = ({ options: { rules }, picture }, options) => [
  h("b", {}, `In hand: ${titleOf(readRules(rules))}, at ${picture.scores.join("–")}.`),
  h("br"),
  `Another: ${inWords(options)}`,
];

/** @param {() => void} start @param {Offer} offer */
function startButtons(start, { last, carryOn }) {
  const words = "Start the game";
  if (!last) return controls(mainButton(words, start));
  if (last.step.ask === "end") {
    return controls(mainButton(words, start), button("See the last one", carryOn));
  }
  return controls(mainButton("Carry on", carryOn), button("Start another", start));
}

/** The log and the record tell people apart by name. @param {string[]} typed */
function distinct(typed) {
  const names = typed.map((name, seat) => name.trim() || `Player ${seat + 1}`);
  return names[0] === names[1] ? names.map((name, seat) => `${name} ${seat + 1}`) : names;
}

/** A link's `game` is the rules and the players, as in "box 4". @returns {Partial<Options>} */
function linkedOptions() {
  const { game = "", ...link } = readLink();
  const [named, players = link.players] = game.split(" ");
  const values = Object.entries(link).map(([key, text]) => [key, SWITCHES.get(text) ?? text]);
  const rules = link.rules ?? named;
  return {
    ...Object.fromEntries(values.filter(([key, value]) => isOffered(String(key), value))),
    ...(link.counting === "muggins" && { counting: "own", muggins: true }),
    ...(rules && { rules }),
    ...(players && { players: Number(players) }),
  };
}

const SWITCHES = new Map([
  ["yes", true],
  ["no", false],
]);
