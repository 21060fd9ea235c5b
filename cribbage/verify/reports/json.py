"""A report as JSON."""

import json

from msgspec import Struct, to_builtins


def as_json(report: Struct) -> str:
    return json.dumps(to_builtins(report), indent=1) + "\n"
