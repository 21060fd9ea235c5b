// The front page's box for the code on a worksheet.

import { parseCode, writeCode } from "crib/classroom/codes";
import { h, orRefusal, redraw } from "crib/ui/dom";
import { textField, valuesOf } from "crib/ui/form";
import { pageLink } from "crib/ui/links";

/** @param {HTMLElement} root */
export function mount(root) {
  const status = h("div");
  const form = h(
    "form",
    { class: "fields sheet-code" },
    textField("code", "A worksheet's code", "", ""),
    h("button", { class: "button" }, "Open it"),
  );

  function open() {
    const code = writeCode(parseCode(valuesOf(form).code));
    location.href = pageLink("learn/practice", { code });
    return null;
  }

  form.querySelector("input")?.setAttribute("placeholder", "Such as 1R2-4821");
  form.onsubmit = (event) => {
    event.preventDefault();
    redraw(status, orRefusal(open));
    status.scrollIntoView({ block: "nearest" });
  };
  root.replaceChildren(form, status);
}
