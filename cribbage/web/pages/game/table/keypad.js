// Number keys on the table itself, as a phone's own keyboard would cover the cards.

import { button, h } from "crib/ui/dom";

/** @import { Turn } from "crib/pages/game/table/turn" */

const FOR = " for ";
const MOST_DIGITS = 3;

/**
 * What has been typed shows on the button that sends it.
 * @param {Turn} turn @param {string} verb @param {(number: number, points?: number) => void} send
 * @param {"for" | "Back"} [extra] "for" goes on to a second number, as in "15 for 2"
 */
export function keypad({ draft, redraft }, verb, send, extra) {
  const { typed = "", challenging } = draft;
  const numbers = typed.split(FOR);
  /** @param {string} typed */
  const retype = (typed) => redraft({ ...draft, typed });

  /** @param {string} digit */
  function type(digit) {
    if (numbers[numbers.length - 1].length < MOST_DIGITS) retype(typed + digit);
  }
  function confirm() {
    if (numbers.every(Boolean)) send(Number(numbers[0]), Number(numbers[1] ?? 0));
    else redraft({ typed, challenging, remark: { text: "Give a number first.", tone: "retry" } });
  }
  const rubOut = () => retype(typed.slice(0, typed.endsWith(FOR) ? -FOR.length : -1));
  const extras = {
    for: key("for", "f", () => typed && numbers.length === 1 && retype(typed + FOR)),
    Back: key("Back", "Escape", () => redraft({})),
  };
  /** @param {string} digits */
  const row = (digits) => [...digits].map((digit) => key(digit, digit, () => type(digit)));

  return h(
    "div",
    { class: "keypad" },
    row("12345"),
    key("⌫", "Backspace", rubOut, "Rub out"),
    h(
      "button",
      {
        type: "button",
        class: "button main",
        "data-key": verb,
        "data-main": true,
        onclick: confirm,
      },
      `${verb} `,
      h("b", {}, typed || "…"),
    ),
    row("67890"),
    extra && extras[extra],
  );
}

/** @param {string} words @param {string} shortcut @param {() => void} press @param {string} [name] */
const key = (words, shortcut, press, name) =>
  button(words, press, { "aria-keyshortcuts": shortcut, "aria-label": name });
