// A Print button, for a page of things to print.

import { controls, mainButton } from "crib/ui/dom";

/** @param {HTMLElement} root */
export const mount = (root) =>
  root.replaceChildren(controls(mainButton("Print", () => window.print())));
