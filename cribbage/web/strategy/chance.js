// The one source of chance.

/** A random whole number, from 0 to just under the limit. @param {number} limit */
export const randomBelow = (limit) => Math.floor(Math.random() * limit);
