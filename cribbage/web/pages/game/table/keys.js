// Playing by keyboard. Numbers type or pick, a button's first letter presses it, and Enter confirms.

const LETTERS = { h: "Hint", g: "Go", c: "Challenge", a: "end" };

/** @param {HTMLElement} stage @param {KeyboardEvent} event */
export function pressByKey(stage, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isOurs = target === document.body || target.contains(stage) || stage.contains(target);
  if (!isOurs || stage.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = controlFor(stage, event.key, target);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  if (!event.repeat) control.click();
}

/** @param {HTMLElement} stage @param {string} key @param {HTMLElement} target */
function controlFor(stage, key, target) {
  if (key === "Enter") {
    // A card that is only picked, and not laid at once, is toggled by Space.
    const isFree = !target.matches("button, a") || target.matches(".pick[aria-pressed]");
    return isFree && stage.querySelector("[data-main]");
  }
  const name = key.length === 1 ? key.toLowerCase() : key;
  const buttons = [...stage.querySelectorAll("button")];
  const keyed = buttons.find(
    (each) =>
      each.getAttribute("aria-keyshortcuts") === name ||
      each.dataset.key === Reflect.get(LETTERS, name),
  );
  return keyed ?? (/^[1-9]$/.test(key) && stage.querySelectorAll(".pick")[Number(key) - 1]);
}
