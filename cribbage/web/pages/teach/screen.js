// The whole window, as a card table for the back of a room. A clicker's keys drive it.

import { h } from "crib/ui/dom";

const FORWARD = ["ArrowRight", "ArrowDown", "PageDown"];
const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp"];
/** A clicker's button for starting a slide show. */
const PLAY = "F5";

/** In tenths of the full size. Any smaller, and it could not be read from the back. */
const SMALLEST = 5;

/** Shrinks what is on it until it fits, whatever the font and the shape of the window. @param {HTMLElement} screen */
export function fit(screen) {
  for (let tenths = 10; tenths >= SMALLEST; tenths--) {
    screen.style.setProperty("--scale", String(tenths / 10));
    if (screen.scrollHeight <= screen.clientHeight) return;
  }
}

/**
 * @param {HTMLElement} root
 * @param {{forward: () => void, backward: () => void, closed: () => void}} on
 */
export function openScreen(root, { forward, backward, closed }) {
  const screen = h("div", { class: "screen" });
  const dialog = h("dialog", { class: "projector", "aria-label": "Projector" }, screen);
  // The dialog fills the window anyway, so a browser that refuses full screen loses little.
  const fillScreen = () => screen.requestFullscreen?.().catch(() => {});
  const refit = () => fit(screen);

  /** @param {string} key */
  function deedFor(key) {
    if (FORWARD.includes(key)) return forward;
    if (BACKWARD.includes(key)) return backward;
    return key === PLAY && !document.fullscreenElement ? fillScreen : null;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, altKey, metaKey } = event;
    const isTyping =
      target instanceof Element && target.matches("input:not([type=number]), select");
    const isAsking = Boolean(document.querySelector("dialog.asking"));
    const deed = deedFor(key);
    if (!deed || altKey || metaKey || isAsking || (isTyping && key.startsWith("Arrow"))) return;
    event.preventDefault();
    deed();
  }

  // On the window, so that the keys still work after a click on the felt.
  addEventListener("keydown", onKey);
  addEventListener("resize", refit);
  dialog.onclose = () => {
    removeEventListener("keydown", onKey);
    removeEventListener("resize", refit);
    if (document.fullscreenElement) document.exitFullscreen();
    dialog.remove();
    closed();
  };
  root.append(dialog);
  dialog.showModal();
  fillScreen();
  return { screen, dialog };
}
