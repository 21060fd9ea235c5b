// Count a hand by picking the cards of each combination.

import { RULE_SETS } from "crib/data";
import { cardValue, countOf, labelOf } from "crib/engine/cards";
import { pointsOf } from "crib/engine/score";
import { KINDS, scoreHand } from "crib/engine/show";
import { claimed, whyNot } from "crib/exercises/claims";
import { capital, combinationName, labels, sayCount } from "crib/notation/saying";
import { cardButton, felt, group, lineOf, lineParts, pickByKeys, toggled } from "crib/ui/cards";
import { button, controls, feedback, h, redraw, say } from "crib/ui/dom";

/** @import { Card } from "crib/engine/cards" */
/** @import { Combination } from "crib/engine/score" */
/** @import { Remark } from "crib/ui/dom" */
/**
 * @typedef {object} Task
 * @property {Card[]} cards the hand, then the starter
 * @property {boolean} crib
 * @property {string} [rules]
 * @property {string[]} [kinds] count only these
 * @property {number} [level] 1 shows the sums; 3 asks for the running total and allows double runs
 * @property {boolean} [final] as in a game: no hints, and "That's all" is the last word
 */

/** @type {Record<string, string>} */
const SOUGHT = {
  fifteen: "fifteens",
  pair: "pairs",
  run: "runs",
  flush: "a flush",
  nobs: "his nobs",
};

/**
 * @param {HTMLElement} root @param {Task} task
 * @param {(points: number) => void} done @param {() => HTMLElement | null} [onward]
 */
export function ask(
  root,
  { cards, crib, rules: name = "six-card", kinds = KINDS, level = 2, final },
  done,
  onward,
) {
  const rules = RULE_SETS[name];
  const show = { hand: cards.slice(0, -1), starter: cards[cards.length - 1], crib, rules };
  const all = scoreHand(show);
  const sought = all.filter((each) => kinds.includes(each.kind));
  const total = h("input", {
    type: "number",
    min: 0,
    max: 99,
    "data-key": "total",
    "aria-label": "Your running total",
    placeholder: "Total",
  });
  /** @type {Combination[]} */ let found = [];
  /** @type {Card[]} */ let picked = [];
  /** @type {Card[]} */ let lit = [];
  /** @type {Remark} */ let remark = { text: "Pick the cards of one combination, then claim it." };
  let hints = 0;
  let finished = false;

  const left = () => sought.filter((each) => !found.includes(each));

  /** @param {Card} code */
  function pick(code) {
    if (finished) return;
    [picked, lit] = [toggled(picked, code), []];
    if (level === 1 && kinds.includes("fifteen") && picked.length) {
      remark = say(picked.map(cardValue).join(" + ") + (picked[1] ? ` = ${countOf(picked)}` : ""));
    }
    draw();
  }

  function claim() {
    if (finished) return;
    const won = claimed(picked, left(), level === 3 || Boolean(final));
    if (!picked.length)
      remark = say("Pick some cards first. If nothing more scores, say “That's all”.");
    else if (!won.length)
      [remark, picked] = [say(whyNot(picked, show, all, found, kinds), "retry"), []];
    else if (level === 3 && Number(total.value) !== pointsOf([...found, ...won])) {
      const sums = `You had ${pointsOf(found)}, and this adds ${pointsOf(won)}.`;
      remark = say(`Those cards score. ${total.value ? sums : ""} Give your new total.`, "retry");
      draw();
      return total.focus();
    } else {
      [found, picked, hints, total.value] = [[...found, ...won], [], 0, ""];
      remark = say(`${capital(sayCount(found))}…`, "right");
    }
    draw();
  }

  function hint() {
    const [next] = left();
    hints += 1;
    if (!next)
      remark = say("Look once more for each kind in turn. It may be that nothing is left.");
    else if (hints === 1)
      remark = say(`There is more. Look again for ${SOUGHT[next.kind]}.`, "retry");
    else {
      remark = say(
        `A ${combinationName(next)} uses the ${labelOf(next.cards[0])}.`.replace("A his", "His"),
        "retry",
      );
      lit = next.cards.slice(0, 1);
    }
    draw();
  }

  function end() {
    const missed = left().map((each) => `${combinationName(each)} ${labels(each.cards)}`);
    const nothing = kinds.length === KINDS.length ? sayCount([]) : "nothing scores";
    remark = missed.length
      ? say(
          `It scores ${pointsOf(sought)}. You missed ${missed.length > 2 ? "those marked below" : missed.join(" and ")}.`,
          "retry",
        )
      : say(`Right, ${pointsOf(found)}: ${found.length ? sayCount(found) : nothing}.`, "right");
    [finished, picked, lit] = [true, [], []];
    draw();
    done(pointsOf(found));
  }

  /** @param {Combination} each */
  function row(each) {
    function relight() {
      lit = each.cards;
      draw();
    }
    const missed = !found.includes(each) && h("em", {}, "missed");
    return h(
      "li",
      {},
      h(
        "button",
        { type: "button", "data-key": each.kind + each.cards, onclick: relight },
        missed,
        lineParts(lineOf(each)),
      ),
    );
  }

  function draw() {
    /** @param {Card} code */
    const drawn = (code) =>
      cardButton(code, () => pick(code), {
        picked: picked.includes(code),
        lit: lit.includes(code),
        showValue: level === 1 && kinds.includes("fifteen"),
      });
    const stuck = hints >= 2 && left().length > 0;
    const what = crib ? rules.crib_word : "hand";
    const order = kinds.map((kind) => SOUGHT[kind]).join(", then ");
    redraw(
      root,
      h(
        "p",
        { class: "prompt" },
        kinds.length === KINDS.length
          ? `Count this ${what}: fifteens, pairs, runs, flush, nobs.`
          : `Look in this ${what} for ${order}.`,
      ),
      felt(
        group(capital(what), show.hand.map(drawn)),
        group(capital(rules.starter_word), [drawn(show.starter)]),
      ),
      feedback(remark),
      finished
        ? controls(onward?.())
        : controls(
            level === 3 && total,
            button("Claim", claim, { class: "button main" }),
            button("That's all", final || !left().length ? end : hint),
            !final &&
              button(stuck ? "Show me" : "Hint", stuck ? end : hint, { "data-key": "Hint" }),
          ),
      h("ul", { class: "working" }, [...found, ...(finished ? left() : [])].map(row)),
    );
  }

  total.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    claim();
    if (!picked.length) /** @type {HTMLElement} */ (root.querySelector(".pick")).focus();
  };
  pickByKeys(root, claim);
  draw();
}
