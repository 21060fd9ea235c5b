"""What the exported steps are told of the rulebook, made from its own tables so as not to drift."""

import re
from typing import NamedTuple

from msgspec import inspect

from cribbage.engine.cards import PACK
from cribbage.engine.play import LIMIT
from cribbage.engine.rules import RULE_SETS
from cribbage.engine.soundness import SKUNK_LINES
from cribbage.notation import words
from cribbage.protocol.keys import Json, keys_of
from cribbage.protocol.messages import Reply
from cribbage.protocol.ops import OPS
from cribbage.scenarios import values
from cribbage.scenarios.draft import UNSAID
from cribbage.scenarios.export.features import TAGS
from cribbage.scenarios.steps import STEPS, Step


class Signature(NamedTuple):
    """The user's function for an op. It takes these keys of the request, and then `rules`.

    It returns the value of one key of the reply, or a list of several, or else the whole reply.
    """

    takes: tuple[str, ...]
    returns: str | tuple[str, ...] | None = None


SIGNATURES = {
    "show": Signature(("hand", "starter", "crib"), "points"),
    "peg": Signature(("pile",), "points"),
    "deal": Signature(("hands", "crib", "starter", "dealer", "scores"), "scores"),
    "game": Signature(("cuts", "scores", "deals"), "scores"),
    "setup": Signature(("players", "dealer", "first_deal", "pack")),
    "cut": Signature(("cuts",), "seats"),
    "throw": Signature(("dealt", "thrown"), "kept"),
    "legal": Signature(("pile", "hand"), "cards"),
    "result": Signature(("scores",)),
    "muggins": Signature(("points", "claimed", "heels"), ("player", "opponent")),
}


def vocabulary() -> Json:
    return {
        "steps": [_step(step) for step in STEPS],
        "patterns": {each.name: each.pattern for each in values.TYPES},
        "choices": values.CHOICES,
        "ranks": {word: rank.code for word, rank in words.RANKS.items()},
        "suits": words.SUITS,
        "fillers": words.FILLERS,
        "invisible": words.INVISIBLE,
        "counts_as": {card.rank.code: card.value for card in PACK},
        "limit": LIMIT,
        "rule_sets": RULE_SETS,
        "skunk_lines": SKUNK_LINES,
        "unsaid": UNSAID | {"pack": ()},
        "ops": {
            op: {**SIGNATURES[op]._asdict(), "reply": _reply_keys(request.reply_type)}
            for op, request in OPS.items()
        },
        "tags": TAGS,
    }


def _step(step: Step) -> Json:
    return {
        "keyword": step.keyword,
        "form": step.form,
        "pattern": step.pattern,
        "values": re.findall(r"{(\w+)}", step.form),
        "takes_table": step.takes_table,
    }


def _reply_keys(reply: type[Reply]) -> Json:
    """For each key, what it must hold: in words as `shape`, and as `schema`."""
    about = inspect.type_info(reply)
    assert isinstance(about, inspect.StructType)
    keys = keys_of(reply)
    return {
        field.name: {
            "required": field.required,
            "shape": keys[field.name].shape,
            "schema": _schema(field.type),
        }
        for field in about.fields
    }


def _schema(kind: inspect.Type) -> Json:
    """JSON Schema with no references, and so little else that a few lines can check it."""
    match kind:
        case inspect.Metadata(type=inner):
            return _schema(inner)
        case inspect.UnionType(types=choices):
            return {"anyOf": [_schema(choice) for choice in choices]}
        case inspect.VarTupleType(item_type=item):
            return {"type": "array", "items": _schema(item)}
        case inspect.EnumType(cls=choices):
            return {"enum": list(choices)}
        case inspect.NoneType():
            return {"enum": [None]}
        case inspect.StrType(pattern=pattern):
            return {"type": "string", "pattern": pattern}
        case inspect.IntType():
            return {"type": "integer"}
    return {"type": "object"}
