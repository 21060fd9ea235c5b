"""The rulebook as files, for people who run Cucumber or plain test vectors."""

import json

from cribbage.about import FEATURES, __version__
from cribbage.protocol.reference import answer
from cribbage.protocol.schema import schema
from cribbage.scenarios.reader import the_rulebook


def exported() -> dict[str, str]:
    """Each file's text, by its path."""
    cases = [
        {
            "id": case.id,
            "title": case.title,
            "request": case.request,
            "expected": case.expected,
            "reply": answer(case.request),
        }
        for case in the_rulebook().cases
    ]
    vectors = {"format": 1, "rulebook": __version__, "cases": cases}
    return {
        **{
            f"features/{file.relative_to(FEATURES).as_posix()}": file.read_text("utf-8")
            for file in sorted(FEATURES.rglob("*.feature"))
        },
        "cases.json": json.dumps(vectors, indent=1) + "\n",
        "protocol.schema.json": json.dumps(schema(), indent=1) + "\n",
    }
