// Count a hand by picking the cards of each combination.

import { RULE_SETS } from "crib/data";
import { cardValue, countOf, labelOf, toggled } from "crib/engine/cards";
import { pointsOf } from "crib/engine/score";
import { holdingOf, KINDS, scoreHand } from "crib/engine/show";
import { claimed, needsMore, slipsIn, whyNot } from "crib/exercises/claims";
import { exercise } from "crib/exercises/exercise";
import { capital, combinationName, labels, sayCount } from "crib/notation/saying";
import { aboutHand, slipsOf, spotsOf } from "crib/skills/hands";
import { cardButton, felt, group, lineOf, lineParts, pickByKeys } from "crib/ui/cards";
import { button, h, say } from "crib/ui/dom";
import { scoreInput } from "crib/ui/numbers";

/** @import { Card } from "crib/engine/cards" */
/** @import { Combination } from "crib/engine/score" */
/** @import { Host } from "crib/exercises/exercise" */
/** @import { Remark } from "crib/ui/dom" */
/** @import { Screen } from "crib/ui/screen" */
/**
 * @typedef {object} Task
 * @property {Card[]} cards the hand, then the starter
 * @property {boolean} crib
 * @property {string} [rules]
 * @property {string[]} [kinds] count only these
 * @property {string} [instruction] in place of the usual prompt
 * @property {number} [level] 1 shows the sums; 3 asks for the running total and allows double runs
 */
/**
 * @typedef {object} State
 * @property {string[]} found the name of each combination claimed
 * @property {Card[]} picked
 * @property {Card[]} lit
 * @property {string} typed the running total
 * @property {number} hints
 * @property {boolean} finished
 * @property {Remark} remark
 */

/** @type {Record<string, string>} */
const SOUGHT = {
  fifteen: "fifteens",
  pair: "pairs",
  run: "runs",
  flush: "a flush",
  nobs: "his nobs",
};

/** @param {Combination} combination */
const nameOf = ({ kind, cards }) => `${kind} ${cards}`;

/** @param {HTMLElement} root @param {Task} task @param {Host} host */
export function ask(
  root,
  { cards, crib, rules: name = "six-card", kinds = KINDS, level = 2, instruction },
  host,
) {
  const rules = RULE_SETS[name];
  const show = holdingOf(cards, crib, rules);
  const all = scoreHand(show);
  const sought = all.filter((each) => kinds.includes(each.kind));
  const subject = aboutHand(show, kinds);
  const showsSums = level === 1 && kinds.includes("fifteen");
  /** @type {State} */
  const start = {
    found: [],
    picked: [],
    lit: [],
    typed: "",
    hints: 0,
    finished: false,
    remark: {
      text: "Tap cards that score together, then Claim. When nothing more scores, That's all.",
    },
  };
  const { state, draw, note, change, slip, settle, finish } = exercise(root, host, start, view);
  const total = scoreInput("Your running total", "Total", (typed) => note({ typed }), claimTyped);

  const found = () => state.found.flatMap((name) => sought.filter((each) => nameOf(each) === name));
  const left = () => sought.filter((each) => !state.found.includes(nameOf(each)));

  /** @param {Card[]} picked */
  const claimOf = (picked) => ({
    picked,
    starter: show.starter,
    all: sought,
    doubleRuns: level === 3,
  });

  /** @param {Card} code */
  function pick(code) {
    if (state.finished) return;
    const picked = toggled(state.picked, code);
    const sums = picked.map(cardValue).join(" + ") + (picked[1] ? ` = ${countOf(picked)}` : "");
    const remark = showsSums && picked.length ? say(sums) : state.remark;
    change({ picked, remark, lit: [] });
  }

  function claim() {
    const { picked, typed, remark, finished } = state;
    // A second tap on Claim leaves the first one's answer to be read.
    if (finished || (!picked.length && remark.tone)) return;
    if (!picked.length) {
      return change({
        remark: say("Pick some cards first. If nothing more scores, say “That's all”."),
      });
    }
    const claim = claimOf(picked);
    const won = claimed(claim, left());
    if (!won.length) {
      const slips = slipsIn(claim, all, kinds);
      if (slips.length) {
        slip(slips);
        host.wrong?.(picked);
      }
      const why = say(whyNot(claim, show, all, found(), kinds), "retry");
      return change({ remark: why, picked: needsMore(picked, left()) ? picked : [] });
    }
    const now = [...found(), ...won];
    if (level === 3 && Number(typed) !== pointsOf(now)) {
      const sums = typed ? `You had ${pointsOf(found())}, and this adds ${pointsOf(won)}. ` : "";
      if (typed) slip(["total"]);
      change({ remark: say(`Those cards score. ${sums}Give your new total.`, "retry") });
      return total.focus();
    }
    const rest = left().filter((each) => !won.includes(each));
    const nudge = claimed(claim, rest).length ? " Those same cards score in another way too." : "";
    const said = say(`${capital(sayCount(now))}…${nudge}`, "right");
    change({ found: now.map(nameOf), picked: [], typed: "", hints: 0, remark: said });
  }

  function claimTyped() {
    claim();
    if (!state.picked.length) /** @type {HTMLElement} */ (root.querySelector(".pick")).focus();
  }

  function hint() {
    const [next] = left();
    const hints = state.hints + 1;
    slip(slipsOf(left(), sought).slice(0, 1));
    if (!next) {
      return change({ remark: say("There is nothing left to find, so say “That's all”.") });
    }
    if (hints === 1) {
      return change({
        hints,
        remark: say(`There is more. Look again for ${SOUGHT[next.kind]}.`, "retry"),
      });
    }
    const words = `A ${combinationName(next)} uses the ${labelOf(next.cards[0])}.`;
    change({ hints, lit: [next.cards[0]], remark: say(words.replace("A his", "His"), "retry") });
  }

  function thatsAll() {
    const isUnclaimed = claimed(claimOf(state.picked), left()).length > 0;
    if (isUnclaimed) return change({ remark: say("Press Claim for the cards that you picked.") });
    if (!left().length) return end();
    slip(slipsOf(left(), sought));
    hint();
  }

  function end() {
    if (left().length) slip(slipsOf(left(), sought));
    settle(subject, spotsOf(found(), sought));
    const missed = left().map((each) => `${combinationName(each)} ${labels(each.cards)}`);
    const which = missed.length > 2 ? "those that are marked" : missed.join(" and ");
    const isWhole = kinds.length === KINDS.length;
    const said = found().length || isWhole ? sayCount(found()) : "nothing scores";
    const remark = missed.length
      ? say(`It scores ${pointsOf(sought)}. You missed ${which}.`, "retry")
      : say(`Right, ${pointsOf(found())}: ${said}. ${subject.aside}`.trim(), "right");
    finish({ finished: true, picked: [], lit: [], remark });
  }

  /** @param {Combination} each */
  function row(each) {
    const onclick = () => change({ lit: each.cards });
    const missed = left().includes(each) && h("em", {}, "missed");
    const attributes = { type: "button", "data-key": nameOf(each), onclick };
    return h("li", {}, h("button", attributes, missed, lineParts(lineOf(each))));
  }

  /** @returns {Screen} */
  function view() {
    /** @param {Card} code */
    const drawn = (code) =>
      cardButton(code, () => pick(code), {
        picked: state.picked.includes(code),
        lit: state.lit.includes(code),
        showValue: showsSums,
      });
    const stuck = state.hints >= 2 && left().length > 0;
    const what = crib ? rules.crib_word : "hand";
    total.value = state.typed;
    return {
      prompt:
        instruction ??
        (kinds.length === KINDS.length
          ? `Count this ${what}: fifteens, pairs, runs, flush, nobs.`
          : `Look in this ${what} for ${kinds.map((kind) => SOUGHT[kind]).join(", then ")}.`),
      cards: felt(
        group(capital(what), show.hand.map(drawn)),
        group(capital(rules.starter_word), [drawn(show.starter)]),
      ),
      buttons: state.finished
        ? host.onward?.()
        : [
            button(stuck ? "Show me" : "Hint", stuck ? end : hint, { "data-key": "Hint" }),
            button("That's all", thatsAll),
            level === 3 && total,
            button("Claim", claim, { class: "button main" }),
          ],
      below: h(
        "ul",
        { class: "working" },
        [...found(), ...(state.finished ? left() : [])].map(row),
      ),
    };
  }

  pickByKeys(root, claim);
  draw();
}
