// A page that shows one piece of work from a shelf, and lists the rest.
//
// The address holds the piece's id and the view of it, so a reload and Back both keep their place.

import { newId } from "crib/store/kept";
import { allOn, placeOn, stamped } from "crib/store/shelves";
import { onChange } from "crib/store/storage";
import { h, redraw } from "crib/ui/dom";
import { linkFor, readLink } from "crib/ui/links";
import { keptRow } from "crib/ui/others";

/** @import { Shelf } from "crib/store/shelves" */
/**
 * @template T
 * @typedef {object} Page
 * @property {string} heading for the list of those that are kept
 * @property {(value: T) => string} describe
 * @property {(value: T | null, view: string) => void} draw null for one that is not begun
 */

/** @template {object} T @param {Shelf<T>} shelf @param {Page<T>} page */
export function fromShelf(shelf, { heading, describe, draw }) {
  const list = h("section", { class: "others no-print" });
  let id = "";
  let place = placeOn(shelf, id);

  function open() {
    const link = readLink();
    // A link with other fields asks for a new one.
    id = link.id ?? ((location.hash.includes("=") ? null : allOn(shelf)[0]?.id) || newId());
    history.replaceState(null, "", linkFor({ ...link, id }));
    place = placeOn(shelf, id);
    draw(place.get(), link.view ?? "");
    drawList();
  }

  /** @param {string} id @param {string} [view] */
  function visit(id, view = "") {
    history.pushState(null, "", linkFor({ id, view }));
    open();
  }

  function drawList() {
    const rows = allOn(shelf).map((each) => {
      function remove() {
        const unwanted = placeOn(shelf, each.id);
        unwanted.get();
        unwanted.set(null);
      }
      function reopen() {
        visit(each.id);
        scrollTo(0, 0);
      }
      return keptRow(each.id, describe(each.value), each.id === id ? null : reopen, remove);
    });
    redraw(list, rows.length > 0 && [h("h2", {}, heading), h("ul", {}, rows)]);
  }

  /** Without drawing it, as while somebody types. @param {T} value */
  const save = (value) => place.set(stamped(value));

  addEventListener("popstate", open);
  onChange(() => (place.isStale() ? open() : drawList()));
  queueMicrotask(open);
  return {
    list,
    save,
    /** @param {T} value */
    change(value) {
      save(value);
      draw(value, readLink().view ?? "");
    },
    /** @param {string} view */
    show: (view) => visit(id, view),
    beginAnother: () => visit(newId()),
  };
}

/** Puts it on the shelf, and gives its id. @template {object} T @param {Shelf<T>} shelf @param {T} value */
export function shelve(shelf, value) {
  const id = newId();
  const place = placeOn(shelf, id);
  place.get();
  place.set(stamped(value));
  return id;
}
