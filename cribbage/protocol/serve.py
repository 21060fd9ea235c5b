"""The reference engine as an adapter."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedIOBase
from typing import IO

import msgspec
from msgspec import Struct, structs, to_builtins

from cribbage.about import __version__
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import RULE_SETS, RuleSet
from cribbage.protocol.keys import Json
from cribbage.protocol.lines import parse_line
from cribbage.protocol.ops import OPS, REQUESTS, read_request
from cribbage.protocol.ops.hello import PROTOCOL, HelloReply

HELLO = HelloReply(
    PROTOCOL,
    "cribbage-rulebook",
    tuple(OPS),
    __version__,
    tuple(RULE_SETS),
    house_rules=True,
    every_starter=True,
)
_UNSUPPORTED = {"unsupported": True}


def serve(requests: BufferedIOBase, replies: IO[bytes], only: RuleSet | None = None) -> None:
    """With `only`, it plays that rule set alone, under the name of the one that it is based on."""
    for lines in _batches(requests):
        asked = [line for line in lines if line.removeprefix(BOM_UTF8).strip()]
        answered = [_written(reply_to(line, only)) + b"\n" for line in asked]
        replies.write(b"".join(answered))
        replies.flush()


def _written(reply: Json) -> bytes:
    """In ASCII, with a space after each comma, by the quick way if that gives the same."""
    with suppress(UnicodeError):
        if (line := msgspec.json.encode(reply)).isascii():
            return msgspec.json.format(line, indent=0)
    return json.dumps(reply).encode()


def _batches(stream: BufferedIOBase) -> Iterator[list[bytes]]:
    """All the lines that have come, so that a burst of requests costs one flush."""
    unfinished = b""
    while chunk := stream.read1():
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        yield lines
    yield [unfinished]


def reply_to(line: bytes, only: RuleSet | None = None) -> Json:
    message = parse_line(line)
    if message is None:
        return {"id": None, "error": "A request is one JSON object on one line."}
    try:
        return {"id": message.get("id"), **to_builtins(_reply(message, only))}
    except CribbageError as error:
        return {"id": message.get("id"), "error": str(error)}


def _reply(message: Json, only: RuleSet | None) -> Struct | Json:
    op = message.get("op")
    if op == "hello":
        return structs.replace(HELLO, rules=(only.based_on,), house_rules=False) if only else HELLO
    if isinstance(op, str) and op not in REQUESTS:
        return _UNSUPPORTED
    request = read_request(message)
    if isinstance(request.rules, str) and request.rules not in RULE_SETS:
        return _UNSUPPORTED
    if only:
        if request.rules != only.based_on:
            return _UNSUPPORTED
        request = structs.replace(request, rules=only)
    return request.answer() if request.detail else request.totals()
