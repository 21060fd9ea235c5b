// Takes a record from a file, or as pasted text.

import { CribbageError } from "crib/engine/cards";
import { button, controls, feedback, h, mainButton, redraw, refusal } from "crib/ui/dom";
import { linesField, valuesOf } from "crib/ui/form";

const LARGEST_FILE_MB = 2;

/** @param {(text: string) => void} open throws if the text is no record */
export function recordOpener(open) {
  const status = h("div");
  const chooser = h("input", { type: "file", hidden: true });
  const box = linesField("pasted", "The record, or a log that holds one");
  const paste = h(
    "div",
    { hidden: true },
    box,
    controls(mainButton("Replay it", () => attempt(new Blob([valuesOf(box).pasted])))),
  );

  /** @param {unknown} error */
  const refuse = (error) => redraw(status, refusal(error));

  /** @param {Blob} file */
  function attempt(file) {
    redraw(status, feedback({ text: "Reading it…" }));
    return textOf(file).then(open).catch(refuse);
  }

  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) await attempt(file);
    chooser.value = "";
  };
  function offerBox() {
    paste.hidden = false;
    box.focus();
  }
  const buttons = [
    mainButton("Open a record", () => chooser.click()),
    button("Paste one", offerBox),
  ];
  return {
    element: h("div", {}, controls(buttons), chooser, paste, status),
    refuse,
    clear: () => redraw(status),
  };
}

/** Unlike `File.text`, a FileReader knows the UTF-16 that Windows writes. @param {Blob} file @returns {Promise<string>} */
function textOf(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE_MB * 1e6) {
      throw new CribbageError(`That is over ${LARGEST_FILE_MB} MB: split it up.`);
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new CribbageError("That file cannot be read."));
    reader.readAsText(file);
  });
}
