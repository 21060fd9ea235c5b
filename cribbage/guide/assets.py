"""Writes the site's stylesheet, its one script and the bank of questions. It needs no node."""

import json
import re
from pathlib import Path

from cribbage import drawing
from cribbage.about import PACKAGE
from cribbage.classroom.bank import banks
from cribbage.files import write_text
from cribbage.guide.data import bank_script, data_module

WEB = PACKAGE / "web"
_MARKUP = Path(drawing.__file__).with_name("markup")
_STYLES = Path(__file__).with_name("styles")
# Indents and JSDoc are a third of the source, and a slow phone feels them.
_FOR_READERS = re.compile(r"^ *(/\*\*(?s:.*?)\*/)?", re.MULTILINE)

# A page opened from a folder may not fetch modules, but it may import them from data: URLs.
_LOADER = """\
{
  const imports = {};
  for (const [name, source] of Object.entries(MODULES)) {
    const named = `${source}//# sourceURL=${name}.js`;
    imports[name] = `data:text/javascript;charset=utf-8,${encodeURIComponent(named)}`;
  }
  const map = document.createElement("script");
  map.type = "importmap";
  map.textContent = JSON.stringify({ imports });
  document.head.append(map);
  import("crib/main");
}
"""


def modules() -> dict[str, str]:
    """The source of each module, by the name that it is imported by."""
    files = {file.relative_to(WEB).with_suffix(""): file for file in WEB.rglob("*.js")}
    sources = {
        f"crib/{name.as_posix()}": _FOR_READERS.sub("", files[name].read_text("utf-8"))
        for name in sorted(files)
    }
    return sources | {"crib/data": data_module()}


def write(static: Path) -> None:
    styles = [*sorted(_MARKUP.glob("*.css")), *sorted(_STYLES.glob("*.css"))]
    write_text(static / "cribbage.css", "\n".join(file.read_text("utf-8") for file in styles))
    write_text(static / "cribbage.js", _LOADER.replace("MODULES", json.dumps(modules())))
    for number, bank in banks().items():
        for topic in bank:
            write_text(static / "bank" / f"{number}-{topic}.js", bank_script(number, topic))
