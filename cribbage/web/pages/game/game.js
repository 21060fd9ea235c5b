// Play against the computer. Every move is saved, so a reload loses nothing.

import { CribbageError, sorted } from "crib/engine/cards";
import { ask as count } from "crib/exercises/count";
import { numberWord } from "crib/notation/saying";
import { commentary, warning } from "crib/pages/game/coach";
import { chooseOptions } from "crib/pages/game/options";
import { review } from "crib/pages/game/review";
import { scene } from "crib/pages/game/scene";
import { after, namesIn, now, othersMove, resume } from "crib/pages/game/session";
import { forget, load, save } from "crib/store/storage";
import { pegboard } from "crib/ui/board";
import { pickByKeys, toggled } from "crib/ui/cards";
import { button, controls, feedback, focusIn, h, mainButton, redraw, say } from "crib/ui/dom";
import { finish } from "crib/ui/progress";

/** @import { Card } from "crib/engine/cards" */
/** @import { Move } from "crib/engine/game" */
/** @import { Options, Session } from "crib/pages/game/session" */
/** @typedef {{id?: string, options?: Options, oneDeal?: boolean}} Props A lesson fixes the options. */

const PAUSE = 1300;

/** @param {HTMLElement} root @param {Props} props */
export function mount(root, props) {
  const saved = load(props.id ?? "game", resume);
  /** @param {Options} options */
  const start = (options) => run(root, props, resume({ options, moves: [] }));
  if (saved) run(root, props, saved);
  else if (props.options) start(props.options);
  else
    chooseOptions(root, (options) => {
      start(options);
      focusIn(root);
    });
}

/** @param {HTMLElement} root @param {Props} props @param {Session} session */
function run(root, props, session) {
  const name = props.id ?? "game";
  const { options } = session;
  const board = pegboard(now(session).rules.target, namesIn(session));
  const stage = h("div");
  /** @type {Card[]} */ let picked = [];
  let warned = false;
  let timer = 0;

  /** @param {Move | null} move */
  function make(move) {
    try {
      if (move) session = after(session, move);
    } catch (error) {
      if (!(error instanceof CribbageError)) throw error;
      return draw(say(error.message, "retry"));
    }
    // The others throw as soon as you have.
    while (now(session).next === "throw" && !now(session).waiting.includes(0)) {
      session = after(session, /** @type {Move} */ (othersMove(session)));
    }
    [picked, warned] = [[], false];
    save(name, { options, moves: session.moves });
    clearTimeout(timer);
    const { next, deal } = now(session);
    if (next === "lay" && deal?.turn) timer = setTimeout(advance, PAUSE);
    draw(say(commentary(session)));
  }

  function advance() {
    const { next, deal } = now(session);
    const mine = next === "show" && deal?.toShow[0].seat === 0 ? deal.toShow[0] : null;
    if (!deal || !mine || options.counting === "auto") return make(othersMove(session));
    const caller = options.counting === "muggins" ? 1 : undefined;
    const task = {
      cards: [...sorted(mine.hand), deal.starter],
      crib: mine.crib,
      rules: options.rules,
      final: true,
    };
    const counting = h("div");
    count(counting, task, (claimed) => make({ type: "show", cards: [], claimed, caller }));
    redraw(stage, counting);
  }

  /** @param {Card} card */
  function pick(card) {
    const { next, deal } = now(session);
    if (next === "lay" && deal?.turn === 0) return make({ type: "lay", cards: [card] });
    if (next === "throw") [picked, warned] = [toggled(picked, card), false];
    draw({ text: commentary(session) });
  }

  function throwPicked() {
    const game = now(session);
    if (picked.length !== game.rules.thrown)
      return draw(say(`Pick exactly ${numberWord(game.rules.thrown)}.`, "retry"));
    const advice = options.coach === "warn" && !warned && warning(game, picked);
    if (!advice) return make({ type: "throw", seat: 0, cards: picked });
    warned = true;
    draw(say(advice, "retry"));
  }

  function restart() {
    clearTimeout(timer);
    forget([name]);
    mount(root, props);
    focusIn(root);
  }

  /** @param {import("crib/ui/dom").Remark} remark */
  function draw(remark) {
    const { next, deal, rules } = now(session);
    const ended = next === "over" || (props.oneDeal && next === "deal" && deal);
    const onward = {
      cut: "Cut",
      deal: "Deal",
      starter: `Turn the ${rules.starter_word}`,
      show: deal?.toShow[0]?.crib
        ? `Count the ${rules.crib_word}`
        : `Count ${deal?.toShow[0]?.seat ? "their" : "your"} hand`,
    };
    const [above, below] = scene(session, picked, pick);
    const quit = button("Give up", () => confirm("End this game, and start again?") && restart());
    board.show(session.positions.map((game) => game.scores));
    pickByKeys(stage, next === "throw" ? throwPicked : undefined);
    redraw(
      stage,
      above,
      feedback(remark),
      ended
        ? controls(mainButton("Play again", restart))
        : controls(
            next === "throw" &&
              mainButton(warned ? "Throw anyway" : "Throw", throwPicked, { "data-main": false }),
            next !== "throw" &&
              next !== "lay" &&
              mainButton(onward[next], advance, { "data-key": "onward" }),
            session.moves.length > 0 && quit,
          ),
      below,
      ended && review(session),
    );
    if (ended && props.id) finish(props.id);
  }

  root.replaceChildren(board.element, stage);
  make(null);
}
