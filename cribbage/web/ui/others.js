// One line in a list of the work that a device keeps.

import { askFirst } from "crib/ui/asking";
import { button, h } from "crib/ui/dom";

/**
 * @param {string} name @param {string} words
 * @param {(() => void) | null} open null if it is the one that is open @param {() => void} remove
 */
export function keptRow(name, words, open, remove) {
  /** @param {string} verb */
  const about = (verb) => ({ "data-key": `${verb} ${name}`, "aria-label": `${verb} ${words}` });
  return h(
    "li",
    {},
    h("span", {}, words),
    open && button("Open", open, about("Open")),
    button("Remove", () => askFirst(`Remove ${words}?`, "Remove it", remove), about("Remove")),
  );
}
