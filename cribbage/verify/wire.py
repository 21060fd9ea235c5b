"""One run of an adapter: sends requests, picks out replies, and says why none came."""

import re
import time
from collections import deque
from collections.abc import Callable, Sequence

from cribbage.protocol.keys import Json, brief, parse_line
from cribbage.verify.child import MAX_LINE, Child, how_it_ended

Trace = Callable[[str], None]

_GRACE = 0.5


class BreakdownError(Exception):
    """The adapter crashed, hung or fell out of step, and has been stopped."""

    def __init__(self, cause: str, timed_out: bool = False) -> None:
        super().__init__(cause)
        self.timed_out = timed_out


class Wire:
    def __init__(self, command: Sequence[str], trace: Trace | None) -> None:
        self.child = Child(command)
        self.replies = 0
        self._trace = trace
        self._lines: deque[bytes] = deque()
        self._stray = b""

    def send(self, lines: list[bytes]) -> None:
        if self._trace:
            for line in lines:
                self._trace(f"→ {line.decode()}")
        self.child.send(b"\n".join(lines) + b"\n")

    def receive(self, id: int, timeout: float) -> Json:
        """The reply to request `id`, without the id."""
        self._stray = b""
        try:
            reply = self._next_reply(time.monotonic() + timeout)
        except TimeoutError:
            raise BreakdownError(self._why_silent(timeout), timed_out=True) from None
        if reply is None:
            raise BreakdownError(self._why_ended())
        got = reply.pop("id")
        if got != id or isinstance(got, bool):
            self.child.stop()
            raise BreakdownError(
                f"The reply has the wrong id, {brief(got)} instead of {id}: answer each request "
                "once, in order, with the id that it came with."
            )
        self.replies += 1
        return reply

    def _next_reply(self, deadline: float) -> dict[str, object] | None:
        while True:
            while self._lines:
                line = self._lines.popleft()
                if self._trace:
                    self._trace(f"← {line[:2000].decode(errors='replace').rstrip()}")
                if reply := _parse(line):
                    return reply
                self.child.note(line)
                if b"{" in line:
                    self._stray = line
            lines = self.child.lines(deadline)
            if lines is None:
                return None
            self._lines.extend(lines)

    def _why_silent(self, timeout: float) -> str:
        """Closing its input makes an adapter that was only buffering give itself away."""
        self.child.close_input()
        try:
            held_back = self._next_reply(time.monotonic() + _GRACE)
        except TimeoutError:
            held_back = None
        self.child.stop()
        if held_back:
            hint = (
                "It replied once its input was closed, so it is slow or it never flushes: end each "
                "reply with a newline and flush it before reading on."
            )
        else:
            hint = self._stray_hint() or "It may be stuck in a loop, or waiting for more input."
        return f"No reply within {timeout:g} s. {hint}"

    def _why_ended(self) -> str:
        status = self.child.stop(_GRACE)
        if status is None:
            return "The adapter closed its output without replying."
        if status:
            return f"The adapter crashed, with {how_it_ended(status)}."
        hint = self._stray_hint() or "It must keep reading requests until its input closes."
        return f"The adapter exited without replying. {hint}"

    def _stray_hint(self) -> str:
        line = self._stray.strip()
        if len(self._stray) > MAX_LINE:
            return "It printed a line over the limit of 1 MiB, which was cut short."
        tail = line[-5000:]
        if any(_parse(tail[brace.start() :]) for brace in re.finditer(rb"\{", tail)):
            return (
                "A reply is glued to the end of a stray print: end that print with a newline, or "
                "send it to standard error."
            )
        if line:
            return 'It printed a line that is no reply: one line of JSON with an "id" is needed.'
        return ""


def _parse(line: bytes) -> dict[str, object] | None:
    message = parse_line(line) if len(line) <= MAX_LINE and b"{" in line else None
    return message if message and "id" in message else None
