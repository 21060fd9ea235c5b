// Answers test_player.py's questions about the computer player, one to a line.

import { createInterface } from "node:readline";
import { PACK, rankOf, unlessRefused, without } from "crib/engine/cards";
import { laidIn } from "crib/engine/events";
import { newGame, play } from "crib/engine/game";
import { playable } from "crib/engine/play";
import { stacked } from "crib/engine/setup";
import { viewOf } from "crib/engine/view";
import { rankDiscardsWithoutSuits } from "crib/strategy/discards";
import { likelyCard, likelyHands } from "crib/strategy/opponent";
import { NO_PILE, pegs, pileOf } from "crib/strategy/pile";
import { pointsByStarter, rankNumbers } from "crib/strategy/ranks";
import { goalOfPoints, searchFor } from "crib/strategy/search";
import { rankSkilledDiscards } from "crib/strategy/skilled";
import { habitsOf, lowestFirst, placeOf } from "crib/strategy/tables";
import { weighCards, weighThrows } from "crib/strategy/weighing";
import { moveIn, seeded, shuffled } from "./playing.mjs";
import { choices, playedOut } from "./stages.mjs";

const OPS = {
  pegs: ({ pile, rules }) => pegs(pileOf(rankNumbers(pile)), rules.points),
  counts: ({ hand, starter, rules }) =>
    pointsByStarter(rankNumbers(hand), rules.points)[rankOf(starter)],
  skilled: ({ dealt, own, rules }) => rankSkilledDiscards(dealt, own, rules),
  suitless: ({ dealt, own, rules }) =>
    rankDiscardsWithoutSuits(dealt, own, rules, rankSkilledDiscards),
  weigh: (position) => {
    const view = viewOf(gameAt(position), 0);
    return view.starter ? weighCards(view) : weighThrows(view);
  },
  guesses: (position) => likelyHands(viewOf(gameAt(position), 0)),
  throwing: ({ isDealer }) => choices(isDealer).throws,
  margins: ({ kept, isDealer }) => {
    const held = lowestFirst(rankNumbers(kept));
    const { pegged, conceded } = playedOut(held, isDealer);
    return [pegged - conceded, habitsOf(isDealer).margins[placeOf(held)] / 100];
  },
  searched,
  guessed,
  twins,
};

/** Each seat throws the last of its cards. With no starter, nobody has thrown yet. */
function gameAt({ rules, dealer, scores, hands, starter, laid }) {
  const throws = hands.map((hand, seat) => ({
    type: "throw",
    seat,
    cards: hand.slice(-rules.thrown),
  }));
  const moves = [
    { type: "deal", cards: stacked(dealer, hands, []) },
    ...(starter ? [...throws, { type: "starter", cards: [starter] }] : []),
    ...laid.map((card) => ({ type: "lay", cards: [card] })),
  ];
  return moves.reduce(play, newGame(rules, hands.length, { dealer, scores }));
}

/** The positions of one deal up to the show, and the move made in each. */
function oneDeal(start, level, random) {
  const players = Array(start.players).fill({ level });
  const steps = [];
  for (let game = start; game.next !== "show" && game.next !== "over"; ) {
    Math.random = seeded(steps.length);
    const move = moveIn(game, players, random);
    steps.push({ game, move });
    game = play(game, move);
  }
  return steps;
}

/** The best margin against one known hand: by the search, and by trying each line in the engine. */
function searched({ rules, scores, seed }) {
  const start = newGame(rules, 2, { dealer: seed % 2, scores });
  const { game } = oneDeal(start, "easy", seeded(seed)).find(({ move }) => move.type === "lay");
  const ranksIn = (now, seat) => lowestFirst(rankNumbers(now.deal.held[seat]));
  const lead = (now) => (now.scores[0] - now.scores[1]) * (rules.lowball ? -1 : 1);
  function best(now) {
    if (now.next !== "lay") return lead(now) - lead(game);
    const { pile, held, turn } = now.deal;
    const theirs = likelyCard(pileOf(rankNumbers(pile)), ranksIn(now, 1), held[0].length, rules);
    const cards = playable(pile, held[turn]).filter((card) => !turn || rankOf(card) === theirs);
    return Math.max(...cards.map((card) => best(play(now, { type: "lay", cards: [card] }))));
  }
  const goal = goalOfPoints(rules, ...game.scores.map((score) => rules.target - score));
  const { ourTurn, theirTurn } = searchFor(rules, goal);
  const hands = [{ held: ranksIn(game, 1), show: 0, weight: 1 }];
  const at = { pile: NO_PILE, held: ranksIn(game, 0), hands, pegged: 0, conceded: 0 };
  return [goal.value((game.deal.turn ? theirTurn : ourTurn)(at, false)), best(game)];
}

/** At each turn of a deal, the weight that is given to what the opponent really holds. */
function guessed({ rules, seed }) {
  const steps = oneDeal(newGame(rules, 2, { dealer: 0 }), "easy", seeded(seed));
  return steps.flatMap(({ game, move: { type, seat } }) => {
    if (type !== "lay") return [];
    const truth = lowestFirst(rankNumbers(game.deal.held[1 - seat])).join();
    return likelyHands(viewOf(game, seat)).find(({ held }) => held.join() === truth)?.weight ?? 0;
  });
}

/**
 * Each choice of a deal, beside the one made in a twin game: the same moves from another pack,
 * in which the cards that the chooser cannot see have changed places.
 */
function twins({ rules, players, level, scores, seed }) {
  const random = seeded(seed);
  const start = newGame(rules, players, { dealer: 0, scores });
  const steps = oneDeal(start, level, random);
  return steps.flatMap(({ game, move }, place) => {
    if (move.seat === undefined) return [];
    const moves = steps.slice(0, place).map((step) => step.move);
    const twin = twinOf(start, moves, game, move.seat, random);
    Math.random = seeded(place);
    const again = moveIn(twin, Array(players).fill({ level }), random);
    return { moves: [move, again], hidden: [game, twin].map(({ hands, crib }) => [hands, crib]) };
  });
}

function twinOf(start, moves, game, seat, random) {
  const laid = laidIn(game.deal?.events ?? []).map((event) => event.card);
  const seen = [...game.hands[seat], ...game.throws[seat], game.deal?.starter, ...laid];
  const hidden = without(PACK, seen);
  // What the table has seen: who laid each card, and where each go fell.
  const outwardly = ({ deal }) => JSON.stringify([deal?.events, deal?.turn]);
  for (;;) {
    const others = without(shuffled(random), seen);
    const changed = (card) => others[hidden.indexOf(card)] ?? card;
    const twinMoves = moves.map((move) => ({
      ...move,
      cards: move.type === "starter" ? [game.deal.starter] : move.cards.map(changed),
    }));
    const twin = unlessRefused(() => twinMoves.reduce(play, start));
    if (twin && outwardly(twin) === outwardly(game)) return twin;
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify(OPS[request.op](request)));
}
