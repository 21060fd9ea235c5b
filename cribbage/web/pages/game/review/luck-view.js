// Luck, set beside what choices and miscounts cost.

import { sum } from "crib/engine/cards";
import { sideOf } from "crib/engine/rules";
import { luckIn } from "crib/pages/game/review/luck";
import { lostTo, miscountsIn } from "crib/pages/game/review/miscounts";
import { figures, footnote, headline, pointsInFigures } from "crib/pages/game/review/parts";
import { endOf, sidesAt } from "crib/pages/game/review/played";
import { h } from "crib/ui/dom";

/** @import { Decision } from "crib/pages/game/review/decisions" */
/** @import { Played } from "crib/pages/game/review/played" */

/** In points: a smaller gap between the sides is no story. */
const EVEN = 3;

/** @param {Played} played @param {Decision[]} decisions */
export async function luckView(played, decisions) {
  const { rules } = endOf(played);
  const miscounts = miscountsIn(played);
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
  const ownRows = rowsOf(["Choices", "Miscounts", "Muggins not called"], play).filter(
    (_, row) => row === 0 || play.some((side) => side[row]),
  );
  const rows = [
    ...rowsOf(["The deal", `The ${rules.starter_word}`], luck),
    totalOf("Luck", luck),
    ...ownRows,
    ...(ownRows.length > 1 ? [totalOf("Own doing", play)] : []),
  ];
  return h(
    "div",
    {},
    headline(story(luck, play, sidesAt(played, " and "), sideOf(rules, played.people[0]))),
    figures(["Points", ...sidesAt(played)], rows),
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

/**
 * How one side fared against the average of the others.
 * @param {number[][]} luck @param {number[][]} play @param {string[]} names @param {number} side
 */
function story(luck, play, names, side) {
  const [luckier, sharper] = [luck, play].map((sides) => {
    const others = sides.filter((_, each) => each !== side);
    return Math.round(sum(sides[side]) - sum(others.flat()) / others.length);
  });
  const [us, them] = [names[side], names.length > 2 ? "the others" : names[1 - side]];
  const ofLuck = `${us} had ${pointsInFigures(Math.abs(luckier))} ${luckier > 0 ? "more" : "less"} luck than ${them}.`;
  const ofPlay = `${us} gave away ${Math.abs(sharper)} ${sharper > 0 ? "fewer" : "more"} than ${them}.`;
  return [
    Math.abs(luckier) < EVEN ? "Luck was about even." : ofLuck,
    Math.abs(sharper) < EVEN ? `${us} played about as well as ${them}.` : ofPlay,
  ].join(" ");
}
