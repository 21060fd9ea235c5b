// Play against the computer. Every move is saved, so a reload loses nothing.

import { CribbageError, sorted, toggled } from "crib/engine/cards";
import { ask as count } from "crib/exercises/count";
import { numberWord } from "crib/notation/saying";
import { commentary, warning } from "crib/pages/game/coach";
import { chooseOptions } from "crib/pages/game/options";
import { mountReview } from "crib/pages/game/review/review";
import { scene } from "crib/pages/game/scene";
import { after, namesIn, now, othersMove, resume } from "crib/pages/game/session";
import { work } from "crib/store/work";
import { askFirst } from "crib/ui/asking";
import { pegboard } from "crib/ui/board";
import { pickByKeys } from "crib/ui/cards";
import { button, focusIn, h, mainButton, redraw, say } from "crib/ui/dom";
import { finish } from "crib/ui/progress";
import { drawScreen } from "crib/ui/screen";
import { whose } from "crib/ui/table";

/** @import { Card } from "crib/engine/cards" */
/** @import { Move } from "crib/engine/game" */
/** @import { Options, Session } from "crib/pages/game/session" */
/** @import { Remark } from "crib/ui/dom" */
/** @typedef {{id?: string, options?: Options, oneDeal?: boolean}} Props A lesson fixes the options. */
/** @typedef {{picked?: Card[], count?: object}} Draft What you have done towards your next move. */

const PAUSE = 1300;

/** @param {HTMLElement} root @param {Props} props */
export function mount(root, props) {
  /** @param {any} stored @returns {[Session, Draft]} */
  const read = (stored) => [resume(stored), stored.draft ?? {}];
  const saved = work(props.id ?? "game", read);
  let stop = () => {};

  /** @param {Session} session @param {Draft} draft */
  function keep(session, draft) {
    const { options, moves } = session;
    saved.set({ options, moves, draft, over: now(session).next === "over" });
  }

  function open() {
    const game = saved.get();
    stop();
    if (game) stop = run(root, props, ...game, keep, restart);
    else begin();
  }

  function begin() {
    /** @param {Options} options */
    function start(options) {
      const session = resume({ options, moves: [] });
      if (!props.options) keep(session, {});
      stop = run(root, props, session, {}, keep, restart);
    }
    if (props.options) return start(props.options);
    chooseOptions(root, (options) => {
      start(options);
      focusIn(root);
    });
  }

  /** A finished game stays saved, with its review, until the next is under way. @param {boolean} givingUp */
  function restart(givingUp) {
    if (givingUp) saved.set(null);
    stop();
    begin();
    focusIn(root);
  }

  saved.watch(open);
  open();
}

/**
 * Returns the function that stops the computer.
 * @param {HTMLElement} root @param {Props} props @param {Session} session @param {Draft} draft
 * @param {(session: Session, draft: Draft) => void} keep @param {(givingUp: boolean) => void} restart
 */
function run(root, props, session, draft, keep, restart) {
  const { options } = session;
  const board = pegboard(now(session).rules.target, namesIn(session));
  const stage = h("div");
  let warned = false;
  let timer = 0;

  /** @param {Draft} latest */
  function note(latest) {
    draft = latest;
    keep(session, draft);
  }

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
    warned = false;
    note({});
    carryOn();
  }

  function carryOn() {
    const { next, deal } = now(session);
    clearTimeout(timer);
    if (next === "lay" && deal?.turn) timer = setTimeout(advance, PAUSE);
    board.show(session.positions.map((game) => game.scores));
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
    note({ count: draft.count ?? {} });
    count(counting, task, {
      draft: draft.count,
      keep: (count) => note({ count }),
      done: (claimed) => make({ type: "show", cards: [], claimed, caller }),
    });
    redraw(stage, counting);
  }

  /** @param {Card} card */
  function pick(card) {
    const { next, deal } = now(session);
    if (next === "lay" && deal?.turn === 0) return make({ type: "lay", cards: [card] });
    if (next === "throw") note({ picked: toggled(draft.picked ?? [], card) });
    warned = false;
    draw({ text: commentary(session) });
  }

  function throwPicked() {
    const [game, { picked = [] }] = [now(session), draft];
    if (picked.length !== game.rules.thrown)
      return draw(say(`Pick exactly ${numberWord(game.rules.thrown)}.`, "retry"));
    const advice = options.coach === "warn" && !warned && warning(game, picked);
    if (!advice) return make({ type: "throw", seat: 0, cards: picked });
    warned = true;
    draw(say(advice, "retry"));
  }

  const giveUp = () => askFirst("End this game, and start again?", "End it", () => restart(true));

  /** @param {Remark} remark */
  function draw(remark) {
    const { next, deal } = now(session);
    const ended = next === "over" || (props.oneDeal && next === "deal" && deal);
    const [cards, below] = scene(session, draft.picked ?? [], pick);
    const onward = onwardWords(session);
    const buttons = ended
      ? mainButton("Play again", () => restart(false))
      : [
          next === "throw" &&
            mainButton(warned ? "Throw anyway" : "Throw", throwPicked, { "data-main": false }),
          onward && mainButton(onward, advance, { "data-key": "onward" }),
          session.moves.length > 0 && button("Give up", giveUp, { class: "quiet" }),
        ];
    pickByKeys(stage, next === "throw" ? throwPicked : undefined);
    drawScreen(stage, { cards, buttons, below: [below, ended && review(session)] }, remark);
    if (ended && props.id) finish(props.id);
  }

  root.classList.add("game");
  root.replaceChildren(board.element, stage);
  carryOn();
  if (draft.count) advance();
  return () => clearTimeout(timer);
}

/** The button for a move that needs no choice, if that is what comes next. @param {Session} session */
function onwardWords(session) {
  const { next, deal, rules } = now(session);
  if (next === "cut") return "Cut";
  if (next === "deal") return "Deal";
  if (next === "starter") return `Turn the ${rules.starter_word}`;
  if (next !== "show" || !deal) return "";
  const { seat, crib } = deal.toShow[0];
  if (crib) return `Count the ${rules.crib_word}`;
  const names = namesIn(session);
  if (seat === 0) return "Count your hand";
  return `Count ${names.length === 2 ? "their" : whose(names[seat])} hand`;
}

/** @param {Session} session */
function review(session) {
  const root = h("div", { style: "height:500px" });
  mountReview(root, {
    ...session,
    names: namesIn(session),
    people: [0],
    level: session.options.level,
  });
  return root;
}
