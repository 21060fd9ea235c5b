import json
import subprocess

import pytest

from cribbage.guide.linker import Linker, LinkError, parse

CARDS = "export const FIVE = 5;\nexport function twice(n) {\n  return 2 * n;\n}\n"


def linked(**sources):
    return Linker({f"crib/{name}": parse(text, f"{name}.js") for name, text in sources.items()})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('import cards from "crib/cards";', "does not know this form"),
        ('import "crib/cards";', "does not know this form"),
        ('import { FIVE } from "./cards.js";', "does not know this form"),
        ('import { FIVE } from "crib/cards" with { type: "json" };', "does not know this form"),
        ("export default 5;", "does not know this form"),
        ("export let count = 0;", "does not know this form"),
        ("export const { a, b } = pair;", "does not know this form"),
        ("export { a };", "does not know this form"),
        ("const a = 1; export { a };", "does not know this form"),
        ('export * from "crib/cards";', "does not know this form"),
        ("const here = import.meta.url;", "does not know this form"),
        ("const later = (name) => import(name);", "does not know this form"),
        ('const cards = await import("crib/cards");', "only inside a function"),
        ('import { SIX } from "crib/cards";', "no SIX in crib/cards"),
        ('import { FIVE } from "crib/crads";', "no FIVE in crib/crads"),
        ('import * as me from "crib/main";', "makes a circle"),
    ],
)
def test_what_cannot_be_linked_is_refused_by_file_and_line(line, cause):
    before = '/**\n * Words.\n */\nimport {\n  twice,\n} from "crib/cards";\n'
    with pytest.raises(LinkError, match=f"main.js, line 7: .*{cause}"):
        linked(cards=CARDS, main=before + line)


def test_a_module_needs_only_the_parts_that_it_imports():
    parts = {"data/A": "export const A = 1;", "data/B": "export const B = 2;"}
    linker = linked(**parts, cards=CARDS, main='import { B } from "crib/data";')
    assert linker.needed_by(["crib/main"]) == {"crib/main", "crib/data/B"}


@pytest.mark.slow
def test_linked_modules_run_once_each_and_only_when_imported():
    linker = linked(
        cards=f'console.log("cards");\n{CARDS}',
        unasked='console.log("unasked");',
        widget='import * as all from "crib/cards";\nexport const ten = all.twice(all.FIVE);',
        main="""\
import { FIVE as five } from "crib/cards";
// Comments may speak of import(this) and await that.
import(`crib/${"widget"}`)
  .then(({ ten }) => console.log(five + ten))
  .then(() => import("crib/absent"))
  .catch((error) => console.log(error.message));
""",
    )
    scripts = [linker.script(["crib/widget", "crib/unasked"]), linker.shell()]
    page = f"""for (const [src, text] of {json.dumps(scripts)}.entries()) {{
      globalThis.document = {{ currentScript: {{ src }}, scripts: [] }};
      vm.runInThisContext(text);
    }}"""
    said = subprocess.check_output(["node", "-e", page], text=True)
    assert said.splitlines() == ["cards", "15", "The page has not loaded crib/absent."]
