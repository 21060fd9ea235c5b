"""The cases as plain test vectors."""

import json
from collections.abc import Iterable

from msgspec import to_builtins

from cribbage.about import __version__
from cribbage.protocol.keys import Json
from cribbage.protocol.schema import schema
from cribbage.scenarios.model import Case

# The same for all, so that no case changes when another is added before it.
_MESSAGE_ID = 1


def case_files(cases: Iterable[Case]) -> dict[str, str]:
    """The cases, and the schema that they fit."""
    named: list[Json] = []
    house: list[Json] = []  # Apart, so that a reader of `cases` always finds a name under `rules`.
    for case in cases:
        (house if case.request.rule_set.is_house else named).append(_vector(case))
    vectors = {"format": 1, "rulebook": __version__, "cases": named, "house_cases": house}
    return {
        "cases.json": json.dumps(to_builtins(vectors), indent=1) + "\n",
        "protocol.schema.json": json.dumps(schema(), indent=1) + "\n",
    }


def _vector(case: Case) -> Json:
    return {
        "id": case.id,
        "title": case.title,
        "request": {"id": _MESSAGE_ID, **to_builtins(case.request)},
        "expected": {key: getattr(case.expected, key) for key in case.stated},
        "reply": {"id": _MESSAGE_ID, **to_builtins(case.request.answer())},
    }
