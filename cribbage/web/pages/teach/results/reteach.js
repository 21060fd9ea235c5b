// What to teach again, and to whom.

import { hasUnderstood } from "crib/classroom/marking";
import { TOPICS } from "crib/data";
import { capital } from "crib/notation/saying";
import { many } from "crib/notation/text";
import { h } from "crib/ui/dom";
import { pageLink } from "crib/ui/links";

/** @import { Line } from "crib/pages/teach/results/grid" */
/** @typedef {{words: string, topic: string, level: number, name: string, isNamed: boolean}} Need */

/** @param {Line[]} lines */
export function reteach(lines) {
  const waiting = lines.filter(({ marked }) => !marked?.entered);
  if (waiting.length === lines.length) return null;
  const ready = lines.filter(({ marked }) => marked && hasUnderstood(marked));
  const topics = groupsOf(lines.flatMap(needsOf), ({ topic }) => topic);
  /** @param {string} words @param {Line[]} some */
  const roll = (words, some) =>
    some.length > 0 &&
    h("p", {}, h("b", {}, `${words} (${some.length}): `), namesOf(some.map(({ entry }) => entry)));
  return [
    h("h2", {}, "What to teach again"),
    topics.length ? topics.map(topicToTeach) : h("p", {}, "Nothing, so far."),
    roll("Ready for more", ready),
    roll("No result yet", waiting),
  ];
}

/** @param {Line} line @returns {Need[]} */
function needsOf({ entry: { name }, marked }) {
  if (!marked?.entered || hasUnderstood(marked)) return [];
  const sure = marked.mistakes.filter(({ isSure }) => isSure);
  if (sure.length) return sure.map((mistake) => ({ ...mistake, name, isNamed: true }));
  const isSlow = marked.entered - marked.right < 2;
  const words = isSlow ? "did not finish" : "no one mistake stands out";
  return [{ ...marked.code, words, name, isNamed: false }];
}

/** @param {Need[]} needs all of one topic */
function topicToTeach(needs) {
  const mistakes = groupsOf(needs, ({ words }) => words).sort(
    ([one], [other]) => Number(other.isNamed) - Number(one.isNamed),
  );
  const [[{ topic, level }]] = mistakes;
  const pupils = new Set(needs.map(({ name }) => name)).size;
  const href = pageLink("teach/projector", { topic, level: String(level) });
  return h(
    "div",
    { class: "to-teach" },
    h("h3", {}, `${TOPICS[topic].title}, to ${many(pupils, "pupil")}`),
    h("a", { href, class: "no-print" }, "On the projector"),
    h(
      "ul",
      {},
      mistakes.map((same) => h("li", {}, h("b", {}, `${capital(same[0].words)}: `), namesOf(same))),
    ),
  );
}

/** A name may have a comma in it. @param {{name: string}[]} pupils */
function namesOf(pupils) {
  const names = pupils.map(({ name }) => name);
  return names.join(names.some((name) => name.includes(",")) ? "; " : ", ");
}

/** The largest first. @param {Need[]} needs @param {(need: Need) => string} keyOf */
const groupsOf = (needs, keyOf) =>
  [...new Set(needs.map(keyOf))]
    .map((key) => needs.filter((need) => keyOf(need) === key))
    .sort((one, other) => other.length - one.length);
