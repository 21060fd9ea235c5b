// Ways to give a number.

import { button, h, redraw } from "crib/ui/dom";

/** With the key that turns the page, they make two rows of seven. */
const ON_A_PAGE = 13;

/** A box for a score. @param {string} label @param {string} placeholder @param {(typed: string) => void} ontype @param {() => void} onenter */
export function scoreInput(label, placeholder, ontype, onenter) {
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: 99,
    placeholder,
    "data-key": label,
    "aria-label": label,
  });
  input.oninput = () => ontype(input.value);
  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // Or the same key press would go on to press whatever gets the focus.
    onenter();
  };
  return input;
}

/**
 * A key for each number, on two pages, so that any takes one tap or two. Typing a number moves the
 * focus to its key, for Enter to press.
 * @param {number[]} numbers @param {(number: number) => void} give
 */
export function numberPad(numbers, give) {
  const element = h("div", { class: "number-pad", role: "group", "aria-label": "Your answer" });
  const pages = [numbers.slice(0, ON_A_PAGE), numbers.slice(ON_A_PAGE)];
  let page = 0;
  let typed = "";
  /** @type {number | undefined} */
  let answer;

  /** @param {number} to */
  function turnTo(to) {
    page = to;
    const disabled = answer !== undefined;
    const keys = pages[page].map((number) =>
      button(String(number), () => press(number), {
        class: number === answer ? "button choice answer" : "button choice",
        disabled,
      }),
    );
    const turn = { class: "button choice turn", "data-key": "turn", disabled };
    const other = pages[1 - page];
    const range = page ? `0–${other[other.length - 1]}` : `${other[0]}+`;
    redraw(
      element,
      keys,
      button(range, () => turnTo(1 - page), turn),
    );
  }

  /** @param {number} number */
  function press(number) {
    typed = "";
    give(number);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, ctrlKey, metaKey, altKey }) {
    if (!/^\d$/.test(key) || ctrlKey || metaKey || altKey || answer !== undefined) return;
    typed = numbers.includes(Number(typed + key)) ? String(Number(typed + key)) : key;
    turnTo(pages[0].includes(Number(typed)) ? 0 : 1);
    /** @type {HTMLElement} */ (element.querySelector(`[data-key="${typed}"]`)).focus();
  }

  /** The keys stay, so that nothing moves. @param {number} right */
  function close(right) {
    answer = right;
    turnTo(pages[0].includes(right) ? 0 : 1);
  }

  turnTo(0);
  return { element, onKey, close };
}
