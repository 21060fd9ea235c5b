"""The JavaScript's imports, those of types included, point down only and run in no circle."""

import re
from graphlib import TopologicalSorter

from cribbage.guide.assets import WEB

FLOORS = [
    *("data", "engine", "notation", "drawing", "strategy", "coach", "skills", "protocol"),
    *("search", "store", "ui", "classroom", "exercises", "pages", "main"),
]
IMPORTS = {
    file.relative_to(WEB).with_suffix("").as_posix(): set(
        re.findall(r'"crib/([\w/]+)"', file.read_text("utf-8"))
    )
    for file in WEB.rglob("*.js")
}


def floor(module):
    return FLOORS.index(module.partition("/")[0])


def test_imports_point_down():
    upward = [
        (module, imported)
        for module, imports in IMPORTS.items()
        for imported in imports
        if floor(imported) > floor(module)
    ]
    assert upward == []


def test_there_is_no_circle():
    assert set(TopologicalSorter(IMPORTS).static_order()) == {"data", "search/index", *IMPORTS}
