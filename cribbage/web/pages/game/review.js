// After a game: where the points came from, and what you missed.

import { countOf, labelOf, sum } from "crib/engine/cards";
import { cribOwner } from "crib/engine/game";
import { playable, scorePlay } from "crib/engine/play";
import { pointsOf } from "crib/engine/score";
import { scoreHand } from "crib/engine/show";
import { capital, labels } from "crib/notation/saying";
import { namesIn, now } from "crib/pages/game/session";
import { judgeThrow, POOR_THROW, rankDiscards } from "crib/strategy/discards";
import { dataTable, h } from "crib/ui/dom";
import { pageLink } from "crib/ui/links";

/** @import { Game, Move } from "crib/engine/game" */
/** @import { Session } from "crib/pages/game/session" */
/** @typedef {{text: string, tool: string, values: Record<string, string>, topic: string}} Slip */

/** @param {Session} session */
export function review(session) {
  const { moves, positions } = session;
  const { rules } = now(session);
  const names = namesIn(session);
  const pegs = positions.flatMap((game) => pegsIn(game));
  const rows = ["His heels", "The play", "Hands", capital(rules.crib_word), "Muggins"].flatMap(
    (source) => {
      const from = pegs.filter((peg) => peg.source === source);
      const bySeat = names.map((_, seat) =>
        sum(from.filter((peg) => peg.seat === seat).map((peg) => peg.points)),
      );
      return from.length ? [[source, ...bySeat]] : [];
    },
  );
  const slips = moves.flatMap((move, place) => slipIn(positions[place], move) ?? []);
  const items = slips.map(({ text, tool, values, topic }) =>
    h(
      "li",
      {},
      `${text} `,
      h("a", { href: pageLink(`play/${tool}`, { ...values, rules: rules.name }) }, "See it"),
      " or ",
      h("a", { href: pageLink("learn/practice", { topic, level: "2" }) }, "practise it"),
      ".",
    ),
  );
  return h(
    "section",
    { class: "review" },
    h("h2", {}, "Where the points came from"),
    dataTable(["Source", ...names], rows),
    h("h2", {}, "What you missed"),
    items.length ? h("ul", {}, items) : h("p", {}, "Nothing worth mentioning. Well played."),
  );
}

/** What the latest move pegged, and for what. @param {Game} game */
function pegsIn({ events, rules }) {
  const missed = events.find((event) => event.type === "missed");
  const pegs = [];
  for (const event of events.filter((each) => "score" in each)) {
    const sources = { turned: "His heels", laid: "The play", shown: "Hands" };
    const source = "crib" in event && event.crib ? capital(rules.crib_word) : sources[event.type];
    const points = pointsOf(event.score) - (missed?.points ?? 0);
    if (points || event.type !== "turned") pegs.push({ source, seat: event.seat, points });
  }
  if (missed && missed.caller !== null) {
    pegs.push({ source: "Muggins", seat: missed.caller, points: missed.points });
  }
  return pegs;
}

/** @param {Game} game @param {Move} move @returns {Slip | null} */
function slipIn(game, { type, seat, cards, claimed }) {
  const { rules, deal } = game;
  if (type === "throw" && seat === 0) {
    const ownCrib = cribOwner(game) === 0;
    const throws = rankDiscards(game.hands[0], ownCrib, rules);
    const { loss } = judgeThrow(throws, cards);
    const text = `You threw ${labels(cards)}, where ${labels(throws[0].thrown)} is ${loss.toFixed(1)} better on average.`;
    const values = { cards: labels(game.hands[0]), crib: ownCrib ? "own" : "their" };
    return loss < POOR_THROW ? null : { text, tool: "discard", values, topic: "throw" };
  }
  if (type === "lay" && deal?.turn === 0) {
    /** @param {string} card */
    const pegs = (card) => pointsOf(scorePlay([...deal.pile, card], rules));
    const [best] = playable(deal.pile, deal.held[0]).sort((a, b) => pegs(b) - pegs(a));
    const text = `At ${countOf(deal.pile)} you laid ${labelOf(cards[0])}, where ${labelOf(best)} would have pegged ${pegs(best)}.`;
    const values = { cards: labels([...deal.pile, best]) };
    return pegs(best) - pegs(cards[0]) < 2
      ? null
      : { text, tool: "pegging", values, topic: "play" };
  }
  if (deal && claimed !== undefined) {
    const { hand, crib } = deal.toShow[0];
    const worth = pointsOf(scoreHand({ hand, crib, starter: deal.starter, rules }));
    const values = { cards: labels([...hand, deal.starter]), as: crib ? "crib" : "hand" };
    const text = `You counted ${claimed} in ${values.cards}, which is worth ${worth}.`;
    return claimed >= worth ? null : { text, tool: "counter", values, topic: "hands" };
  }
  return null;
}
