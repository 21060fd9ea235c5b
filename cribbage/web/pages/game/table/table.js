// The table, which fills the window: it draws each step, and passes on the answer to it.

import { namesIn, peopleIn } from "crib/pages/game/options";
import { mountReview } from "crib/pages/game/review/review";
import { keepResult } from "crib/pages/game/review/statistics";
import { answered, noted, now, withOptions } from "crib/pages/game/session";
import { ending } from "crib/pages/game/table/ending";
import { felt } from "crib/pages/game/table/felt";
import { frame } from "crib/pages/game/table/frame";
import { pressByKey } from "crib/pages/game/table/keys";
import { menu } from "crib/pages/game/table/menu";
import { withMotion } from "crib/pages/game/table/motion";
import { offerFor } from "crib/pages/game/table/offers";
import { button, controls, feedback, h, mainButton, redraw, say } from "crib/ui/dom";

/** @import { Options } from "crib/pages/game/options" */
/** @import { Session } from "crib/pages/game/session" */
/** @import { Draft, Offer } from "crib/pages/game/table/turn" */
/** @import { Remark } from "crib/ui/dom" */
/**
 * The page that the table is on.
 * @typedef {object} Host
 * @property {(session: Session, draft: Draft) => void} keep
 * @property {(options: Options) => void} keepSettings
 * @property {(options: Options) => void} start
 * @property {() => void} leave
 * @property {() => void} giveUp
 * @property {boolean} isLesson
 */

const PAUSE_MS = { steady: 1100, quick: 450 };
/** In characters, on a phone. More than that is set smaller, so that the cards stay put. */
const FOUR_LINES = 125;

/**
 * Returns the function that stops it.
 * @param {HTMLElement} root @param {Session} session @param {Draft} draft @param {Host} host
 */
export function sitDown(root, session, draft, host) {
  const isShared = session.options.friends.length > 0;
  const table = frame(session, { drawMenu, onClose });
  const { stage } = table;
  /** Whose hand is nearest, and whether that person has said that they hold the device. */
  let [near, isHolding] = [0, !isShared];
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
    change(isShared ? session : noted(session, `Coach: ${text}`), { ...advice, remark });
  }

  /** The seat whose hand must be looked at for this step. */
  function looker() {
    const { step } = session;
    return step.ask === "throw" || step.ask === "lay" ? step.seat : null;
  }

  /** A hand is hidden again as soon as its owner has chosen. */
  function turnToWhoeverIsAsked() {
    const { step } = session;
    isHolding &&= looker() === near;
    if ("seat" in step && step.ask !== "pause") near = step.seat;
  }

  /** @returns {Offer} */
  function offerNow() {
    if (session.step.ask === "end") return { buttons: endButtons() };
    const seat = looker();
    if (seat === null || isHolding) {
      const redraft = (/** @type {Draft} */ next) => change(session, next);
      return offerFor({ session, draft, answer, redraft, advise });
    }
    const name = session.options.friends[seat];
    function takeOver() {
      isHolding = true;
      draw();
      focusOnStep();
    }
    return { prompt: `Pass to ${name}.`, buttons: mainButton(`Show ${name}'s cards`, takeOver) };
  }

  function draw() {
    const { step, picture, options, moves } = session;
    if (isShared) turnToWhoeverIsAsked();
    const offer = offerNow();
    const sight = {
      picture,
      rules: now(session).rules,
      names: namesIn(options),
      near,
      faceUp: isHolding,
      pick: offer.pick,
      picked: step.ask === "lay" && !draft.warned ? null : (draft.picked ?? []),
      advised: draft.advised ?? [],
      dimming: step.ask === "lay" && !options.sayingGo,
    };
    const cards = step.ask === "end" ? ending(session) : felt(sight);
    const deal = moves.findLastIndex(({ type }) => type === "deal");
    const said = feedback(words(offer));
    said.classList.toggle("long", said.textContent.length > FOUR_LINES);
    const drawStage = () => redraw(stage, cards, said, controls(offer.buttons));
    withMotion(stage, drawStage, deal !== lastDeal);
    lastDeal = deal;
    table.show(session);
    wait();
    if (step.ask === "end") keepResult(played());
  }

  /** All that has been said aloud since a person last acted. A screen reader hears the log too. @param {Offer} offer @returns {Remark} */
  function words({ prompt }) {
    const { lines, heard } = session;
    const own = isHolding || looker() === null ? draft.remark : undefined;
    const news = lines.slice(announced).map(({ text }) => text);
    announced = lines.length;
    say([...news, own?.text ?? draft.typed ?? prompt].filter(Boolean).join(" "));
    if (own) return own;
    const aloud = lines.slice(heard).filter((line) => line.aloud);
    const text = [...aloud.map((line) => line.text), prompt].filter(Boolean).join(" ");
    return { text, tone: aloud.findLast((line) => line.tone)?.tone };
  }

  /** The computer moves only while it is watched. */
  function wait() {
    const { step, options } = session;
    clearTimeout(timer);
    if (step.ask !== "pause" || options.pace === "tap") return;
    timer = setTimeout(
      () => stage.hidden || document.hidden || answer(null),
      PAUSE_MS[options.pace],
    );
  }

  const played = () => ({
    moves: session.moves,
    positions: session.positions,
    names: namesIn(session.options),
    people: peopleIn(session.options),
    level: session.options.level,
  });

  function endButtons() {
    function review() {
      const page = h("div", { class: "review-page" });
      table.open(page);
      mountReview(page, played());
    }
    return [
      host.isLesson
        ? button("Back to the lesson", host.leave)
        : button("Play again", () => host.start(session.options)),
      mainButton(session.oneDeal ? "Review the deal" : "Review the game", review),
    ];
  }

  function drawMenu() {
    /** @param {Partial<Options>} changes */
    function changeOptions(changes) {
      const options = { ...session.options, ...changes };
      host.keepSettings(options);
      change(withOptions(session, options), draft);
    }
    return menu(session, changeOptions, host);
  }

  function onClose() {
    wait();
    focusOnStep();
  }

  /** @param {KeyboardEvent} event */
  const onKey = (event) => pressByKey(stage, event);
  root.replaceChildren(table.element);
  document.addEventListener("keydown", onKey);
  document.addEventListener("visibilitychange", wait);
  draw();
  return () => {
    clearTimeout(timer);
    document.removeEventListener("keydown", onKey);
    document.removeEventListener("visibilitychange", wait);
  };
}
