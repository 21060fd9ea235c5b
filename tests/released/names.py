"""The ids and pages that users' lists and links name."""

from cribbage.about import DOCS
from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.scenarios.reader import the_rulebook
from tests.released.snapshots import GOLDEN

LISTED = GOLDEN / "names.txt"


def names():
    book = the_rulebook()
    return {
        *(f"case {case.id}" for case in book.cases),
        *(f"rule {rule.id}" for rule in book.rules),
        *(f"mistake {id}" for id in CATALOGUE),
        *(f"page {page.relative_to(DOCS).as_posix()[:-3]}" for page in DOCS.rglob("*.md")),
    }


def listed():
    return set(LISTED.read_text("utf-8").splitlines())
