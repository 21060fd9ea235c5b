// Where the learner stands: each skill, how it has changed, and what comes back when.

import { sum } from "crib/engine/cards";
import { capital } from "crib/notation/saying";
import { listed } from "crib/notation/text";
import { weakSpotNote } from "crib/pages/standing/weak-spot";
import { dayOf, nameOfDay, today, whenIs } from "crib/skills/days";
import { STARS } from "crib/skills/grades";
import { distinct, SKILLS, SPOTS } from "crib/skills/skills";
import { formsOf, returnsOf } from "crib/skills/standing";
import { bests } from "crib/store/bests";
import { progress } from "crib/store/progress";
import { onChange } from "crib/store/storage";
import { triesKept } from "crib/store/tries";
import { h, redraw } from "crib/ui/dom";
import { pageLink } from "crib/ui/links";

/** @import { Lesson } from "crib/pages/standing/next" */
/** @import { Form } from "crib/skills/standing" */
/** @import { Try } from "crib/skills/tries" */

const DAYS_SHOWN = 14;

/** @param {HTMLElement} root @param {{lessons: Lesson[]}} props */
export function mount(root, { lessons }) {
  function draw() {
    const tries = triesKept();
    redraw(
      root,
      weakSpotNote({ withOffer: false }),
      totals(lessons, tries),
      h("h2", {}, "Your skills"),
      h("ul", { class: "skills" }, formsOf(tries).map(skillRow)),
      tries.length > 0 && [h("h2", {}, "The last two weeks"), fortnight(tries)],
      comingBack(tries),
    );
  }
  onChange(draw);
  draw();
}

/** @param {Lesson[]} lessons @param {Try[]} tries */
function totals(lessons, tries) {
  const done = lessons.filter(({ name }) => progress().lessons.includes(name));
  const earned = sum(lessons.map(({ name }) => bests().stars[name] ?? 0));
  const solid = formsOf(tries).filter(({ now }) => isSolid(now));
  const figures = [
    [done.length, `of ${lessons.length} lessons passed`],
    [earned, `of ${lessons.length * STARS.length} stars`],
    [solid.length, `of ${Object.keys(SKILLS).length} skills solid`],
  ];
  return h(
    "p",
    { class: "felt totals" },
    figures.map(([figure, words]) => h("span", {}, h("b", {}, figure), ` ${words}`)),
  );
}

/** @param {Form} form */
const percentOf = ({ right, of }) => Math.round((100 * right) / of);

/** @param {Form} form */
const isSolid = (form) => form.of >= 10 && percentOf(form) >= 90;

/** @param {ReturnType<typeof formsOf>[number]} form */
function skillRow({ skill, now, before }) {
  const { title, lesson, drill } = SKILLS[skill];
  const page = drill && now.of ? `learn/drills/${drill}` : `learn/${lesson}`;
  const name = h("a", { href: pageLink(page, {}), "data-key": skill }, title);
  if (!now.of) return h("li", {}, name, h("span", { class: "small" }, "Not tried yet"));
  const facts = [
    `${now.right} of ${now.of} right first time${before ? changeFrom(before, now) : ""}.`,
    now.seconds !== undefined && speedOf(now.seconds, before?.seconds),
    commonestSlip(now),
  ];
  return h(
    "li",
    {},
    name,
    h("b", {}, isSolid(now) && h("span", { class: "solid" }, "✓ solid"), ` ${percentOf(now)}%`),
    h(
      "span",
      { class: "meter", style: `--now:${percentOf(now)}%` },
      before && h("i", { style: `left:${percentOf(before)}%` }),
    ),
    h("span", { class: "small" }, facts.filter(Boolean).join(" ")),
  );
}

/** @param {Form} before @param {Form} now of as many tries */
function changeFrom(before, now) {
  if (before.right === now.right) return ", as before";
  return `, ${now.right > before.right ? "up" : "down"} from ${before.right} of the ${before.of} before`;
}

/** @param {number} now @param {number} [before] */
function speedOf(now, before = now) {
  const [latest, earlier] = [now, before].map((seconds) => Math.max(Math.round(seconds), 1));
  return `About ${latest} s each${latest === earlier ? "" : `, from ${earlier} s`}.`;
}

/** @param {Form} form */
function commonestSlip({ slips }) {
  /** @param {string} spot */
  const times = (spot) => slips.filter((each) => each === spot).length;
  const [spot] = distinct(slips).sort((a, b) => times(b) - times(a));
  return spot && `Commonest slip: ${SPOTS[spot].habit} (${times(spot)}).`;
}

/** A bar for each day, as tall as its questions are many. @param {Try[]} tries */
function fortnight(tries) {
  const days = Array.from({ length: DAYS_SHOWN }, (_, place) => {
    const day = today() + place + 1 - DAYS_SHOWN;
    const asked = tries.filter(({ at }) => dayOf(at) === day);
    return { day, of: asked.length, right: asked.filter((each) => each.right).length };
  });
  const most = Math.max(1, ...days.map((each) => each.of));
  const bars = days.map(({ day, right, of }) => {
    const date = nameOfDay(day, { weekday: "long", day: "numeric", month: "long" });
    const words = `${date}: ${of ? `${right} of ${of} right first time` : "nothing"}`;
    return h(
      "span",
      { role: "img", "aria-label": words, title: words },
      h("i", { class: "other", style: `--share:${(of - right) / most}` }),
      h("i", { style: `--share:${right / most}` }),
      h("b", {}, nameOfDay(day, { weekday: "narrow" })),
    );
  });
  return [
    h("div", { class: "fortnight" }, bars),
    h("p", { class: "small" }, "Questions each day. Solid: right first time. Striped: the rest."),
  ];
}

/** @param {Try[]} tries */
function comingBack(tries) {
  const returns = returnsOf(tries).map((each) => ({ ...each, day: Math.max(each.day, today()) }));
  const lines = distinct(returns.map(({ day }) => day)).map((day) => {
    const names = returns.filter((each) => each.day === day).map(({ spot }) => SPOTS[spot].name);
    return h("li", {}, h("b", {}, `${capital(whenIs(day))}: `), `${listed(names, ", and ")}.`);
  });
  return lines.length > 0 && [h("h2", {}, "Coming back"), h("ul", { class: "returns" }, lines)];
}
