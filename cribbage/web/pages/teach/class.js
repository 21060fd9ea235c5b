// The class list: paste it once, and give each pupil a level.

import { SHEETS } from "crib/data";
import { insist, replaced } from "crib/engine/cards";
import { readRegister } from "crib/notation/register";
import { listed, many } from "crib/notation/text";
import { CLASSES, isSame, joinedBy, LEVELS, NEW_CLASS, titleOf } from "crib/store/classes";
import { askFirst } from "crib/ui/asking";
import {
  button,
  controls,
  dataTable,
  feedback,
  h,
  mainButton,
  orRefusal,
  redraw,
  say,
} from "crib/ui/dom";
import { fill, linesField, textField, valuesOf } from "crib/ui/form";
import { linkButton, readLink } from "crib/ui/links";
import { fromShelf } from "crib/ui/shelf";

/** @import { Class, Pupil } from "crib/store/classes" */

/** @param {HTMLElement} root */
export function mount(root) {
  const form = h(
    "div",
    { class: "fields" },
    textField("title", "Name of the class"),
    linesField("pasted", "Pupils: paste them from a spreadsheet or register, or type one a line"),
  );
  const [status, register, tally] = [h("div"), h("div"), h("p")];
  let theClass = NEW_CLASS;

  const { list, save, change, beginAnother } = fromShelf(CLASSES, {
    heading: "Classes on this device",
    describe: (each) => `${titleOf(each)}, ${many(each.pupils.length, "pupil")}`,
    draw,
  });

  /** @param {Partial<Class>} changes */
  function note(changes) {
    theClass = { ...theClass, ...changes };
    save(theClass);
    redraw(tally, tallyOf(theClass.pupils));
  }

  function add() {
    insist(theClass.pasted.trim(), "Paste or type some names first.");
    const { pupils: pasted, notes } = readRegister(theClass.pasted);
    const pupils = joinedBy(theClass.pupils, pasted);
    const added = pupils.length - theClass.pupils.length;
    insist(pupils.length <= SHEETS.maxClass, `A class has at most ${SHEETS.maxClass} pupils.`);
    change({ ...theClass, pupils, pasted: "" });
    const known = pasted.length > added ? [`${pasted.length - added} already in the class.`] : [];
    return feedback(say([`Added ${many(added, "pupil")}.`, ...known, ...notes].join(" "), "right"));
  }

  function addOnce() {
    // A second tap leaves the first one's answer to be read.
    if (!theClass.pasted && status.firstChild) return;
    redraw(status, orRefusal(add));
  }

  /** @param {Pupil} pupil @param {number} place */
  function row(pupil, place) {
    /** @param {Partial<Pupil>} changes */
    const edit = (changes) =>
      note({ pupils: replaced(theClass.pupils, place, { ...theClass.pupils[place], ...changes }) });
    const remove = () =>
      askFirst(`Remove ${theClass.pupils[place].name} from the class?`, "Remove", () =>
        change({ ...theClass, pupils: theClass.pupils.filter((_, at) => at !== place) }),
      );
    return cellsFor(pupil, place, edit, remove);
  }

  /** @param {Class | null} opened */
  function draw(opened) {
    theClass = opened ?? NEW_CLASS;
    const { title, pasted, pupils } = theClass;
    fill(form, { title, pasted });
    redraw(status);
    redraw(tally, tallyOf(pupils));
    redraw(
      register,
      pupils.length > 0 && [
        tally,
        dataTable(["Pupil", "Level", "Large print", hidden("Remove")], pupils.map(row)),
        controls(
          linkButton("Make their sheets", "teach/worksheets", true, { class: readLink().id }),
          linkButton("Run a tournament", "teach/tournament"),
          button("Add another class", beginAnother),
        ),
      ],
    );
  }

  form.oninput = () => note(valuesOf(form));
  register.className = "register";
  root.replaceChildren(
    form,
    controls(mainButton("Add to the class", addOnce)),
    status,
    register,
    list,
  );
}

/** @param {string} words */
const hidden = (words) => h("span", { class: "unseen" }, words);

/** @param {Pupil} pupil @param {number} place @param {(changes: Partial<Pupil>) => void} edit @param {() => void} remove */
function cellsFor({ name, level, isLarge }, place, edit, remove) {
  const named = h("input", { value: name, maxlength: 200, "aria-label": `Pupil ${place + 1}` });
  named.oninput = () => edit({ name: named.value });
  const levels = LEVELS.map((each) => {
    const onchange = () => edit({ level: each });
    const choice = { type: "radio", name: `level-${place}`, checked: each === level, onchange };
    return h("label", {}, h("input", choice), h("span", {}, each));
  });
  const large = h("input", {
    type: "checkbox",
    checked: isLarge,
    "aria-label": `Large print for ${name}`,
  });
  large.onchange = () => edit({ isLarge: large.checked });
  return [
    named,
    h("div", { class: "levels", role: "radiogroup", "aria-label": `Level for ${name}` }, levels),
    large,
    button("×", remove, { class: "quiet", "aria-label": `Remove ${name}`, "data-key": place }),
  ];
}

/** @param {Pupil[]} pupils */
function tallyOf(pupils) {
  const atEach = LEVELS.map(
    (level) => `${pupils.filter((pupil) => pupil.level === level).length} at level ${level}`,
  );
  const twice = pupils.find(
    ({ name }, place) => name && pupils.findIndex((other) => isSame(other.name, name)) < place,
  );
  return [
    h("b", {}, `${many(pupils.length, "pupil")}: `),
    `${listed(atEach)}.`,
    twice && ` Two are called ${twice.name}: add an initial to tell them apart.`,
  ];
}
