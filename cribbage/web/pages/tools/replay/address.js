// Rewrites the address no faster than Safari allows, which is slower than a key repeats.

const GAP_MS = 350;

export function pacedAddress() {
  /** @type {{state: object, link: string} | null} */
  let waiting = null;
  let isResting = false;

  function flush() {
    if (waiting) history.replaceState(waiting.state, "", waiting.link);
    waiting = null;
  }

  function pace() {
    isResting = Boolean(waiting);
    if (isResting) setTimeout(pace, GAP_MS);
    flush();
  }

  /** @param {object} state @param {string} link */
  function set(state, link) {
    waiting = { state, link };
    if (!isResting) pace();
  }

  function cancel() {
    waiting = null;
  }

  return { set, flush, cancel };
}
