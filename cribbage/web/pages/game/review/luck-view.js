// Luck, set beside what choices and miscounts cost.

import { sum } from "crib/engine/cards";
import { sideOf } from "crib/engine/rules";
import { luckIn } from "crib/pages/game/review/luck";
import { lostTo, miscountsIn } from "crib/pages/game/review/miscounts";
import { figures, footnote, headline, pointsInFigures } from "crib/pages/game/review/parts";
import { endOf, inSentence, sideNames } from "crib/pages/game/review/played";
import { h } from "crib/ui/dom";

/** @import { Decision } from "crib/pages/game/review/decisions" */
/** @import { Played } from "crib/pages/game/review/played" */

/** In points: less luck than this between two sides is no story. */
const EVEN = 3;

/** @param {Played} played @param {Decision[]} decisions */
export async function luckView(played, decisions) {
  const { rules } = endOf(played);
  const [names, miscounts] = [sideNames(played), miscountsIn(played)];
  const wish = rules.lowball ? -1 : 1;
  const sides = (await luckIn(played)).map(({ deal, starter }, side) => {
    /** @param {number} seat */
    const isOurs = (seat) => sideOf(rules, seat) === side;
    const { own, letPass } = lostTo(miscounts, isOurs);
    const cost = sum(decisions.filter(({ view }) => isOurs(view.seat)).map((each) => each.cost));
    return {
      luck: [deal, starter].map((points) => Math.round(wish * points)),
      play: [-Math.round(cost), -wish * own, -wish * letPass],
    };
  });
  const [luck, play] = [sides.map((side) => side.luck), sides.map((side) => side.play)];
  const ownRows = rowsOf(["Throws and cards laid", "Miscounts", "Muggins not called"], play).filter(
    (_, row) => row === 0 || play.some((side) => side[row]),
  );
  const rows = [
    ...rowsOf(["The deal", `The ${rules.starter_word}`], luck),
    totalOf("Luck", luck),
    ...ownRows,
    totalOf("Own doing", play),
  ];
  return h(
    "div",
    {},
    headline(
      `${lead("Luck favoured", luck, names) || "Luck was about even."} ${lead("Better play favoured", play, names) || "There was little between the sides in skill."}`,
    ),
    figures(["Points", ...names], rows),
    footnote(
      `Luck is against an average deal and ${rules.starter_word}, and choices against the coach's. ` +
        "Chance in what the others threw and laid is left out.",
    ),
  );
}

/** @param {number} points */
const signed = (points) => (points ? `${points > 0 ? "+" : "−"}${Math.abs(points)}` : "0");

/** @param {string[]} titles @param {number[][]} sides */
const rowsOf = (titles, sides) =>
  titles.map((title, row) => ({ title, cells: sides.map((side) => signed(side[row])) }));

/** @param {string} title @param {number[][]} sides */
const totalOf = (title, sides) => ({ title, cells: sides.map(sum).map(signed), isTotal: true });

/** Who came out ahead of the next best, or "". @param {string} words @param {number[][]} sides @param {string[]} names */
function lead(words, sides, names) {
  const totals = sides.map(sum);
  const [first, second] = [...totals].sort((a, b) => b - a);
  if (first - second < EVEN) return "";
  return `${words} ${inSentence(names[totals.indexOf(first)])} by ${pointsInFigures(first - second)}.`;
}
