// The second tap of a double tap must not land on whatever took the first one's place.

const CONTROLS = "button, a, summary, input, select";
const DOUBLE_TAP_MS = 400;
/** How far a finger may stray from a control that it meant to tap again. */
const SLIP_PX = 3;

/** The latest press: the control's name, and its place if a pointer pressed it. */
let latest = /** @type {{name: string, place?: DOMRect} | null} */ (null);
let timer = 0;

/** Pressing the same control again is allowed, as for Next or +2. */
export function guardAgainstDoubleTaps() {
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click that a key or a script caused has no place on the screen.
  if (!event.detail) return;
  const isRepeat = Boolean(latest?.place && isWithin(latest.place, event));
  judge(event, isRepeat, controlOf(event)?.getBoundingClientRect());
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isOnButton = Boolean(controlOf(event)?.matches("button, a, summary"));
  const isPress = event.key === "Enter" || (event.key === " " && isOnButton);
  if (!isPress) latest = null;
  else if (event.repeat && isOnButton) ignore(event);
  else judge(event, Boolean(latest && !latest.place));
}

/** @param {Event} event @param {boolean} isRepeat @param {DOMRect} [place] */
function judge(event, isRepeat, place) {
  const control = controlOf(event);
  // What a person would know it by, so that it is the same control after a redraw.
  const name = control ? `${control.getAttribute("data-key")} ${control.textContent}` : "";
  if (isRepeat && name !== latest?.name) return ignore(event);
  latest = name ? { name, place } : null;
  clearTimeout(timer);
  timer = setTimeout(() => (latest = null), DOUBLE_TAP_MS);
}

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {DOMRect} place @param {MouseEvent} event */
const isWithin = ({ left, right, top, bottom }, { x, y }) =>
  x > left - SLIP_PX && x < right + SLIP_PX && y > top - SLIP_PX && y < bottom + SLIP_PX;

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}
