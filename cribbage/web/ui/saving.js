// Files that a person saves.

import { h } from "crib/ui/dom";

/** @param {string} fileName @param {string} text */
export function saveAs(fileName, text) {
  // With a type that it knows, a browser may add that type's ending to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: fileName }).click();
}
