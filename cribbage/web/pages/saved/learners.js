// The learners who share a device, each with their own lessons and games.

import { newId, parsed } from "crib/store/kept";
import { changeRegister, isSameName, nameOfLearner, register } from "crib/store/learners";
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
    const isTaken = learners.some((each) => isSameName(each.name, name));
    if (!name) return form.querySelector("input")?.focus();
    if (isTaken) return redraw(status, feedback(say(`${name} is already here.`, "retry")));
    const id = newId();
    changeRegister({ learners: [...learners, { id, name }], current: id });
    form.reset();
    redraw(status);
    say(`${name} is learning now.`);
  };

  let drawn = "";
  function draw() {
    const { learners, current } = register();
    const facts = JSON.stringify([current, learners.map(({ id }) => [id, lessonsOf(id)])]);
    const typed = [...list.querySelectorAll("input")].map((field) => field.value);
    // Redrawing for a name that is being typed would close a phone's keyboard.
    if (facts === drawn && learners.every(({ name }, place) => name === typed[place])) return;
    drawn = facts;
    redraw(list, learners.map(row));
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

/** @param {string} id */
const workOf = (id) => pieces().filter((piece) => piece.learner === id);

/** How many lessons a learner has finished. @param {string} id */
const lessonsOf = (id) =>
  workOf(id)
    .filter(({ kind }) => kind === "progress")
    .flatMap(({ key }) => parsed(textAt(key) ?? "", readProgress)?.lessons ?? []).length;

/** @param {Learner} learner @param {number} place @param {Learner[]} learners */
function row({ id, name }, place, learners) {
  const [isShared, isCurrent] = [learners.length > 1, id === register().current];
  const field = h("input", {
    value: name,
    maxlength: LONGEST_NAME,
    placeholder: isShared ? `Learner ${place + 1}` : "Your name",
    autocomplete: "off",
    "aria-label": `Name of learner ${place + 1}`,
  });
  const choose = button(isCurrent ? "Learning" : "Choose", () => changeRegister({ current: id }), {
    "data-key": `choose ${id}`,
    "aria-pressed": isCurrent,
  });
  const remove = button("Forget", askToForget, { "data-key": `forget ${id}` });

  function nameButtons() {
    for (const each of [choose, remove]) {
      each.setAttribute("aria-label", `${each.textContent} ${nameOfLearner(id)}`);
    }
  }

  function askToForget() {
    const whose = isShared ? `${nameOfLearner(id)}'s` : "your";
    askFirst(`Forget ${whose} lessons, practice and games?`, "Forget it all", () => {
      forget(workOf(id));
      changeRegister({ learners: register().learners.filter((each) => each.id !== id) });
    });
  }

  field.oninput = () => {
    const renamed = { id, name: field.value };
    changeRegister({
      learners: register().learners.map((each) => (each.id === id ? renamed : each)),
    });
    nameButtons();
  };
  nameButtons();
  const done = `${lessonsOf(id)} lesson${lessonsOf(id) === 1 ? "" : "s"} done`;
  return h("li", {}, field, h("span", { class: "small" }, done), isShared && choose, remove);
}
