"""Reads what a function returns as the protocol's reply."""

import json
import re

from .vocabulary import VOCABULARY, Keys


def reply_from(op: str, returned: object) -> Keys:
    """It has only the keys that were given, and those may hold anything."""
    # By way of JSON, as from an adapter: a tuple is then a list, and 8.0 is 8.
    value = json.loads(json.dumps(returned, default=repr), parse_float=_number)
    returns, keys = VOCABULARY["ops"][op]["returns"], VOCABULARY["ops"][op]["reply"]
    if op == "throw" and value == []:
        return {"kept": None}  # The protocol's way to refuse, which from a function means a skip.
    if isinstance(returns, str):
        return {returns: value}
    if isinstance(returns, list):
        is_whole = isinstance(value, list) and len(value) == len(returns)
        return dict(zip(returns, value, strict=True)) if is_whole else {}
    if not isinstance(value, dict):
        return {}
    return {
        key: value[key]
        for key, about in keys.items()
        if key in value and (about["required"] or value[key] is not None)
    }


def _number(text: str) -> float:
    value = float(text)
    return int(value) if value.is_integer() else value


def fault_in(op: str, reply: Keys) -> str:
    """Why this is no answer at all, right or wrong, or else nothing."""
    returns, keys = VOCABULARY["ops"][op]["returns"], VOCABULARY["ops"][op]["reply"]
    for key, about in keys.items():
        if key in reply and not _fits(reply[key], about["schema"]):
            return f"{key} must be {about['shape']}."
        if key not in reply and about["required"]:
            wanted = f"[{', '.join(returns)}]" if returns else f'a dict with the key "{key}"'
            return f"{op} must return {wanted}."
    return ""


def _fits(value: object, schema: Keys) -> bool:
    if "anyOf" in schema:
        return any(_fits(value, choice) for choice in schema["anyOf"])
    if "enum" in schema:
        return value in schema["enum"]
    match schema["type"]:
        case "array":
            return isinstance(value, list) and all(_fits(item, schema["items"]) for item in value)
        case "string":
            return isinstance(value, str) and re.fullmatch(schema["pattern"], value) is not None
        case "integer":
            return type(value) is int  # Not isinstance: True is no number.
    return isinstance(value, dict)
