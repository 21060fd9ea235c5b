// Whatever destroys something, and cannot be undone, asks first.

import { button, controls, h } from "crib/ui/dom";

/**
 * Resolves to the choice that was made, or to "" for `safe`, which Enter and Escape also give.
 * @param {string} question @param {string[]} choices @param {string} safe @returns {Promise<string>}
 */
export function askWhich(question, choices, safe) {
  const dialog = h("dialog", { class: "asking", "aria-labelledby": "question" });
  dialog.append(
    h("p", { id: "question" }, question),
    controls(
      choices.map((choice) => button(choice, () => dialog.close(choice))),
      button(safe, () => dialog.close(), { class: "button main", autofocus: true }),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

/** @param {string} question @param {string} yes names the deed @param {() => void} deed */
export async function askFirst(question, yes, deed) {
  if (await askWhich(question, [yes], "Keep it")) deed();
}
