// The decisions that cost most, each to be tried again.

import { isSound } from "crib/coach/advice";
import { choiceOf, commend, contrast, nameChoice } from "crib/coach/reasons";
import { cardValue, countOf, sorted, toggled } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { LIMIT, refusal } from "crib/engine/play";
import { sideOf } from "crib/engine/rules";
import { capital, labels, numberWord } from "crib/notation/saying";
import {
  footnote,
  headline,
  pointsInFigures,
  practiceLink,
  toolLink,
} from "crib/pages/game/review/parts";
import { sidesAt } from "crib/pages/game/review/played";
import { card, cardButton, felt, group, pickByKeys } from "crib/ui/cards";
import { button, controls, feedback, h, mainButton, redraw, say } from "crib/ui/dom";
import { whose } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { View } from "crib/engine/view" */
/** @import { Decision } from "crib/pages/game/review/decisions" */
/** @import { Played } from "crib/pages/game/review/played" */
/** @import { Remark } from "crib/ui/dom" */

const MOST_SHOWN = { alone: 5, each: 3 };

/** @param {Played} played @param {Decision[]} decisions */
export function choicesView(played, decisions) {
  const { people } = played;
  const slips = decisions
    .filter(({ view, choices, chosen }) => !isSound(view, choices[0], chosen))
    .sort((a, b) => b.cost - a.cost);
  const most = people.length > 1 ? MOST_SHOWN.each : MOST_SHOWN.alone;
  const shown = people.flatMap((seat) =>
    slips.filter(({ view }) => view.seat === seat).slice(0, most),
  );
  if (shown.length) return retries(played, shown);
  return h(
    "div",
    { class: "plain" },
    headline("Nothing to take back. Well played."),
    h("p", {}, "Every throw and every card was the best, or close to it."),
  );
}

/** @param {Played} played @param {Decision[]} slips */
function retries(played, slips) {
  const root = h("div", { class: "retry-view" });
  let place = 0;
  /** @type {Card[]} */
  let picked = [];

  /** @param {number} step */
  function turn(step) {
    place = (place + step + slips.length) % slips.length;
    picked = [];
    say(whatHappened(played, slips[place]));
    draw();
  }

  /** @param {Card} code */
  function pick(code) {
    const { view, chosen } = slips[place];
    const size = chosen.cards.length;
    picked = toggled(picked.length < size || picked.includes(code) ? picked : [], code);
    const tooHigh = picked.length && refusal(view.pile, code);
    if (tooHigh) {
      picked = [];
      return draw(say(tooHigh, "retry"));
    }
    draw(picked.length === size ? verdict(slips[place], picked) : undefined);
  }

  function showMe() {
    const { view, choices, chosen } = slips[place];
    picked = choices[0].cards;
    draw(say(contrast(view, choices[0], chosen).hindsight));
  }

  /** @param {Remark} [remark] */
  function draw(remark) {
    const slip = slips[place];
    const { view, chosen } = slip;
    const task = "kept" in chosen ? `${numberWord(chosen.cards.length)} to throw` : "a card";
    const hand = sorted(view.held).map((code) =>
      cardButton(code, () => pick(code), { picked: picked.includes(code) }),
    );
    const scores = sidesAt(played).map((name, side) => [
      h("span", {}, name),
      h("b", {}, view.scores[side]),
    ]);
    redraw(
      root,
      h("p", { class: "when" }, h("b", {}, `Deal ${slip.dealNumber}`), scores),
      headline(whatHappened(played, slip)),
      felt(
        h("div", { class: "between" }, "card" in chosen ? laidOut(view) : cribOf(played, view)),
        group("", hand),
      ),
      feedback(remark ?? { text: `Try it again: pick ${task}.` }),
      controls(
        slips.length > 1 && button("Back", () => turn(-1)),
        button("Show me", showMe),
        slips.length > 1 && mainButton("Next", () => turn(1)),
      ),
      footnote(h("span", {}, `${place + 1} of ${slips.length}`), links(slip)),
    );
  }

  pickByKeys(root);
  draw();
  return root;
}

/** @param {Played} played @param {Decision} slip */
function whatHappened({ names }, { view, choices: [best], chosen, cost }) {
  const toLay = view.pile.length ? "laid" : "led";
  const did = `${names[view.seat]} ${"kept" in chosen ? "threw" : toLay} ${nameChoice(view, chosen)}`;
  const [could, was] = [best, chosen].map(({ winning = 0 }) => Math.round(100 * winning));
  if (could > was) return `${did}, cutting the chance to win from about ${could}% to ${was}%.`;
  const about = `about ${pointsInFigures(Math.round(cost))}`;
  return `${did}, which cost ${cost < 0.75 ? "under a point" : about}.`;
}

/** A second try is told what is wrong with it, but not what is right. @param {Decision} slip @param {Card[]} cards */
function verdict({ view, choices, chosen }, cards) {
  const [best, tried] = [choices[0], choiceOf(choices, cards)];
  if (isSound(view, best, tried) && tried.value > chosen.value) {
    const praise = tried.value === best.value ? "Yes." : "Good too.";
    return say(`${praise} ${commend(view, tried, [chosen])}`, "right");
  }
  const { fault } = contrast(view, best, tried);
  return say(`${fault || "Another choice does more for you."} Try again.`, "retry");
}

/** @param {View} view */
function laidOut({ rules, starter, pile, events }) {
  const gone = laidIn(events).slice(0, -pile.length || undefined);
  return [
    group(capital(rules.starter_word), [card(starter)]),
    gone.length > 0 &&
      group(
        "Gone",
        gone.map((event) => card(event.card)),
        "overlapped dimmed",
      ),
    group(h("b", {}, `Count ${countOf(pile)}`), pile.map(card), "overlapped"),
  ];
}

/** @param {Played} played @param {View} view */
const cribOf = ({ names }, { rules, cribOwner }) =>
  group(h("b", {}, `${whose(names[cribOwner])} ${rules.crib_word}`), [card(null)]);

/** As it would be typed, with a go where a count ended short of 31. @param {View} view */
function laidSoFar({ events, pile }) {
  const laid = laidIn(events);
  const words = laid.map(({ card, count }, place) => {
    const next = laid.at(place + 1);
    const endsCount = next ? next.count === cardValue(next.card) : !pile.length;
    return labels([card]) + (endsCount && count < LIMIT ? " go" : "");
  });
  return words.join(" ");
}

/** @param {Decision} slip */
function links({ view, chosen }) {
  const { rules, held } = view;
  if ("card" in chosen) {
    return [
      toolLink("Rank the cards", "pegging", rules, {
        cards: laidSoFar(view),
        hand: labels(sorted(held)),
      }),
      practiceLink("Practise the play", "play"),
    ];
  }
  const crib = sideOf(rules, view.cribOwner) === sideOf(rules, view.seat) ? "own" : "their";
  return [
    toolLink("See every throw", "discard", rules, { cards: labels(sorted(held)), crib }),
    practiceLink("Practise throws", "throw"),
  ];
}
