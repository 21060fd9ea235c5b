// The one source of chance.

/** A random whole number, from 0 to just under the limit. @param {number} limit */
export const randomBelow = (limit) => Math.floor(Math.random() * limit);

/** The like, from a seed. It is SplitMix32, exactly as in classroom/dice.py. @param {number} state */
export function dice(state) {
  return (/** @type {number} */ limit) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % limit;
  };
}
