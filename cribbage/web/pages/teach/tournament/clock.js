// The round's clock. It keeps the time at which it ends, so a reload or a second window agrees.

import { clockTime } from "crib/notation/text";
import { button, h, say } from "crib/ui/dom";

/** @import { Clock, Tournament } from "crib/store/tournaments" */

const MINUTE_MS = 60_000;
const TICK_MS = 250;

/** @param {number} minutes @returns {Clock} */
export const wound = (minutes) => ({ endsAt: 0, left: minutes * MINUTE_MS });

/** @param {Clock} clock */
const timeLeft = ({ endsAt, left }) => (endsAt ? Math.max(endsAt - Date.now(), 0) : left);

/** It ticks for as long as it is on the page. @param {Clock} clock */
export function clockFace(clock) {
  const face = h("span", { class: "clock", role: "timer" });
  function tick() {
    const seconds = Math.ceil(timeLeft(clock) / 1000);
    if (!seconds && face.textContent) say("Time! Finish the deal that you are playing.");
    face.textContent = seconds ? clockTime(seconds) : "Time!";
    face.classList.toggle("is-up", !seconds);
    if (seconds && clock.endsAt) setTimeout(() => face.isConnected && tick(), TICK_MS);
  }
  tick();
  return face;
}

/** @param {Tournament} tournament @param {(clock: Clock) => void} set */
export function clockButtons({ clock, minutes }, set) {
  const start = () => set({ ...clock, endsAt: Date.now() + clock.left });
  const pause = () => set({ endsAt: 0, left: timeLeft(clock) });
  const isWound = !clock.endsAt && clock.left === wound(minutes).left;
  return [
    button(clock.endsAt ? "Pause" : "Start the clock", clock.endsAt ? pause : start, {
      "data-key": "clock",
    }),
    button("Reset", () => set(wound(minutes)), { disabled: isWound }),
  ];
}
