// Reads what a function returns as the protocol's reply.

import { VOCABULARY } from "./vocabulary.mjs";

/** @import { Keys } from "./vocabulary.mjs" */

/**
 * It has only the keys that were given, and those may hold anything.
 * @param {string} op @param {unknown} returned @returns {Keys}
 */
export function replyFrom(op, returned) {
  // By way of JSON, as from an adapter: a card's `toJSON` is then used, and -0 is 0.
  const { value } = JSON.parse(JSON.stringify({ value: returned }));
  const { returns, reply: keys } = VOCABULARY.ops[op];
  if (op === "throw" && Array.isArray(value) && !value.length) {
    return { kept: null }; // The protocol's way to refuse, which from a function means a skip.
  }
  if (typeof returns === "string") return { [returns]: value };
  if (Array.isArray(returns)) {
    const isWhole = Array.isArray(value) && value.length === returns.length;
    return isWhole ? Object.fromEntries(returns.map((key, place) => [key, value[place]])) : {};
  }
  const given = Object.entries(value ?? {}).filter(
    ([key, held]) => key in keys && (keys[key].required || held !== null),
  );
  return Object.fromEntries(given);
}

/**
 * Why this is no answer at all, right or wrong, or else nothing.
 * @param {string} op @param {Keys} reply
 */
export function faultIn(op, reply) {
  const { returns, reply: keys } = VOCABULARY.ops[op];
  for (const [key, about] of Object.entries(keys)) {
    if (key in reply && !fits(reply[key], about.schema)) return `${key} must be ${about.shape}.`;
    if (!(key in reply) && about.required) {
      const wanted = returns ? `[${returns.join(", ")}]` : `an object with the key "${key}"`;
      return `${op} must return ${wanted}.`;
    }
  }
  return "";
}

/** @param {unknown} value @param {Keys} schema @returns {boolean} */
function fits(value, schema) {
  if (schema.anyOf) return schema.anyOf.some((/** @type {Keys} */ choice) => fits(value, choice));
  if (schema.enum) return schema.enum.includes(value);
  switch (schema.type) {
    case "array":
      return Array.isArray(value) && value.every((item) => fits(item, schema.items));
    case "string":
      return typeof value === "string" && new RegExp(schema.pattern).test(value);
    case "integer":
      return Number.isInteger(value);
    default:
      return typeof value === "object";
  }
}
