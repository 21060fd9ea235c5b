// Cards travel from where they were to where they are, and points rise from the cards that made them.

import { h } from "crib/ui/dom";

const TRAVEL_MS = 340;
const DEALING_GAP_MS = 55;
const RISE_MS = 1500;

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {HTMLElement} root @param {"card" | "zone"} kind */
function placesOf(root, kind) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(`[data-${kind}]`));
  return new Map([...all].map((each) => [each.dataset[kind], each.getBoundingClientRect()]));
}

/**
 * @param {HTMLElement} root
 * @param {boolean} isNewDeal then no card is where it was, whatever its name
 * @param {() => void} draw
 */
export function withMotion(root, isNewDeal, draw) {
  if (isStill()) return draw();
  const before = isNewDeal ? new Map() : placesOf(root, "card");
  const thrower = root.querySelector(".seat.acting")?.getBoundingClientRect();
  draw();
  const [after, zones] = [placesOf(root, "card"), placesOf(root, "zone")];
  if (thrower) zones.set("thrower", thrower);
  let arrivals = 0;
  for (const slot of /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll("[data-card]")
  )) {
    const { card, from } = slot.dataset;
    const [was, is, zone] = [before.get(card), after.get(card), zones.get(from)];
    if (!is) continue;
    if (was) travel(slot, was, is, 0);
    else if (zone) travel(slot, within(zone, is), is, arrivals++ * DEALING_GAP_MS);
    else slot.animate({ transform: ["scaleX(0)", "none"] }, TRAVEL_MS);
  }
}

/** A card's place in the middle of a zone. @param {DOMRect} zone @param {DOMRect} card */
function within(zone, card) {
  const scale = Math.min(1, zone.height / card.height);
  const [width, height] = [card.width * scale, card.height * scale];
  const [x, y] = [zone.x + (zone.width - width) / 2, zone.y + (zone.height - height) / 2];
  return new DOMRect(x, y, width, height);
}

/** @param {HTMLElement} slot @param {DOMRect} from @param {DOMRect} to @param {number} delay */
function travel(slot, from, to, delay) {
  const [x, y] = [from.x - to.x, from.y - to.y];
  if (!x && !y) return;
  const start = `translate(${x}px, ${y}px) scale(${from.height / to.height})`;
  // One that waits its turn to be dealt is not seen lying face up on the pack.
  if (delay) slot.animate({ opacity: [0, 0] }, delay);
  slot.animate(
    { transform: [start, "none"], transformOrigin: ["0 0", "0 0"] },
    { duration: TRAVEL_MS, delay, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" },
  );
}

/** From the cards that scored, to the score that gains. @param {HTMLElement} table @param {number} points @param {Element} score */
export function raisePoints(table, points, score) {
  const scoring = [...table.querySelectorAll(".scoring")];
  const sources = scoring.length
    ? scoring
    : [...table.querySelectorAll(".centre .slot")].slice(0, 1);
  if (isStill() || !sources.length) return;
  const [x, y] = middleOf(sources[Math.floor(sources.length / 2)]);
  const [toX, toY] = middleOf(score);
  const figure = h("b", { class: "rising", "aria-hidden": true }, `+${points}`);
  table.append(figure);
  const rising = figure.animate(
    [
      { transform: `translate(${x}px, ${y}px) scale(.3)`, opacity: 0 },
      { transform: `translate(${x}px, ${y - 30}px)`, opacity: 1, offset: 0.2 },
      { transform: `translate(${x}px, ${y - 45}px)`, opacity: 1, offset: 0.6 },
      { transform: `translate(${toX}px, ${toY}px) scale(.4)`, opacity: 0.3 },
    ],
    { duration: RISE_MS, easing: "ease-in-out" },
  );
  rising.onfinish = () => figure.remove();
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
