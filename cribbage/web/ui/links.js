// Links that carry a page's fields after the #, and copying them.

import { button, h, mainButton, say } from "crib/ui/dom";

/** @typedef {Record<string, string>} Values */

const SAID_FOR_MS = 3000;

/** @returns {Values} */
export const readLink = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** Empty fields are left out. @param {Values} values */
export function linkFor(values) {
  const fields = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  return String(fields) && `#${fields}`;
}

/** @param {string} page such as "play/counter" @param {Values} values */
export const pageLink = (page, values) =>
  `${document.documentElement.dataset.content_root}${page}.html${linkFor(values)}`;

/** @param {string} words @param {string} page @param {boolean} [isMain] @param {Values} [values] */
export const linkButton = (words, page, isMain = false, values = {}) =>
  h(
    "a",
    {
      class: isMain ? "button main" : "button",
      href: pageLink(page, values),
      "data-key": page,
      "data-main": isMain,
    },
    words,
  );

/**
 * The control says how it went for a moment, and then goes back to its own words.
 * @param {HTMLElement} control @param {string} text @param {string} otherwise what to do instead
 */
async function copyFrom(control, text, otherwise) {
  control.dataset.words ??= control.textContent ?? "";
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  control.textContent = say(copied ? "Copied" : otherwise).text;
  setTimeout(() => (control.textContent = control.dataset.words ?? ""), SAID_FOR_MS);
}

/** @param {() => void} update puts what is on screen into the address */
export function copyLinkButton(update) {
  const copy = button("Copy link", () => {
    update();
    copyFrom(copy, location.href, "Copy the address bar");
  });
  return copy;
}

/** The text must be on the page too, in case the browser refuses. @param {string} words @param {string} text */
export function copyButton(words, text) {
  const copy = mainButton(words, () => copyFrom(copy, text, "Select it to copy"));
  return copy;
}

/** Each rule's link, and each block of code. */
export function offerCopies() {
  for (const link of document.querySelectorAll(".copy-link a")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    link.onclick = (event) => {
      event.preventDefault();
      history.replaceState(null, "", link.href);
      copyFrom(link, link.href, "Copy the address bar");
    };
  }
  for (const code of document.querySelectorAll(".highlight pre")) {
    const onclick = () => copyFrom(copy, code.textContent.trimEnd(), "Select it to copy");
    const copy = h("button", { type: "button", class: "copy-code", onclick }, "Copy");
    code.before(copy);
  }
}
