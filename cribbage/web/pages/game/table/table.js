// The table, which fills the window: it draws each step, and passes on the answer to it.

import { namesIn, peopleIn } from "crib/pages/game/options";
import { mountReview } from "crib/pages/game/review/review";
import { keepResult } from "crib/pages/game/review/statistics";
import { answered, noted, now, withOptions } from "crib/pages/game/session";
import { ending, lastMoveIn } from "crib/pages/game/table/ending";
import { felt } from "crib/pages/game/table/felt";
import { frame } from "crib/pages/game/table/frame";
import { pressByKey } from "crib/pages/game/table/keys";
import { marker } from "crib/pages/game/table/marking";
import { menu } from "crib/pages/game/table/menu";
import { withMotion } from "crib/pages/game/table/motion";
import { offerFor } from "crib/pages/game/table/offers";
import { facingFor, isToBePassed, offerToPass } from "crib/pages/game/table/passing";
import { talk } from "crib/pages/game/table/talk";
import { button, controls, h, mainButton, redraw, say } from "crib/ui/dom";

/** @import { Options } from "crib/pages/game/options" */
/** @import { Session } from "crib/pages/game/session" */
/** @import { Draft, Offer } from "crib/pages/game/table/turn" */
/** @import { Sight } from "crib/pages/game/table/felt" */
/**
 * The page that the table is on.
 * @typedef {object} Host
 * @property {(session: Session, draft: Draft) => void} keep
 * @property {(options: Options) => void} keepSettings
 * @property {(options: Options) => void} onward from the end: to another game, or with the lesson
 * @property {() => void} leave
 * @property {() => void} giveUp
 * @property {boolean} isLesson
 */

const PAUSE_MS = { steady: 1100, quick: 450 };

/**
 * Returns the function that stops it.
 * @param {HTMLElement} root @param {Session} session @param {Draft} draft @param {Host} host
 */
export function sitDown(root, session, draft, host) {
  const isShared = session.options.friends.length > 0;
  const table = frame(session, { drawMenu, onClose });
  const { stage } = table;
  const { slip, mark } = marker();
  let facing = { near: 0, faceUp: !isShared };
  let announced = session.heard;
  let lastDeal = -1;
  let timer = 0;

  /** @param {Session} next @param {Draft} nextDraft */
  function change(next, nextDraft) {
    [session, draft] = [next, nextDraft];
    draw();
    // Last, because another tab may have got there first, and then this table is replaced.
    host.keep(session, draft);
  }

  /** @param {unknown} value */
  function answer(value) {
    const hadFocus = stage.contains(document.activeElement);
    mark(session, value);
    change(answered(session, value), {});
    if (hadFocus) focusOnStep();
  }

  /** Never on a card, which Enter would lay. */
  function focusOnStep() {
    const main = stage.querySelector("[data-main]");
    (main instanceof HTMLElement ? main : stage).focus({ preventScroll: true });
  }

  /** Two people share the log, so what the coach tells one stays out of it. @param {Draft} advice @param {string} text */
  function advise(advice, text) {
    const remark = { text, tone: advice.warned ? /** @type {const} */ ("retry") : undefined };
    slip();
    change(isShared ? session : noted(session, `Coach: ${text}`), { ...advice, remark });
  }

  function turnUp() {
    facing = { ...facing, faceUp: true };
    draw();
    focusOnStep();
  }

  /** @returns {Offer} */
  function offerNow() {
    const { step, options } = session;
    if (step.ask === "end") return { prompt: lastMoveIn(session), buttons: endButtons() };
    if (isToBePassed(facing, step)) return offerToPass(options.friends[facing.near], turnUp);
    return offerFor({
      session,
      draft,
      answer,
      advise,
      slip,
      redraft: (next) => change(session, next),
      pickNow: (card) => offerNow().pick?.(card),
    });
  }

  function draw() {
    const { step, lines, moves } = session;
    if (isShared) facing = facingFor(facing, step);
    const { prompt, buttons, pick } = offerNow();
    const reply = isToBePassed(facing, step) ? undefined : draft.remark;
    const cards = step.ask === "end" ? ending(session) : felt(sightWith(pick));
    const deal = moves.findLastIndex(({ type }) => type === "deal");
    withMotion(stage, deal !== lastDeal, () => {
      redraw(stage, cards, talk(session, prompt, reply), controls(buttons));
      table.show(session);
    });
    lastDeal = deal;
    // A screen reader hears the log too, which has what others see on the table.
    const news = lines.slice(announced).map(({ text }) => text);
    say([...news, reply?.text ?? draft.typed ?? prompt].join(" "));
    announced = lines.length;
    wait();
    if (step.ask === "end") keepResult(played());
  }

  /** @param {Offer["pick"]} pick @returns {Sight} */
  function sightWith(pick) {
    const { step, picture, options } = session;
    const laysAtOnce = (step.ask === "lay" || step.ask === "check") && !draft.warned;
    return {
      ...facing,
      picture,
      rules: now(session).rules,
      names: namesIn(options),
      pick,
      picked: laysAtOnce ? null : (draft.picked ?? []),
      advised: draft.advised ?? [],
      dimming: step.ask === "lay" && !options.sayingGo,
    };
  }

  /** The computer moves only while it is watched. */
  function wait() {
    const { step, options } = session;
    clearTimeout(timer);
    if (step.ask !== "pause" || options.pace === "tap") return;
    timer = setTimeout(() => {
      if (!stage.hidden && !document.hidden) answer(null);
    }, PAUSE_MS[options.pace]);
  }

  const played = () => ({
    moves: session.moves,
    positions: session.positions,
    names: namesIn(session.options),
    people: peopleIn(session.options),
    level: session.options.level,
  });

  /** It links to other pages, and whoever comes Back from one finds it still open. */
  function review() {
    const page = h("div", { class: "review-page" });
    history.replaceState({ isReviewing: true }, "");
    table.open(page);
    mountReview(page, played());
  }

  function endButtons() {
    const onward = () => host.onward(session.options);
    const toReview = session.oneDeal ? "Review the deal" : "Review the game";
    return host.isLesson
      ? [button(toReview, review), mainButton("Carry on", onward)]
      : [button("Play again", onward), mainButton(toReview, review)];
  }

  function drawMenu() {
    /** @param {Partial<Options>} changes */
    function changeOptions(changes) {
      const options = { ...session.options, ...changes };
      host.keepSettings(options);
      const next = withOptions(session, options);
      change(next, next.step.ask === session.step.ask ? draft : {});
    }
    return menu(session, changeOptions, host);
  }

  function onClose() {
    history.replaceState(null, "");
    wait();
    focusOnStep();
  }

  /** @param {KeyboardEvent} event */
  const onKey = (event) => pressByKey(stage, event);
  root.replaceChildren(table.element);
  // With :has() in its place, every card laid would restyle the whole page.
  document.body.classList.add("at-the-table");
  document.addEventListener("keydown", onKey);
  document.addEventListener("visibilitychange", wait);
  draw();
  if (session.step.ask === "end" && history.state?.isReviewing) review();
  return () => {
    clearTimeout(timer);
    document.body.classList.remove("at-the-table");
    document.removeEventListener("keydown", onKey);
    document.removeEventListener("visibilitychange", wait);
  };
}
