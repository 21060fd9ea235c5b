// The learner's statistics, from game to game.

import { sum } from "crib/engine/cards";
import { SIX_CARD } from "crib/engine/rules";
import { capital, numberWord } from "crib/notation/saying";
import { figures, footnote, headline } from "crib/pages/game/review/parts";
import { statisticsLine } from "crib/pages/game/review/statistics";
import { gamesKept } from "crib/store/history";
import { h } from "crib/ui/dom";

/** @import { Outcome } from "crib/store/history" */

const LEVELS = ["easy", "good", "expert"];
/** Averages in the six-card game, after J. Chambers and D. Colvert. */
const GOOD_PLAYERS = [
  { part: "hand", title: "Hand", average: 8.1 },
  { part: "crib", title: "Crib", average: 4.7 },
  { part: "dealer", title: "Play, as dealer", average: 3.5 },
  { part: "pone", title: "Play, as non-dealer", average: 2 },
];
const GAMES_CHARTED = 20;
/** How many games are set against as many before them. */
const LATELY = 5;
/** One game differs too much from the next for fewer to show a trend. */
const FEWEST = 3;
/** In points a game: a smaller change is no trend. */
const STEADY = 2;

export function statsView() {
  const games = gamesKept();
  const wins = LEVELS.flatMap((level) => {
    const played = games.filter((game) => game.level === level);
    const won = played.filter((game) => game.won);
    const skunks = [won, played.filter((game) => !game.won)].map(
      (some) => some.filter((game) => game.skunk).length,
    );
    return played.length
      ? { title: capital(level), cells: [`${won.length} of ${played.length}`, ...skunks] }
      : [];
  });
  const averages = GOOD_PLAYERS.flatMap(({ part, title, average }) => {
    const tallies = games.map((game) => game.scored[part] ?? [0, 0]);
    const [points, times] = [0, 1].map((place) => sum(tallies.map((tally) => tally[place])));
    return times ? { title, cells: [(points / times).toFixed(1), average.toFixed(1)] } : [];
  });
  return h(
    "div",
    {},
    headline(statisticsLine()),
    figures(["Against", "Won", "Skunks", "Skunked"], wins),
    averages.length > 0 && figures(["Six-card average", "You", "Good players"], averages),
  );
}

export function trendView() {
  const losses = gamesKept().flatMap(lossOf);
  const size = Math.min(LATELY, Math.floor(losses.length / 2));
  const [latest, earlier] = [losses.slice(-size), losses.slice(-2 * size, -size)];
  const isEnough = size >= FEWEST;
  const spans = isEnough ? [latest, earlier, losses] : [losses];
  const headings = isEnough
    ? [`Last ${size}`, `Previous ${size}`, `All ${losses.length}`]
    : ["So far"];
  const tooFew = `It takes ${numberWord(2 * FEWEST)} games to see whether you are losing fewer points.`;
  const rows = ["Choices", "Miscounts"].map((title, place) => ({
    title,
    cells: spans.map((span) => mean(span.map((loss) => loss[place])).toFixed(1)),
  }));
  return h(
    "div",
    { class: "trend" },
    headline(isEnough ? trendIn(latest, earlier) : tooFew),
    chart(losses.slice(-GAMES_CHARTED)),
    figures(["Points lost a game", ...headings], rows),
    footnote(`A shorter or longer game is scaled to one of ${SIX_CARD.target}.`),
  );
}

/** To choices and to miscounts, or nothing if the game was never weighed. @param {Outcome} game */
function lossOf({ choices, miscounts, target }) {
  return choices === undefined
    ? []
    : [[choices, miscounts].map((lost) => (lost * SIX_CARD.target) / target)];
}

/** @param {number[]} numbers */
const mean = (numbers) => sum(numbers) / (numbers.length || 1);

/** @param {number[][]} latest @param {number[][]} earlier */
function trendIn(latest, earlier) {
  const [now, before] = [latest, earlier].map((span) => Math.round(mean(span.map(sum))));
  if (Math.abs(now - before) < STEADY) return `Points lost a game are steady, at about ${now}.`;
  return `Points lost a game are ${now < before ? "down" : "up"} from about ${before} to ${now}.`;
}

/** A bar for each game, oldest first. @param {number[][]} losses */
function chart(losses) {
  const totals = losses.map(sum);
  const most = Math.max(1, ...totals);
  const label = `Points lost in each game, oldest first: ${totals.map(Math.round).join(", ")}`;
  const bars = losses.map((loss, place) =>
    h(
      "span",
      {},
      loss.map((lost) => h("i", { style: `--share:${lost / most}` })),
      h("b", {}, Math.round(totals[place])),
    ),
  );
  return h("div", { class: "chart", role: "img", "aria-label": label }, bars);
}
