// Who plays whom. Nobody meets the same opponent twice.

import { standings } from "crib/classroom/standings";
import { insist, replaced, without } from "crib/engine/cards";

/** @import { Round, Tournament } from "crib/store/tournaments" */
/** @typedef {[number, number]} Pair */
/** @typedef {(one: number, other: number) => boolean} CanMeet */

/** With no more than this, everybody has so many opponents left that the search is short. */
export const MOST_ROUNDS = 12;
/** Whoever is paired with this has a bye. */
const NOBODY = -1;

/**
 * Players meet those nearest to them in the standings, and the bye goes to the lowest of those
 * who have had fewest. A group that is small enough for all to play all takes turns instead, since
 * pairing by merit could leave games that no round can hold.
 * @param {Tournament} tournament @returns {Tournament}
 */
export function withNextRound(tournament) {
  const { players, rounds } = tournament;
  const here = standings(tournament)
    .map(({ player }) => player)
    .filter((player) => !players[player].isAway);
  insist(here.length > 1, "A round needs at least two players.");
  insist(rounds.length < MOST_ROUNDS, `A tournament has at most ${MOST_ROUNDS} rounds.`);
  const pairs = pairsFor(here, rounds);
  insist(pairs, "There is no way to draw another round without a repeat.");
  const games = pairs.filter((pair) => !pair.includes(NOBODY));
  const round = {
    games: games.map((players, place) => ({ table: place + 1, players, scores: ["", ""] })),
    byes: without(here, games.flat()),
  };
  return { ...tournament, rounds: [...rounds, round] };
}

/** @param {number[]} ranked @param {Round[]} rounds */
function pairsFor(ranked, rounds) {
  const areStrangers = strangersIn(rounds);
  /** @param {number} player */
  const byesOf = (player) => rounds.filter(({ byes }) => byes.includes(player)).length;
  const fewest = Math.min(...ranked.map(byesOf));
  const isOdd = ranked.length % 2 === 1;

  if (ranked.length <= MOST_ROUNDS) {
    const seats = [...ranked].sort((one, other) => one - other);
    const turn = rotation(isOdd ? [...seats, NOBODY] : seats, rounds.length);
    const isFair = turn.every(([one, other]) =>
      other === NOBODY ? byesOf(one) === fewest : areStrangers(one, other),
    );
    if (isFair) return turn;
  }
  if (!isOdd) return matched(ranked, areStrangers);
  const deserving = [...ranked].reverse().sort((one, other) => byesOf(one) - byesOf(other));
  for (const resting of deserving) {
    const pairs = matched(without(ranked, [resting]), areStrangers);
    if (pairs) return pairs;
  }
  return null;
}

/** @param {Round[]} rounds @returns {CanMeet} */
function strangersIn(rounds) {
  const met = new Set(rounds.flatMap(({ games }) => games.map(({ players }) => `${players}`)));
  return (one, other) => !met.has(`${one},${other}`) && !met.has(`${other},${one}`);
}

/** The last seat stays put while the rest go round it. @param {number[]} seats @param {number} round @returns {Pair[]} */
function rotation(seats, round) {
  const moving = seats.length - 1;
  /** @param {number} step */
  const seat = (step) => seats[(round + step + moving) % moving];
  return Array.from({ length: seats.length / 2 }, (_, step) =>
    step ? [seat(step), seat(-step)] : [seat(0), seats[moving]],
  );
}

/**
 * The first plays the nearest opponent who leaves the rest a way to pair off.
 * @param {number[]} ranked @param {CanMeet} canMeet @param {Set<string>} deadEnds @returns {Pair[] | null}
 */
function matched(ranked, canMeet, deadEnds = new Set()) {
  if (!ranked.length) return [];
  if (deadEnds.has(`${ranked}`)) return null;
  const [first, ...rest] = ranked;
  for (const opponent of rest.filter((other) => canMeet(first, other))) {
    const others = matched(without(rest, [opponent]), canMeet, deadEnds);
    if (others) return [[first, opponent], ...others];
  }
  deadEnds.add(`${ranked}`);
  return null;
}

/** Those who are here, and have no game in the latest round. @param {Tournament} tournament */
export function freeIn({ players, rounds }) {
  const seated = rounds.at(-1)?.games.flatMap((game) => game.players) ?? [];
  return without([...players.keys()], seated).filter((player) => !players[player].isAway);
}

/** Two who are free, and have not met. @param {Tournament} tournament @returns {Pair | undefined} */
export function extraPair(tournament) {
  const [free, areStrangers] = [freeIn(tournament), strangersIn(tournament.rounds)];
  for (const one of free) {
    const other = free.find((other) => other > one && areStrangers(one, other));
    if (other !== undefined) return [one, other];
  }
  return undefined;
}

/** A game takes the place of a bye. @param {Tournament} tournament @param {Pair} players @returns {Tournament} */
export function withExtraGame(tournament, players) {
  const number = tournament.rounds.length - 1;
  const { games, byes } = tournament.rounds[number];
  let table = 1;
  while (games.some((game) => game.table === table)) table++;
  const all = [...games, { table, players, scores: ["", ""] }];
  all.sort((one, other) => one.table - other.table);
  return withRound(tournament, number, { games: all, byes: without(byes, players) });
}

/** Whoever is left at the table has a bye. @param {Tournament} tournament @param {number} number the round's, from 0 @param {number} table */
export function withGameCalledOff(tournament, number, table) {
  const { games, byes } = tournament.rounds[number];
  const seated = games.flatMap((game) => (game.table === table ? game.players : []));
  return withRound(tournament, number, {
    games: games.filter((game) => game.table !== table),
    byes: [...byes, ...seated.filter((player) => !tournament.players[player].isAway)],
  });
}

/** @param {Tournament} tournament @param {number} number @param {Round} round @returns {Tournament} */
export const withRound = (tournament, number, round) => ({
  ...tournament,
  rounds: replaced(tournament.rounds, number, round),
});
