// The adapter's ops for the course: its advice, its fresh questions and its record.

import { choiceOf, choicesIn } from "crib/coach/reasons";
import { SIX_CARD } from "crib/engine/rules";
import { isRight, viewAt } from "crib/skills/choices";
import { dayOf } from "crib/skills/days";
import { dealTasks, playTasks, taskFor, totalTask } from "crib/skills/dealing";
import { aboutHand } from "crib/skills/hands";
import { aboutPile, pegsOf } from "crib/skills/piles";
import { SKILLS, SPOTS } from "crib/skills/skills";
import { formsOf, returnsOf, weakSpot } from "crib/skills/standing";
import { begun, settled, suspected } from "crib/skills/tries";
import { dice } from "crib/strategy/chance";

const subjectOf = ({ cards, crib = false, pile, isLast = false }) =>
  pile
    ? aboutPile(pile, pegsOf(pile, isLast))
    : aboutHand({ hand: cards.slice(0, -1), starter: cards.at(-1), crib, rules: SIX_CARD });

export const SKILL_OPS = {
  skills: () => ({ skills: SKILLS, spots: SPOTS }),
  weigh: ({ position, tried }) => {
    const choices = choicesIn(viewAt(position));
    const weighed = tried.map((cards) => choiceOf(choices, cards));
    return {
      costs: weighed.map(({ value }) => choices[0].value - value),
      right: weighed.map((each) => isRight(choices, each)),
      cribs: weighed.map(({ crib }) => crib),
    };
  },
  again: ({ spot, seed }) => ({ task: taskFor(spot, dice(seed)) }),
  total: ({ seed }) => ({ task: totalTask(dice(seed)) }),
  play: ({ seed }) => ({ tasks: playTasks(dice(seed)) }),
  daily: ({ seed }) => ({ tasks: dealTasks(dice(seed)) }),
  wrong: ({ task, given }) => subjectOf(task).read(given),
  /** The first weak spot that these answers bring out. */
  watch: ({ answers }) => {
    const tries = [];
    for (const { task, given, worth } of answers) {
      const subject = subjectOf(task);
      const effort = given === worth ? begun() : suspected(begun(), subject.read(given).suspects);
      tries.push(settled(effort, subject));
      const weak = weakSpot(tries);
      if (weak) return { spot: weak.spot };
    }
    return { spot: null };
  },
  stand: ({ tries }) => ({
    days: returnsOf(tries).map(({ day }) => day - dayOf(tries[0].at)),
    forms: Object.fromEntries(formsOf(tries).map(({ skill, ...form }) => [skill, form])),
  }),
};
