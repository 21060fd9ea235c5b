"""Reads a line of the wire as JSON, whatever a faulty program has put on it."""

import json
import re
from math import isfinite

from msgspec import DecodeError
from msgspec.json import Decoder

MAX_DEPTH = 100
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')


def parse_line(line: bytes) -> dict[str, object] | None:
    """The JSON object on a line, if that is what it holds. It can always be written out again."""
    text = line.decode(errors="replace").removeprefix("\ufeff")
    if len(text) > MAX_DEPTH and text.count("[") + text.count("{") > MAX_DEPTH:
        text = _shallow(text)
    try:
        value = _decoded(text)
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


def _decoded(text: str) -> object:
    """The quick decoder refuses the NaN and the broken Unicode that faulty programs print."""
    try:
        return _QUICK.decode(text)
    except DecodeError:
        return _LENIENT.decode(text)


def _shallow(text: str) -> str:
    """With a note in place of whatever is nested too deep for Python to read, print or compare."""
    kept, start, depth = [], 0, 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[0] in "[{":
            depth += 1
            if depth == MAX_DEPTH + 1:
                kept.append(text[start : token.start()] + '"(nested too deep)"')
        elif token[0] in "]}":
            if depth == MAX_DEPTH + 1:
                start = token.end()
            depth -= 1
    return "".join(kept) + (text[start:] if depth <= MAX_DEPTH else "")


def number(text: str) -> int | float | str:
    """8.0 is 8, since some languages have no other way to write it. 1e999 and NaN stay as text."""
    value = float(text)
    if not isfinite(value):
        return text
    return int(value) if value.is_integer() else value


_QUICK = Decoder(float_hook=number)
_LENIENT = json.JSONDecoder(parse_float=number, parse_constant=number)
