// What a question from the bank is about, if it is a skill of the course.

import { countOf } from "crib/engine/cards";
import { SIX_CARD } from "crib/engine/rules";
import { holdingOf } from "crib/engine/show";
import { aboutHand } from "crib/skills/hands";
import { aboutPile, aboutSum } from "crib/skills/piles";

/** @import { Question } from "crib/classroom/bank" */

/** @param {string} topic @param {Question} question */
export function subjectOf(topic, { groups, answer, task }) {
  const cards = groups.flatMap(([, some]) => some);
  if (topic === "play") return aboutPile(cards);
  if (topic === "values" && answer === countOf(cards)) return aboutSum(cards);
  if (topic !== "mistakes" && task.widget !== "count") return undefined;
  const [[name]] = groups;
  const subject = aboutHand(holdingOf(cards, name === "Crib", SIX_CARD), task.kinds);
  return topic === "mistakes" ? { ...subject, skill: "checking" } : subject;
}
