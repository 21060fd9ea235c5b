// One exercise among a page's other things. It keeps its place.

import { askerOf, begin } from "crib/exercises/exercise";
import { keepTry } from "crib/store/tries";
import { work } from "crib/store/work";
import { button } from "crib/ui/dom";

/** @import { Task } from "crib/exercises/exercise" */

/** @param {HTMLElement} root @param {{task: Task}} props */
export async function mount(root, { task }) {
  const ask = await askerOf(task);
  const saved = work(`exercise/${task.id}`, ({ draft }) => ({ draft }));
  /** @param {object} draft */
  const keep = (draft) => saved.set({ draft });
  const onward = () => button("Do it again", again, { "data-main": true });

  function open() {
    begin(root, ask, task, { draft: saved.get()?.draft, keep, tried: keepTry, onward });
  }

  function again() {
    saved.set(null);
    open();
  }

  open();
  saved.watch(open);
}
