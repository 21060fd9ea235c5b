// A code says its topic and level, so those two fields follow it.

import { parseCode } from "crib/classroom/codes";
import { CribbageError } from "crib/engine/cards";
import { fill } from "crib/ui/form";

/** @import { Values } from "crib/ui/links" */

/** A code that is half typed changes nothing. @param {string} text @param {HTMLElement} form */
export function showTopicOf(text, form) {
  try {
    const { topic, level } = parseCode(text);
    fill(form, { topic, level: String(level) });
  } catch (error) {
    if (!(error instanceof CribbageError)) throw error;
  }
}

/** For a link. @param {Values} values @returns {Values} */
export const withoutTopic = (values) =>
  values.code ? { ...values, topic: "", level: "" } : values;
