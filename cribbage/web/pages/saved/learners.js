// The learners who share a device, each with their own lessons and games.

import { newId, parsed } from "crib/store/kept";
import { changeRegister, nameOfLearner, register } from "crib/store/learners";
import { readProgress } from "crib/store/progress";
import { onChange, textAt } from "crib/store/storage";
import { forget, pieces } from "crib/store/work";
import { askFirst } from "crib/ui/asking";
import { button, feedback, h, redraw, say } from "crib/ui/dom";
import { textField, valuesOf } from "crib/ui/form";

/** @import { Learner } from "crib/store/learners" */

const LONGEST_NAME = 30;

export function learnersPart() {
  const [list, status] = [h("ul", { class: "learners" }), h("div")];
  const form = h(
    "form",
    { class: "fields" },
    textField("name", "Somebody else's name", "", ""),
    h("button", { class: "button" }, "Add a learner"),
  );

  form.onsubmit = (event) => {
    event.preventDefault();
    const name = valuesOf(form).name.trim().slice(0, LONGEST_NAME);
    const { learners } = register();
    const isTaken = learners.some((each) => each.name.trim().toLowerCase() === name.toLowerCase());
    if (!name) return form.querySelector("input")?.focus();
    if (isTaken) return redraw(status, feedback(say(`${name} is already here.`, "retry")));
    const id = newId();
    changeRegister({ learners: [...learners, { id, name }], current: id });
    form.reset();
    redraw(status);
    say(`${name} is learning now.`);
  };

  function draw() {
    // Redrawing a name as it is typed would close a phone's keyboard.
    const isTyping = document.hasFocus() && document.activeElement?.matches(".learners input");
    if (!isTyping) redraw(list, register().learners.map(row));
  }
  onChange(draw);
  draw();
  return h(
    "section",
    {},
    h("h2", {}, "Who is learning?"),
    h("p", {}, "Each learner has their own lessons, practice and games."),
    list,
    form,
    status,
  );
}

/** @param {Learner} learner @param {number} place @param {Learner[]} learners */
function row({ id, name }, place, learners) {
  const called = nameOfLearner(id, learners);
  const own = () => pieces().filter((piece) => piece.learner === id);
  const field = h("input", {
    value: name,
    maxlength: LONGEST_NAME,
    placeholder: learners[1] ? `Learner ${place + 1}` : "Your name",
    autocomplete: "off",
    "aria-label": `Name of learner ${place + 1}`,
  });
  field.oninput = () => {
    const renamed = register().learners.map((each) =>
      each.id === id ? { id, name: field.value } : each,
    );
    changeRegister({ learners: renamed });
  };

  function remove() {
    forget(own());
    changeRegister({ learners: register().learners.filter((each) => each.id !== id) });
  }
  function ask() {
    const whose = learners[1] ? `${nameOfLearner(id)}'s` : "your";
    askFirst(`Forget ${whose} lessons, practice and games?`, "Forget it all", remove);
  }

  const progresses = own().filter(({ kind }) => kind === "progress");
  const lessons = progresses.flatMap(
    ({ key }) => parsed(textAt(key) ?? "", readProgress)?.lessons ?? [],
  );
  const isCurrent = id === register().current;
  return h(
    "li",
    {},
    field,
    h(
      "span",
      { class: "small" },
      `${lessons.length} lesson${lessons.length === 1 ? "" : "s"} done`,
    ),
    learners[1] &&
      button(isCurrent ? "Learning" : "Choose", () => changeRegister({ current: id }), {
        "data-key": `choose ${id}`,
        "aria-pressed": isCurrent,
        "aria-label": `${isCurrent ? "Learning:" : "Choose"} ${called}`,
      }),
    button("Forget", ask, { "data-key": `forget ${id}`, "aria-label": `Forget ${called}` }),
  );
}
