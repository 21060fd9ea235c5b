// Days, by the device's own calendar.

const DAY_MS = 24 * 60 * 60 * 1000;

/** The number of the day, so that tomorrow is one more. @param {number} at in milliseconds */
export function dayOf(at) {
  const date = new Date(at);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export const today = () => dayOf(Date.now());

/** @param {number} day @param {Intl.DateTimeFormatOptions} parts */
export const nameOfDay = (day, parts) =>
  new Date(day * DAY_MS).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** "today", "tomorrow" or "in 3 days". @param {number} day */
export const whenIs = (day) => ["today", "tomorrow"][day - today()] ?? `in ${day - today()} days`;
