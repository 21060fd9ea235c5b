// What is kept in the browser. Storage may be blocked, full or hold rubbish, and pages still work.

const FORMAT = 1;
const NAMES = ["progress", "game", "first-deal", "first-game", "scores"];

/** @type {Map<string, string>} Lasts as long as the page, for when storage is refused. */
const fallback = new Map();

/**
 * @template T @param {string} name
 * @param {(saved: any) => T} read throws if what was saved cannot be used
 * @returns {T | null}
 */
export function load(name, read) {
  try {
    const saved = JSON.parse(fallback.get(name) ?? localStorage.getItem(`cribbage.${name}`) ?? "");
    return saved.format === FORMAT ? read(saved) : null;
  } catch {
    return null;
  }
}

/** @param {string} name @param {object} value */
export function save(name, value) {
  const text = JSON.stringify({ format: FORMAT, ...value });
  try {
    localStorage.setItem(`cribbage.${name}`, text);
    fallback.delete(name);
  } catch {
    fallback.set(name, text);
  }
}

export function forget(names = NAMES) {
  for (const name of names) {
    fallback.delete(name);
    try {
      localStorage.removeItem(`cribbage.${name}`);
    } catch {
      // Blocked storage holds nothing to remove.
    }
  }
}
