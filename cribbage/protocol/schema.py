"""Protocol 1 as a JSON Schema."""

from cribbage.engine.rules import RULE_SETS
from cribbage.protocol.ops import HELLO, OPS, Op
from cribbage.protocol.shapes import FLAG, TEXT, WHOLE, Key, Message, one_of, schema_of

_ID = {"id": Key(WHOLE)}


def schema() -> Message:
    """Any request matches the whole schema. A reply matches `#/$defs/OP-reply`."""
    ops = {"hello": HELLO, **OPS}
    refusals = [schema_of(_ID | {"error": Key(TEXT)}), schema_of(_ID | {"unsupported": Key(FLAG)})]
    requests = {f"{name}-request": _request(name, op) for name, op in ops.items()}
    replies = {
        f"{name}-reply": {"anyOf": [schema_of({**_ID, **op.reply}), *refusals]}
        for name, op in ops.items()
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Cribbage rulebook, protocol 1",
        "oneOf": [{"$ref": f"#/$defs/{name}"} for name in requests],
        "$defs": requests | replies,
    }


def _request(name: str, op: Op) -> Message:
    keys = {**_ID, "op": Key(one_of(name)), **op.request}
    if op is not HELLO:
        keys |= {"rules": Key(one_of(*RULE_SETS)), "detail": Key(FLAG, required=False)}
    return {"description": op.asks, **schema_of(keys)}
