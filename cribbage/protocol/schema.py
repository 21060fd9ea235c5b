"""Protocol 1 as a JSON Schema."""

from inspect import cleandoc, getdoc
from typing import Any

from msgspec import Struct
from msgspec.json import schema_components

from cribbage.engine.rules import RULE_SETS, RuleSet
from cribbage.protocol.ops import REQUESTS
from cribbage.protocol.ops.hello import HelloReply, HelloRequest

Schema = dict[str, Any]


class _Error(Struct):
    error: str


class _Unsupported(Struct):
    unsupported: bool


MESSAGES: dict[str, tuple[type[Struct], type[Struct]]] = {
    "hello": (HelloRequest, HelloReply),
    **{op: (request, request.reply_type) for op, request in REQUESTS.items()},
}


def schema() -> Schema:
    """Any request matches the whole schema. A reply matches `#/$defs/OP-reply`."""
    requests = {f"{op}-request": _request(request) for op, (request, _) in MESSAGES.items()}
    replies = {
        f"{op}-reply": {"anyOf": [_reply(kind) for kind in (reply, _Error, _Unsupported)]}
        for op, (_, reply) in MESSAGES.items()
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Cribbage rulebook, protocol 1",
        "oneOf": [{"$ref": f"#/$defs/{name}"} for name in requests],
        "$defs": requests | replies | {"house-rules": _whole(RuleSet)},
    }


def asks(request: type[Struct]) -> str:
    """What an op is for, on one line."""
    return " ".join((getdoc(request) or "").split())


def _request(kind: type[Struct]) -> Schema:
    message: Schema = {"description": asks(kind), **_message(kind)}
    if "rules" in message["properties"]:
        names_or_house = [{"enum": list(RULE_SETS)}, {"$ref": "#/$defs/house-rules"}]
        message["properties"]["rules"] = {"anyOf": names_or_house}
        message["required"].sort(key=lambda key: key == "rules")  # Last, as it was released.
    return message


def _reply(kind: type[Struct]) -> Schema:
    """The id is null where a request had none, and null is a way to leave out a key of `hello`."""
    message = _message(kind)
    properties = message["properties"]
    optional = properties.keys() - message["required"] if kind is HelloReply else ()
    for key in ("id", *optional):
        properties[key] = {"anyOf": [properties[key], {"type": "null"}]}
    return message


def _message(kind: type[Struct]) -> Schema:
    whole = _whole(kind)
    properties = {"id": {"type": "integer"}, **whole["properties"]}
    return {"type": "object", "properties": properties, "required": ["id", *whole["required"]]}


def _whole(kind: type) -> Schema:
    """With no references, so that each message's schema can be used alone."""
    [root], components = schema_components([kind], ref_template="{name}")

    def inlined(part: Any) -> Any:
        if isinstance(part, list):
            return [inlined(each) for each in part]
        if isinstance(part, str):
            return cleandoc(part)  # Some versions of msgspec leave a docstring indented.
        if not isinstance(part, dict):
            return part
        referred = inlined(components[part["$ref"]]) if "$ref" in part else {}
        return referred | {key: inlined(value) for key, value in part.items() if key != "$ref"}

    whole: Schema = inlined(root)
    return whole
