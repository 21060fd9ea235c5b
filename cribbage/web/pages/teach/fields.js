// What the teacher's forms share. A code says its topic and level, so those two fields follow it.

import { parseCode } from "crib/classroom/codes";
import { unlessRefused } from "crib/engine/cards";
import { cardsAlone, ownNotes } from "crib/classroom/own";
import { h } from "crib/ui/dom";
import { fill } from "crib/ui/form";

/** @import { Values } from "crib/ui/links" */

/** Null for one that is half typed, or wrong. @param {string} text */
export const codeIn = (text) => unlessRefused(() => parseCode(text));

/** @param {string} text @param {HTMLElement} form */
export function showTopicOf(text, form) {
  const code = codeIn(text);
  if (code) fill(form, { topic: code.topic, level: String(code.level) });
}

/** What was passed over in a teacher's own hands, and any points that were wrong. @param {Values} values */
export function notesOn({ hands, topic }) {
  const notes = hands.trim() ? ownNotes(hands, topic) : [];
  return (
    notes.length > 0 &&
    h(
      "ul",
      { class: "small notes" },
      notes.map((note) => h("li", {}, note)),
    )
  );
}

export const today = () =>
  new Date().toLocaleDateString(undefined, { day: "numeric", month: "long", year: "numeric" });

/** What goes into a link. @param {Values} values @returns {Values} */
export const toShare = (values) => ({
  ...values,
  hands: cardsAlone(values.hands),
  ...(values.code && { topic: "", level: "" }),
});
