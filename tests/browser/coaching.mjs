// The adapter's ops for the coach and the review.

import { hint, objection, recommend } from "crib/coach/advice";
import { choicesIn, commend, contrast } from "crib/coach/reasons";
import { typedView } from "crib/coach/typed";
import { cardValue } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { newGame, play } from "crib/engine/game";
import { pilesOf } from "crib/engine/play";
import { stacked } from "crib/engine/setup";
import { viewOf } from "crib/engine/view";
import { lostTo, miscountsIn } from "crib/pages/game/review/miscounts";
import { sourcesIn } from "crib/pages/game/review/sources";

function playedOf({ rules, players, start, moves }) {
  const played = { moves: [], positions: [newGame(rules, players, start)] };
  for (const { hands, added, ...move } of moves) {
    const game = played.positions.at(-1);
    played.moves.push(hands ? { ...move, cards: stacked(game.dealer, hands, added) } : move);
    played.positions.push(play(game, played.moves.at(-1)));
  }
  return played;
}

/** Everything that could be said for one choice over another. */
function remarks(view, better, worse) {
  const texts = [...Object.values(contrast(view, better, worse)), commend(view, better, [worse])];
  return { texts: [...new Set(texts)].filter(Boolean), better: better.cards, worse: worse.cards };
}

/** A fact must be true whichever card the search prefers, so each is set against every other. */
function aboutCards(view) {
  const choices = view.playable.map((card) => ({ card, cards: [card], value: 0 }));
  return choices.flatMap((better) =>
    choices.flatMap((worse) => (worse === better ? [] : remarks(view, better, worse))),
  );
}

function withSearch(view) {
  const choices = choicesIn(view);
  const [best, ...others] = choices;
  const hinted = { texts: [recommend(view, choices)], better: best.cards, worse: null };
  return [hinted, ...others.slice(0, 3).flatMap((worse) => remarks(view, best, worse))];
}

export const COACHING = {
  remarks: (request) => {
    const { positions } = playedOf(request);
    const said = request.moves.map(({ type, seat }, place) => {
      if (type !== "throw" && type !== "lay") return [];
      const view = viewOf(positions[place], seat);
      const isSearched = type === "throw" || place % request.search_every === 0;
      return [...aboutCards(view), ...(isSearched ? withSearch(view) : [])];
    });
    return { said };
  },
  advise: (request) => {
    const view = viewOf(playedOf(request).positions.at(-1), request.seat);
    return { hint: hint(view), objections: request.tried.map((cards) => objection(view, cards)) };
  },
  retype: (request) => {
    const rules = { ...request.rules, players: [request.players] };
    const turns = playedOf(request).positions.filter((game) => game.next === "lay");
    const positions = turns.map((game) => {
      const real = viewOf(game, game.deal.turn);
      const laid = laidIn(real.events);
      const cards = laid.map(({ card }) => card);
      const leads = [...laid.keys()].filter((at) => laid[at].count === cardValue(cards[at]));
      const typed = typedView(rules, pilesOf(cards, leads), real.pile, real.held);
      return [real, typed].map(({ playable, cardsHeld }) => ({ playable, cardsHeld }));
    });
    return { positions };
  },
  account: (request) => {
    const played = playedOf(request);
    const miscounts = miscountsIn(played);
    const seats = [...Array(request.players).keys()];
    return {
      sources: Object.fromEntries(sourcesIn(played)),
      lost: seats.map((seat) => lostTo(miscounts, (each) => each === seat)),
    };
  },
};
