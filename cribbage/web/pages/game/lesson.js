// A game in a lesson. The table weighs more than the lesson, so it is fetched when it is wanted.

import { banner, startWords } from "crib/pages/game/banner";
import { work } from "crib/store/work";
import { controls, h, mainButton, redraw } from "crib/ui/dom";
import { withRetry } from "crib/ui/screen";

/** @import { Props } from "crib/pages/game/game" */

const loadGame = () =>
  import("crib/pages/game/game").catch(() => {
    throw new Error("The game did not load. Check your connection, and try again.");
  });

/** @param {HTMLElement} root @param {Props & {id: string}} props */
export async function mount(root, props) {
  const isBegun = work(props.id, () => true).get();
  if (isBegun) return (await loadGame()).mount(root, props);

  async function start() {
    redraw(root, banner(h("p", {}, "Shuffling…")));
    const game = await withRetry(root, loadGame);
    game.mount(root, { ...props, isWanted: true });
  }
  redraw(root, banner(controls(mainButton(startWords(props.oneDeal), start))));
}
