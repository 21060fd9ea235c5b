// The replay: of a record, or of one deal that is typed in.
//
// The address holds the game on view and the step, for others. The whole record, which may be far
// too long for a link, is in `history.state`, which a reload and Back keep.

import { insist } from "crib/engine/cards";
import { parseRecords } from "crib/notation/records/reading";
import { pacedAddress } from "crib/pages/tools/replay/address";
import { recordOpener } from "crib/pages/tools/replay/opener";
import { typedDeal } from "crib/pages/tools/replay/typed";
import { viewer } from "crib/pages/tools/replay/viewer";
import { h, redraw } from "crib/ui/dom";
import { linkFor, readLink } from "crib/ui/links";

/** @import { Place } from "crib/pages/tools/replay/viewer" */

/** @param {HTMLElement} root @param {{example: Record<string, string>}} props */
export function mount(root, { example }) {
  const opener = recordOpener((text) => {
    const records = gamesIn(text);
    history.pushState({ text, game: 0 }, "");
    view(text, records, { game: 0, step: 0 });
  });
  const front = h("div", {}, opener.element, typedDeal(example));
  const address = pacedAddress();

  function open() {
    address.cancel();
    const { record, step } = readLink();
    const { text = record, game = 0 } = history.state ?? {};
    opener.clear();
    if (!root.contains(front)) redraw(root, front);
    if (text === undefined) return;
    try {
      view(text, gamesIn(text), { game, step: Number.parseInt(step, 10) || 0 });
    } catch (error) {
      opener.refuse(error);
    }
  }

  /** @param {string} text @param {ReturnType<typeof gamesIn>} records @param {Place} place */
  function view(text, records, place) {
    /** @param {Place} to @param {string} record */
    const moved = ({ game, step }, record) =>
      address.set({ text, game }, linkFor({ record, step: String(step) }));
    const screen = viewer(records, place, { moved, link: address.flush, close });
    redraw(root, screen);
    screen.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function close() {
    address.flush();
    history.pushState(null, "", location.pathname);
    open();
  }

  addEventListener("popstate", open);
  open();
}

/** @param {string} text */
function gamesIn(text) {
  const records = parseRecords(text);
  insist(records.length, "There is no game in that. A record has a line such as: players Ann Bob");
  return records;
}
