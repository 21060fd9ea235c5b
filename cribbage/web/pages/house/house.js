// The page for making house rules, and for sharing, keeping and saving them.

import { unlessRefused } from "crib/engine/cards";
import { sayDifferences } from "crib/notation/differences";
import { isHouse, readRules, rulesFile, rulesText, settingsOf } from "crib/notation/house";
import { houseForm } from "crib/pages/house/form";
import { keepRules, keptRules } from "crib/store/house";
import { onChange } from "crib/store/storage";
import { askFirst, askWhich } from "crib/ui/asking";
import { button, controls, feedback, h, orRefusal, redraw, refusal, say } from "crib/ui/dom";
import { copyLinkButton, linkFor, pageLink, readLink } from "crib/ui/links";
import { titleOf } from "crib/ui/rules";
import { saveAs } from "crib/ui/saving";

/** @import { RuleSet } from "crib/data" */

const TOOLS = {
  "score-keeper": "Score keeper",
  counter: "Hand counter",
  discard: "Discard analyser",
  deal: "Replay",
};

/** @param {HTMLElement} root */
export function mount(root) {
  const [said, buttons, tools] = [h("div", { class: "said" }), h("div"), h("section")];
  const verdict = h("div", { class: "verdict" }, said, buttons);
  const kept = h("section", { class: "others" });
  // The address has the last rules that could be played. A reload also brings back a slip.
  const form = houseForm((settings) => {
    const rules = unlessRefused(form.read);
    history.replaceState({ settings }, "", rules ? linkFor({ rules: rulesText(rules) }) : null);
    draw();
  });

  function open() {
    try {
      form.fill(history.state?.settings ?? linkedSettings());
      if (!root.contains(verdict)) redraw(root, h("div", {}, form.element, verdict), tools, kept);
      draw();
    } catch (error) {
      redraw(root, refusal(error), controls(linkTo("Start afresh", "#rules=six-card")), kept);
    }
  }

  function draw() {
    redraw(
      said,
      orRefusal(() => feedback(say(sayDifferences(form.read())))),
    );
    drawUses();
  }

  function drawUses() {
    const [rules, rows] = [unlessRefused(form.read), keptRules().map(row)];
    const links = Object.entries(TOOLS).map(([page, title]) => linkTo(title, using(page, rules)));
    redraw(buttons, buttonsFor(rules));
    redraw(tools, h("h2", {}, "Use them in a tool"), controls(links));
    redraw(kept, rows.length > 0 && [h("h2", {}, "Kept on this device"), h("ul", {}, rows)]);
  }

  root.classList.add("house");
  addEventListener("popstate", open);
  onChange(drawUses);
  drawUses();
  open();
}

function linkedSettings() {
  const rules = readRules(readLink().rules ?? "six-card");
  return {
    ...(isHouse(rules) && { name: rules.name }),
    based_on: rules.based_on,
    ...settingsOf(rules),
  };
}

/** They keep their places while there are no rules to use. @param {RuleSet | null} rules */
function buttonsFor(rules) {
  const isKept = rules && keptRules().some(({ text }) => text === rulesText(rules));
  return h(
    "fieldset",
    { class: "controls", disabled: !rules },
    linkTo("Play", using("game", rules), "button main"),
    button(isKept ? "Kept" : "Keep", () => rules && keep(rules), {
      "data-key": "keep",
      disabled: Boolean(rules && !isHouse(rules)),
    }),
    copyLinkButton(() => {}),
    button("Save file", () => rules && saveAs(fileName(rules), rulesFile(rules))),
  );
}

/** @param {string} page @param {RuleSet | null} rules */
const using = (page, rules) =>
  rules ? pageLink(`play/${page}`, { rules: rulesText(rules) }) : undefined;

/** @param {string} text @param {string | undefined} href */
const linkTo = (text, href, style = "button") =>
  h("a", { href, class: style, "aria-disabled": !href, "data-key": text }, text);

/** One name is for one set of rules. @param {RuleSet} rules */
async function keep(rules) {
  const namesake = keptRules().find((each) => each.rules.name === rules.name);
  if (!namesake) return keepRules(rules);
  if (namesake.text === rulesText(rules)) return;
  const question = `Other rules are kept as “${titleOf(rules)}”. To have both, give these a new name.`;
  if (!(await askWhich(question, ["Replace them"], "Cancel"))) return;
  keepRules(rules);
  namesake.remove();
}

/** @param {RuleSet} rules */
function fileName({ name }) {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${words?.join("-") ?? "house"}.toml`;
}

/** @param {ReturnType<typeof keptRules>[number]} kept */
function row({ rules, text, remove }) {
  const title = titleOf(rules);
  const href = linkFor({ rules: text });
  return h(
    "li",
    {},
    h("span", {}, h("a", { href, onclick: () => scrollTo(0, 0) }, title)),
    button("Remove", () => askFirst(`Remove “${title}”?`, "Remove it", remove), {
      "data-key": text,
      "aria-label": `Remove ${title}`,
    }),
  );
}
