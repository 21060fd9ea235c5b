// Light or dark, if it has been chosen. Otherwise the stylesheet follows the device.

import { onChange, putText, textAt } from "crib/store/storage";

const KEY = "theme";

/** "light", "dark" or "auto". */
export const chosenColours = () => textAt(KEY) ?? "auto";

/** @param {string} colours */
export const chooseColours = (colours) => putText(KEY, colours);

export function showColours() {
  const show = () => (document.documentElement.dataset.theme = chosenColours());
  onChange(show);
  show();
}
