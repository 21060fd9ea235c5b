// A code says its topic and level, so those two fields follow it.

import { parseCode } from "crib/classroom/codes";
import { unlessRefused } from "crib/engine/cards";
import { fill } from "crib/ui/form";

/** @import { Values } from "crib/ui/links" */

/** Null for one that is half typed, or wrong. @param {string} text */
export const codeIn = (text) => unlessRefused(() => parseCode(text));

/** @param {string} text @param {HTMLElement} form */
export function showTopicOf(text, form) {
  const code = codeIn(text);
  if (code) fill(form, { topic: code.topic, level: String(code.level) });
}

/** For a link. @param {Values} values @returns {Values} */
export const withoutTopic = (values) =>
  values.code ? { ...values, topic: "", level: "" } : values;
