// The second tap of a double tap must not land on whatever took the first one's place.

const CONTROLS = "button, a, summary, input, select";
const DOUBLE_TAP_MS = 400;
const FINGER_PX = 32;

/** @typedef {{control: string, x: number, y: number} | {control: string, key: string}} Press */

/** @type {Press | null} */
let latest = null;
let timer = 0;

/** Pressing the same control again is allowed, as for Next or +2. */
export function guardAgainstDoubleTaps() {
  addEventListener(
    "click",
    (event) => {
      // A click that a key or a script caused has no place on the screen.
      if (event.detail) judge(event, { control: nameOf(event), x: event.x, y: event.y });
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => {
      const isPress = event.key === "Enter" || (event.key === " " && !isTyping(event));
      if (!isPress) latest = null;
      else if (event.repeat && !isTyping(event)) ignore(event);
      else judge(event, { control: nameOf(event), key: event.key });
    },
    true,
  );
}

/** @param {Event} event @param {Press} press */
function judge(event, press) {
  if (latest?.control && latest.control !== press.control && isRepeat(latest, press)) {
    return ignore(event);
  }
  latest = press;
  clearTimeout(timer);
  timer = setTimeout(() => (latest = null), DOUBLE_TAP_MS);
}

/** @param {Press} first @param {Press} second */
function isRepeat(first, second) {
  if ("key" in first || "key" in second) return "key" in first && "key" in second;
  return Math.hypot(first.x - second.x, first.y - second.y) < FINGER_PX;
}

/** What a person would know the control by, so that it is the same after a redraw. @param {Event} event */
function nameOf({ target }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  return control ? `${control.getAttribute("data-key")} ${control.textContent}` : "";
}

/** @param {Event} event */
const isTyping = ({ target }) => target instanceof Element && !target.matches("button, a, summary");

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}
