// The browser's storage, as texts. It may be blocked or full, and pages still work.

/** @typedef {"refused" | "unreadable"} Trouble */

/** @type {Map<string, string | null>} What the browser refused. It lasts as long as the page. */
const unsaved = new Map();
const news = new EventTarget();
let askedToKeep = false;

/** @param {string} key @returns {string | null} */
export function textAt(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text null removes it */
export function putText(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    report("refused");
  }
  // Without this, a browser that is short of room may clear the site's storage unasked.
  if (!askedToKeep) navigator.storage?.persist().catch(() => {});
  askedToKeep = true;
  announceChange();
}

/** Every key that holds something. */
export function keys() {
  let stored = /** @type {string[]} */ ([]);
  try {
    stored = Object.keys(localStorage);
  } catch {
    // Blocked storage holds nothing.
  }
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => textAt(key) !== null).sort();
}

/** Listeners hear of it once whatever is running has finished. */
export const announceChange = () => queueMicrotask(() => news.dispatchEvent(new Event("change")));

/** After a change here or in another tab, and on coming Back to the page. @param {() => void} listener */
export function onChange(listener) {
  news.addEventListener("change", listener);
  addEventListener("storage", listener);
  addEventListener("pageshow", listener);
}

/** @param {Trouble} trouble */
export const report = (trouble) => news.dispatchEvent(new Event(trouble));

/** @param {Trouble} trouble @param {() => void} listener is called the first time only */
export const onTrouble = (trouble, listener) =>
  news.addEventListener(trouble, listener, { once: true });
