// Throw first, then see where that throw ranks.

import { ruleSet } from "crib/engine/rules";
import { toggled } from "crib/engine/cards";
import { exercise } from "crib/exercises/exercise";
import { labels, numberWord } from "crib/notation/saying";
import { CLOSE_ENOUGH } from "crib/skills/grades";
import { checkDealt, judgeThrow, POOR_THROW, rankDiscards } from "crib/strategy/discards";
import { cardButton, felt, group, pickByKeys } from "crib/ui/cards";
import { button, mainButton, say } from "crib/ui/dom";
import { ranking, shortlist } from "crib/ui/ranking";

/** @import { RuleSet } from "crib/data" */
/** @import { Card } from "crib/engine/cards" */
/** @import { Host } from "crib/exercises/exercise" */
/** @import { Throw } from "crib/strategy/discards" */
/** @import { Screen } from "crib/ui/screen" */

/**
 * @param {HTMLElement} root
 * @param {{cards: Card[], ownCrib: boolean, rules?: RuleSet | string, rank?: typeof rankDiscards,
 *   isBrief?: boolean}} task
 * @param {Host} host
 */
export function ask(
  root,
  { cards, ownCrib, rules: given = "six-card", rank = rankDiscards, isBrief },
  host,
) {
  const rules = ruleSet(given);
  checkDealt(cards, rules);
  const howMany = `${numberWord(rules.thrown)} card${rules.thrown > 1 ? "s" : ""}`;
  const subject = { skill: "throwing", spots: [ownCrib ? "own-crib" : "their-crib"] };
  const start = {
    picked: /** @type {Card[]} */ ([]),
    warned: false,
    unchanged: false,
    finished: false,
    remark: { text: "" },
  };
  const { state, draw, change, slip, giveUp, settle, finish } = exercise(root, host, start, view);
  /** @type {Throw[]} */ let ranked;
  // Worked out when first wanted: any sooner, and it would hold up the page.
  const throws = () => (ranked ??= rank(cards, ownCrib, rules));

  function confirm() {
    if (state.finished) return;
    if (state.picked.length !== rules.thrown) {
      return change({ remark: say(`Pick exactly ${howMany}.`, "retry") });
    }
    const [best] = throws();
    const { chosen, place, loss } = judgeThrow(throws(), state.picked);
    const isRight = loss < CLOSE_ENOUGH.throw;
    if (!isRight) slip(subject.spots);
    if (loss >= POOR_THROW && !state.warned) {
      const why =
        chosen.hand < best.hand
          ? "Other cards would score more together."
          : `Think about whose ${rules.crib_word} it is.`;
      const words = `That gives up about ${Math.round(loss)} points. ${why} Try once more.`;
      return change({ warned: true, unchanged: true, remark: say(words, "retry") });
    }
    const behind = `${loss.toFixed(2)} points behind ${labels(best.thrown)}`;
    const words =
      place === 1
        ? "That is the best throw."
        : `That is number ${place} of ${throws().length}: on average, ${behind}.`;
    settle(subject);
    finish({ finished: true, remark: say(words, isRight ? "right" : "retry") });
  }

  function showMe() {
    const [{ thrown }] = throws();
    giveUp(subject.spots);
    settle(subject);
    finish({ finished: true, picked: thrown, remark: say(`The best throw is ${labels(thrown)}.`) });
  }

  /** @param {Card} code */
  function pick(code) {
    if (!state.finished) change({ picked: toggled(state.picked, code), unchanged: false });
  }

  /** @param {Throw} chosen */
  const figures = (chosen) =>
    isBrief
      ? shortlist(throws(), chosen, ({ thrown, value }) => [thrown, `${value.toFixed(1)} points`])
      : ranking(throws(), ownCrib, chosen);

  /** @returns {Screen} */
  function view() {
    const { picked, unchanged, finished } = state;
    const held = cards.map((code) =>
      cardButton(code, () => pick(code), { picked: picked.includes(code) }),
    );
    const toThrow = mainButton(unchanged ? "Throw anyway" : "Throw", confirm, {
      "data-main": false,
      "data-key": "throw",
    });
    const whose = ownCrib ? "your" : "their";
    return {
      prompt: `It is ${whose} ${rules.crib_word}. Pick ${numberWord(rules.thrown)} to throw.`,
      cards: felt(group("Your cards", held)),
      buttons: finished ? host.onward?.() : [button("Show me", showMe), toThrow],
      below: finished && figures(judgeThrow(throws(), picked).chosen),
    };
  }

  pickByKeys(root, confirm);
  draw();
}
