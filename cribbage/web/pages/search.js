// The search page. The question lives in the page's link, as ?q=, so a reload or Back keeps it.

import { unlessRefused } from "crib/engine/cards";
import { SIX_CARD } from "crib/engine/rules";
import { readHand, scoreTyped } from "crib/notation/reading";
import { sayCount } from "crib/notation/saying";
import { INDEX } from "crib/search/index";
import { Search } from "crib/search/search";
import { supplyCards } from "crib/ui/cards";
import { drawing, h, redraw } from "crib/ui/dom";
import { pageLink } from "crib/ui/links";

/** @typedef {import("crib/search/search").Result} Result */

const LONGEST = 300;
// Safari throws if a page changes its link a hundred times in half a minute, as fast typing would.
const PAUSE_MS = 350;

/** @param {HTMLElement} root */
export function mount(root) {
  const search = new Search(INDEX);
  const box = h("input", {
    type: "search",
    name: "q",
    value: new URLSearchParams(location.search).get("q")?.slice(0, LONGEST) ?? "",
    maxlength: LONGEST,
    placeholder: "Who leads after a go?",
    autocomplete: "off",
    autocapitalize: "off",
  });
  const label = h("label", { class: "field wide" }, h("span", {}, "Ask in your own words"), box);
  const form = h("form", { class: "ask", role: "search", "aria-label": "Your question" }, label);
  const status = h("p", { class: "found-count", role: "status" });
  const answers = h("div", { class: "answers" });
  let pause = 0;

  function draw() {
    const question = box.value.trim();
    const { results, definition, slips } = search.answer(question);
    const [isFound, hand] = [results.length > 0, counted(question)];
    status.textContent = question && summary(question, results.length);
    status.classList.toggle("unseen", isFound || Boolean(hand));
    const notes = [hand, slips.map(corrected), definition && defined(definition)];
    redraw(answers, notes, isFound ? listed(results) : waysOn());
    supplyCards(answers);
  }
  function keep() {
    clearTimeout(pause);
    const query = box.value ? `?${new URLSearchParams({ q: box.value })}` : "";
    history.replaceState(null, "", location.pathname + query);
  }

  box.oninput = () => {
    draw();
    if (pause === 0) keep();
    clearTimeout(pause);
    pause = setTimeout(() => {
      pause = 0;
      keep();
    }, PAUSE_MS);
  };
  box.onchange = keep;
  form.onsubmit = (event) => {
    event.preventDefault();
    keep();
    answers.querySelector("a")?.focus(); // Which also puts a phone's keyboard away.
  };
  root.replaceChildren(form, status, answers);
  draw();
  if (!box.value) box.focus();
}

/** @param {string} question @param {number} found */
function summary(question, found) {
  if (found === 0) return `Nothing was found for “${question}”. Try other words.`;
  return found === 1 ? "1 result" : `${found} results, best first`;
}

/** @param {{typed: string, meant: string}} slip */
const corrected = ({ typed, meant }) =>
  h("p", { class: "small" }, `“${typed}” was read as “${meant}”.`);

/** @param {[string, string]} definition */
const defined = ([word, meaning]) => h("p", { class: "defined" }, h("dfn", {}, word), " ", meaning);

/** What the question scores, if it is nothing but a hand. @param {string} question */
function counted(question) {
  const typed = unlessRefused(() => readHand(question, false, SIX_CARD));
  if (!typed || typed.doubt) return null;
  const counter = pageLink("play/counter", { cards: question });
  const unjudged = typed.suited ? "" : ", leaving out flush and nobs";
  const said = `As a ${typed.crib ? "crib" : "hand"}${unjudged}: ${sayCount(scoreTyped(typed))}. `;
  return h("p", { class: "counted" }, said, h("a", { href: counter }, "See it in the counter"));
}

/** @param {Result[]} results */
const listed = (results) =>
  h(
    "ol",
    { class: "found" },
    results.map((result, place) =>
      place === 0 && result.entry.kind === "rule" ? inFull(result) : inBrief(result),
    ),
  );

/** @param {Result} result */
const inFull = ({ entry, example }) =>
  h(
    "li",
    { class: "best" },
    heading(entry),
    entry.paragraphs.map((text) => h("p", {}, text)),
    example && drawing(example.picture),
  );

/** @param {Result} result */
const inBrief = ({ entry, line }) =>
  h("li", {}, heading(entry), line && h("p", { class: "line" }, line));

/** @param {Result["entry"]} entry */
const heading = ({ link, title, place }) => [
  h("h2", {}, h("a", { href: link }, title)),
  h("p", { class: "place" }, place.join(" › ")),
];

const waysOn = () => [
  h("h2", {}, "Common questions"),
  h(
    "ul",
    { class: "common" },
    INDEX.common.map((q) => h("li", {}, h("a", { href: `?${new URLSearchParams({ q })}` }, q))),
  ),
  h(
    "p",
    {},
    "Or read ",
    h("a", { href: "rules/summary.html" }, "the rules on one page"),
    ", or look in ",
    h("a", { href: "rules/glossary.html" }, "the glossary"),
    ".",
  ),
];
