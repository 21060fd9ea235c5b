// Looks up a sheet by its code. Nothing else has a say in which sheet that is.

import { levelsOf } from "crib/classroom/bank";
import { parseCode, writeCode } from "crib/classroom/codes";
import { sheetFor } from "crib/classroom/sets";
import { drawKey, drawSheet } from "crib/pages/teach/sheets";
import { controls, h, mainButton, redraw, refusal } from "crib/ui/dom";
import { follow, textField } from "crib/ui/form";
import { linkButton } from "crib/ui/links";
import { withRetry } from "crib/ui/screen";

/** @param {HTMLElement} root */
export function mount(root) {
  const form = h("div", { class: "fields sheet-code" }, textField("code", "The code on the sheet"));
  const [status, preview] = [h("div"), h("div", { class: "sheets" })];
  let latest = "";

  /** @param {string} written */
  async function lookUp(written) {
    latest = written;
    redraw(status);
    redraw(preview);
    if (!written.trim()) return;
    const code = parseCode(written);
    const levels = await withRetry(status, () => levelsOf(code));
    if (latest !== written) return;
    const [sheet, link] = [sheetFor(levels, code), { code: writeCode(code) }];
    redraw(
      status,
      controls(
        mainButton("Print", () => window.print()),
        linkButton("Use it for the class", "teach/worksheets", false, link),
        linkButton("Put it on the projector", "teach/projector", false, link),
      ),
    );
    redraw(preview, drawKey(sheet), drawSheet(sheet));
  }

  form.querySelector("input")?.setAttribute("placeholder", "Such as 1R2-4821");
  follow(form, ({ code }) => lookUp(code).catch((error) => redraw(status, refusal(error))));
  root.replaceChildren(h("div", { class: "no-print" }, form, status), preview);
}
