"""The data behind each generated part of the reference, by the name of its template."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from markupsafe import Markup

from cribbage.classroom.bank import topics
from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.drawing.board import board
from cribbage.engine.rules import CRIB_SIZE, RULE_SETS, RuleSet
from cribbage.protocol import shapes
from cribbage.protocol.ops import HELLO, OPS
from cribbage.scenarios.steps import STEPS
from cribbage.scenarios.values import TYPES
from cribbage.strategy.census import census


def _variant(rules: RuleSet) -> dict[str, object]:
    added = (CRIB_SIZE - players * rules.thrown for players in rules.players)
    return {
        "Players": ", ".join(map(str, rules.players)) + ", as partners" * rules.partners,
        "Cards dealt": rules.dealt,
        "Cards thrown": rules.thrown,
        "Added from the pack": ", ".join(map(str, added)),
        "Crib and heels go to": "dealer's left" if rules.crib_to_dealers_left else "dealer",
        "Counts in the play": "one" if rules.single_count else "all",
        "Flush in hand": f"{rules.kept} or {rules.kept + 1}",
        "Flush in crib": "5" if rules.crib_flush_needs_starter else "4 or 5",
        "Head start": rules.head_start or "–",
        "Played to": rules.target,
        "Skunk on or under": rules.skunk or "–",
        "Double skunk": rules.double_skunk or "–",
    }


REFERENCES: dict[str, Callable[[], dict[str, Any]]] = {
    "summary.html": dict,
    "variants.html": lambda: {"variants": {n: _variant(rules) for n, rules in RULE_SETS.items()}},
    "census.html": lambda: {"tables": {"hand": census(), "crib": census(crib=True)}},
    "printables.html": lambda: {"board": lambda target: Markup(board(target, 2))},
    "topics.md": lambda: {"topics": topics()},
    "steps.md": lambda: {"steps": STEPS, "types": TYPES},
    "ops.md": lambda: {
        "ops": {"hello": HELLO, **OPS},
        "details": {"A combination": shapes.COMBINATION, "An event": shapes.EVENT},
    },
    "mistakes.md": lambda: {
        "by_op": [(op, list(each)) for op, each in groupby(CATALOGUE.values(), lambda m: m.op)]
    },
}
