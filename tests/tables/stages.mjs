// How each of the expert's tables is worked out from the others.

import { choose, PACK, rankOf, sum } from "crib/engine/cards";
import { newGame } from "crib/engine/game";
import { SIX_CARD } from "crib/engine/rules";
import { NO_PILE } from "crib/strategy/pile";
import { dealersChance } from "crib/strategy/race";
import { EVERY_RANK, JACK, pointsByStarter, rankSets, tally } from "crib/strategy/ranks";
import { goalOfPoints, searchFor } from "crib/strategy/search";
import { likelyThrows } from "crib/strategy/skilled";
import { added, oneOf, spreadOf } from "crib/strategy/spreads";
import { habitsOf, placeOf } from "crib/strategy/tables";
import { positionsFrom, scoresIn, seeded } from "./playing.mjs";

const { points } = SIX_CARD;
// Each throw is a third as likely as one that is this many points better: suits, the score and
// taste all sway a close choice.
const LEEWAY = 0.3;

const inOrder = (sets) => sets.sort((a, b) => placeOf(a.ranks) - placeOf(b.ranks));
export const THROWS = inOrder(rankSets(PACK, 2));
export const KEEPS = inOrder(rankSets(PACK, 4));

/** The average points of four ranks, with a starter from the cards that are `left`, by rank. */
function shown(ranks, left) {
  const byStarter = pointsByStarter(ranks, points);
  const byRank = sum(EVERY_RANK.map((rank) => left[rank] * byStarter[rank])) / sum(left);
  return byRank + (ranks.filter((rank) => rank === JACK).length * points.nobs) / 4;
}

const leftBy = (ranks) =>
  tally(ranks).map((held, rank) => (EVERY_RANK.includes(rank) ? 4 - held : 0));

/** The crib's average with each throw of ours, by what the other player throws. */
function cribs(isDealer) {
  return THROWS.map(({ ranks: ours }) => {
    const fillings = likelyThrows(packWithout(ours), !isDealer);
    const each = fillings.map(({ ranks, ways }) => {
      const crib = [...ours, ...ranks];
      return ways * shown(crib, leftBy(crib));
    });
    return sum(each) / sum(fillings.map(({ ways }) => ways));
  });
}

function packWithout(ranks) {
  const gone = tally(ranks);
  return PACK.filter((card, place) => place % 4 >= gone[rankOf(card)]);
}

/** How readily each two ranks are thrown and each four kept, over all 18,395 sets of six. */
export function choices(isDealer) {
  const crib = cribs(isDealer).map((average) => (isDealer ? average : -average));
  const { margins } = habitsOf(isDealer);
  const [throws, keeps] = [THROWS, KEEPS].map((sets) => sets.map(() => 0));
  const splits = choose([0, 1, 2, 3, 4, 5], 2);
  for (const { ranks, ways } of rankSets(PACK, 6)) {
    const left = leftBy(ranks);
    const options = splits.map((split) => {
      const kept = ranks.filter((_, place) => !split.includes(place));
      const [keep, thrown] = [placeOf(kept), placeOf(split.map((place) => ranks[place]))];
      const value = shown(kept, left) + crib[thrown] + margins[keep] / 100;
      return { keep, thrown, liking: 3 ** (value / LEEWAY) };
    });
    const total = sum(options.map(({ liking }) => liking));
    for (const { keep, thrown, liking } of options) {
      throws[thrown] += (ways * liking) / total / THROWS[thrown].ways;
      keeps[keep] += (ways * liking) / total / KEEPS[keep].ways;
    }
  }
  return { throws: scaled(throws, 999), keeps: scaled(keeps, 99) };
}

/** Whole numbers, none of them 0, for nothing is out of the question. */
function scaled(weights, top) {
  const most = Math.max(...weights);
  return weights.map((weight) => Math.max(1, Math.round((top * weight) / most)));
}

/** What the search pegs with these ranks, and gives away, against every hand that may be kept. */
export function playedOut(held, isDealer) {
  const { keeps } = habitsOf(!isDealer);
  const hands = rankSets(packWithout(held), 4).map(({ ranks, ways }) => ({
    show: 0,
    held: ranks,
    weight: ways * keeps[placeOf(ranks)],
  }));
  const { ourTurn, theirTurn } = searchFor(SIX_CARD, goalOfPoints(SIX_CARD));
  const start = { pile: NO_PILE, held, hands, pegged: 0, conceded: 0 };
  const { pegged, conceded } = (isDealer ? theirTurn : ourTurn)(start, false);
  const weight = sum(hands.map((hand) => hand.weight));
  return { pegged: pegged / weight, conceded: conceded / weight };
}

/**
 * The tables of the play. The search expects a weaker opponent than itself, so its figures are
 * shifted to the averages given, which are those of the expert against its equal.
 */
export function playTables(outlooks, isDealer, averages) {
  const often = KEEPS.map(({ ways }, place) => ways * habitsOf(isDealer).keeps[place]);
  const [pegged, conceded] = ["pegged", "conceded"].map((name) => {
    const figures = outlooks.map((outlook) => outlook[name]);
    const average = sum(figures.map((figure, place) => figure * often[place])) / sum(often);
    return figures.map((figure) => figure + (averages?.[name] ?? average) - average);
  });
  return {
    margins: pegged.map((figure, place) => Math.round(100 * (figure - conceded[place]))),
    conceded: conceded.map((figure) => Math.round(10 * figure)),
  };
}

/** How often the dealer and the non-dealer make each score, when the expert plays itself. */
export function selfPlay(deals) {
  const counts = [0, 1].map(() => ({ play: [], hand: [], crib: [] }));
  const endless = newGame({ ...SIX_CARD, target: Infinity }, 2, { dealer: 0 });
  const experts = [{ level: "expert" }, { level: "expert" }];
  let played = 0;
  for (const game of positionsFrom(endless, experts, seeded("tables"))) {
    if (game.next !== "deal" || !game.deal) continue;
    for (const [role, scores] of scoresIn(game.deal).entries()) {
      for (const [part, often] of Object.entries(counts[role])) {
        while (often.length <= scores[part]) often.push(0);
        often[scores[part]] += 1;
      }
    }
    played += 1;
    if (played === deals) return counts;
  }
}

/** Fills in the chance that the dealer wins, nearest the end first, as each rests on nearer ones. */
export function fillChances(chances, size, dealer, pone) {
  const heels = oneOf(EVERY_RANK.map((rank) => (rank === JACK ? points.heels : 0)));
  const dealing = {
    play: added(heels, spreadOf(dealer.play)),
    show: added(spreadOf(dealer.hand), spreadOf(dealer.crib)),
  };
  const leading = { play: spreadOf(pone.play), show: spreadOf(pone.hand) };
  for (let row = 0; row < size; row++) chances[row] = Array(size).fill(0);
  for (let both = 2; both <= 2 * size; both++) {
    for (let needs = Math.max(1, both - size); needs <= Math.min(size, both - 1); needs++) {
      const chance = dealersChance({ ...dealing, needs }, { ...leading, needs: both - needs });
      chances[needs - 1][both - needs - 1] = 1000 * chance;
    }
  }
  for (let row = 0; row < size; row++) chances[row] = chances[row].map(Math.round);
}
