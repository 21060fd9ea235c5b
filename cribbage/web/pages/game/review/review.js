// After a game: a few views of it, behind tabs, each of which fits the room that it is given.

import { countsView } from "crib/pages/game/review/counts-view";
import { decisionsIn } from "crib/pages/game/review/decisions";
import { luckView } from "crib/pages/game/review/luck-view";
import { miscountsIn } from "crib/pages/game/review/miscounts";
import { pointsView } from "crib/pages/game/review/points-view";
import { statsView, trendView } from "crib/pages/game/review/stats-view";
import { choicesView } from "crib/pages/game/review/choices-view";
import { counts, keepResult } from "crib/pages/game/review/statistics";
import { h } from "crib/ui/dom";

/** @import { Played } from "crib/pages/game/review/played" */
/** @typedef {{title: string, draw: () => HTMLElement | Promise<HTMLElement>}} Tab */

/** @param {HTMLElement} root @param {Played} played */
export function mountReview(root, played) {
  const miscounts = miscountsIn(played).filter(({ event, overlookedBy }) =>
    [event.seat, ...overlookedBy].some((seat) => played.people.includes(seat)),
  );
  const tabs = [
    { title: "Choices", draw: async () => choicesView(played, await decisionsIn(played)) },
    miscounts.length > 0 && { title: "Counts", draw: () => countsView(played, miscounts) },
    { title: "Luck", draw: async () => luckView(played, await decisionsIn(played)) },
    { title: "Points", draw: () => pointsView(played) },
    counts(played) && { title: "Stats", draw: () => keepResult(played).then(statsView) },
    counts(played) && { title: "Trend", draw: () => keepResult(played).then(trendView) },
  ];
  root.replaceChildren(tabbed(tabs.filter((tab) => tab !== false)));
}

/** A view is drawn when it is first opened, and keeps its place. @param {Tab[]} tabs */
function tabbed(tabs) {
  const panels = tabs.map(({ title }) => h("div", { role: "tabpanel", "aria-label": title }));
  const buttons = tabs.map(({ title }, place) =>
    h("button", { type: "button", role: "tab", onclick: () => open(place) }, title),
  );

  /** @param {number} place */
  async function open(place) {
    buttons.forEach((button, each) => {
      button.setAttribute("aria-selected", String(each === place));
      button.tabIndex = each === place ? 0 : -1;
      panels[each].hidden = each !== place;
    });
    const panel = panels[place];
    if (panel.hasChildNodes()) return;
    panel.append(h("p", { class: "waiting", role: "status" }, "Going over the game…"));
    panel.replaceChildren(await tabs[place].draw());
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const here = panels.findIndex((panel) => !panel.hidden);
    const there = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    if (there === undefined) return;
    event.preventDefault();
    const button = buttons[(there + buttons.length) % buttons.length];
    button.focus();
    button.click();
  }

  open(0);
  const list = h("div", { role: "tablist", "aria-label": "The review", onkeydown }, buttons);
  return h("div", { class: "review" }, list, panels);
}
