// A lesson's slides, which open over its plan. The link says which slide is up.

import { present } from "crib/pages/teach/slides/presenting";
import { newGame } from "crib/pages/teach/slides/teams";
import { shapedLike } from "crib/store/kept";
import { work } from "crib/store/work";
import { button, controls, mainButton, redraw } from "crib/ui/dom";
import { linkFor, readLink } from "crib/ui/links";

/** @import { Slide } from "crib/pages/teach/slides/bodies" */
/** @import { Place } from "crib/pages/teach/slides/teams" */

/** @param {HTMLElement} root @param {{name: string, slides: Slide[], parts: [string, number][]}} deck */
export function mount(root, { name, slides, parts }) {
  const start = newGame(2, 61);
  const saved = work(`deck/${name}`, shapedLike(start));
  const buttons = controls();
  /** @type {((place: Place | null) => void) | null} */ let showSlide = null;

  /** @param {Place} place */
  function keep(place) {
    saved.set(place);
    if (readLink().slide !== `${place.at + 1}`) {
      history.replaceState(null, "", linkFor({ slide: `${place.at + 1}` }));
    }
    showSlide?.(place);
  }

  function closed() {
    showSlide = null;
    if (readLink().slide) history.replaceState(null, "", location.pathname);
    drawButtons();
  }

  function follow() {
    const at = Number(readLink().slide) - 1;
    if (!slides[at]) return showSlide?.(null);
    const last = saved.get() ?? start;
    const place = last.at === at ? last : { ...last, at, revealed: 0 };
    showSlide ??= present(
      root,
      { slideAt: (at) => slides[at], parts, seconds: 0, keep, closed },
      place,
    );
    keep(place);
  }

  /** @param {number} at */
  function open(at) {
    history.pushState(null, "", linkFor({ slide: `${at + 1}` }));
    follow();
  }

  function drawButtons() {
    const { at } = saved.get() ?? start;
    redraw(
      buttons,
      mainButton("Open the slides", () => open(0)),
      at > 0 && slides[at + 1] && button(`Carry on from slide ${at + 1}`, () => open(at)),
      button("Print the plan", () => window.print()),
    );
  }

  // Another window has moved on, and this one follows it.
  saved.watch(() => {
    const place = saved.get() ?? start;
    if (showSlide && slides[place.at]) keep(place);
    else drawButtons();
  });
  addEventListener("popstate", follow);
  addEventListener("beforeprint", () =>
    document.querySelector("#exit-question details")?.setAttribute("open", ""),
  );
  root.replaceChildren(buttons);
  drawButtons();
  follow();
}
