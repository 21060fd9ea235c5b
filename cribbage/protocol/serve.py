"""The reference engine as an adapter."""

import json
from collections.abc import Iterable
from typing import IO

from cribbage.engine.errors import CribbageError, UnknownRulesError
from cribbage.protocol.ops import OPS
from cribbage.protocol.reference import GREETING, answer
from cribbage.protocol.shapes import Message


def serve(requests: Iterable[bytes], replies: IO[bytes]) -> None:
    for line in requests:
        text = line.decode(errors="replace").strip("\ufeff \t\r\n")
        if text:
            replies.write(json.dumps(reply_to(text)).encode() + b"\n")
            replies.flush()


def reply_to(line: str) -> Message:
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        return {"id": None, "error": "A request is one JSON object on one line."}
    return {"id": request.get("id"), **_reply(request)}


def _reply(request: Message) -> Message:
    op = request.get("op")
    if op == "hello":
        return GREETING
    if isinstance(op, str) and op not in OPS:
        return {"unsupported": True}
    try:
        return answer(request)
    except UnknownRulesError:
        return {"unsupported": True}
    except CribbageError as error:
        return {"error": str(error)}
