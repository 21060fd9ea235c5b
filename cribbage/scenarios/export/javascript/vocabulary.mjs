// The rulebook's steps, words, rule sets and ops, as they were exported.

import { readFileSync } from "node:fs";

/** @typedef {Record<string, any>} Keys A JSON object, such as a request, a reply or a rule set. */

/** @type {Keys} */
export const VOCABULARY = JSON.parse(
  readFileSync(new URL("vocabulary.json", import.meta.url), "utf8"),
);
