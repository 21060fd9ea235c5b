// Throw first, then see where that throw ranks.

import { RULE_SETS } from "crib/data";
import { labels, numberWord } from "crib/notation/saying";
import { checkDealt, judgeThrow, POOR_THROW, rankDiscards } from "crib/strategy/discards";
import { cardButton, felt, group, pickByKeys, toggled } from "crib/ui/cards";
import { controls, feedback, h, mainButton, redraw, say } from "crib/ui/dom";
import { ranking } from "crib/ui/ranking";

/** @import { Card } from "crib/engine/cards" */
/** @import { Throw } from "crib/strategy/discards" */
/** @import { Remark } from "crib/ui/dom" */

/**
 * @param {HTMLElement} root @param {{cards: Card[], ownCrib: boolean, rules?: string}} task
 * @param {() => void} done @param {() => HTMLElement | null} [onward]
 */
export function ask(root, { cards, ownCrib, rules: name = "six-card" }, done, onward) {
  const rules = RULE_SETS[name];
  checkDealt(cards, rules);
  const howMany = `${numberWord(rules.thrown)} card${rules.thrown > 1 ? "s" : ""}`;
  /** @type {Throw[]} */ let throws;
  /** @type {Card[]} */ let picked = [];
  /** @type {Remark} */ let remark = { text: "" };
  let warned = false;
  let finished = false;

  function confirm() {
    if (finished) return;
    throws ??= rankDiscards(cards, ownCrib, rules); // Not sooner: it would hold up the page.
    const { chosen, place, loss } = judgeThrow(throws, picked);
    const ready = picked.length === rules.thrown;
    finished = ready && (loss < POOR_THROW || warned);
    const best = `${loss.toFixed(2)} points behind ${labels(throws[0].thrown)}`;
    if (!ready) remark = say(`Pick exactly ${howMany}.`, "retry");
    else if (!finished) {
      const why =
        chosen.hand < throws[0].hand
          ? "Other cards would score more together."
          : `Think about whose ${rules.crib_word} it is.`;
      [remark, warned] = [
        say(`That gives up about ${Math.round(loss)} points. ${why} Try once more.`, "retry"),
        true,
      ];
    } else if (place === 1) remark = say("That is the best throw.", "right");
    else remark = say(`That is number ${place} of ${throws.length}: on average, ${best}.`, "retry");
    draw();
    if (finished) done();
  }

  /** @param {Card} code */
  function pick(code) {
    if (!finished) picked = toggled(picked, code);
    draw();
  }

  function draw() {
    const buttons = cards.map((code) =>
      cardButton(code, () => pick(code), { picked: picked.includes(code) }),
    );
    redraw(
      root,
      h(
        "p",
        { class: "prompt" },
        `It is ${ownCrib ? "your" : "the other player's"} ${rules.crib_word}. Pick ${howMany} to throw.`,
      ),
      felt(group("Your cards", buttons)),
      feedback(remark),
      controls(finished ? onward?.() : mainButton("Throw", confirm, { "data-main": false })),
      finished && ranking(throws, ownCrib, judgeThrow(throws, picked).chosen),
    );
  }

  pickByKeys(root, confirm);
  draw();
}
