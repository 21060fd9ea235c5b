"""The stylesheets are joined into one, so a rule meant for one kind of page can land on another."""

import re
from pathlib import Path

import cribbage.guide

STYLES = Path(cribbage.guide.__file__).with_name("styles")
FOR_EVERY_PAGE = {"bar", "controls", "page", "scenarios", "table"}


def test_a_class_that_one_kind_of_page_styles_everywhere_is_not_used_by_another():
    kinds = {}
    for sheet in STYLES.glob("*.css"):
        kind = sheet.stem.partition("-")[0]
        if kind not in FOR_EVERY_PAGE:
            kinds[kind] = kinds.get(kind, "") + sheet.read_text("utf-8")
    clashes = [
        (name, kind, other)
        for kind, rules in kinds.items()
        for name in re.findall(r"^\s*\.([\w-]+) \{", rules, re.MULTILINE)
        for other, others_rules in kinds.items()
        if other != kind and re.search(rf"\.{name}(?![\w-])", others_rules)
    ]
    assert len(kinds) > 1
    assert clashes == []
