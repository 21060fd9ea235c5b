"""What an adapter printed while we waited for a reply, as a clue to why none came."""

import re

from cribbage.protocol.lines import parse_line
from cribbage.verify.child import MAX_LINE

_BEGINS_WITH_A_KEY = re.compile(rb'[\s{,]*"(id|ops)"\s*:')


class Strays:
    """`has_spread_hello` means that it has answered `hello`, but over several lines."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.has_echo = False
        self.has_spread_hello = False
        self._has_spread_reply = False
        self._last_with_brace = b""

    def note(self, line: bytes) -> None:
        is_whole = b"{" in line and b"}" in line
        if not is_whole and (key := _BEGINS_WITH_A_KEY.match(line)):
            self._has_spread_reply = True
            self.has_spread_hello |= key[1] == b"ops"
        if b"{" in line:
            self._last_with_brace = line

    def hint(self) -> str:
        line = self._last_with_brace
        if len(line) > MAX_LINE:
            return "It printed a line over the limit of 1 MiB, which was cut short."
        if self._has_spread_reply:
            return "Its reply is spread over several lines: print it on one, without indenting."
        if _ends_with_a_reply(line):
            return (
                "A reply is glued to the end of a stray print: end that print with a newline, or "
                "send it to standard error."
            )
        if line:
            return 'It printed a line that is no reply: one line of JSON with an "id" is needed.'
        return "It echoed the request instead of answering it." if self.has_echo else ""


def _ends_with_a_reply(line: bytes) -> bool:
    tail = line.strip()[-5000:]
    messages = (parse_line(tail[brace.start() :]) for brace in re.finditer(rb"\{", tail))
    return any(message and "id" in message for message in messages)
