"""One run of an adapter: sends requests, picks out replies, and says why none came."""

import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from cribbage.protocol.keys import Json, brief
from cribbage.protocol.lines import parse_line
from cribbage.verify.child import MAX_LINE, Child, how_it_ended
from cribbage.verify.program import Breakdown
from cribbage.verify.strays import Strays

Trace = Callable[[str], None]

_GRACE = 0.5
# How much longer `hello` may take once it has been printed back, or answered over several lines.
# Either may be only for debugging, with the true reply to follow.
_AFTER_AN_ECHO = 10.0
_AFTER_A_SPREAD_REPLY = 0.5
# Answered requests are remembered for a while, because a buffered print of one comes late.
_REMEMBERED = 1000


class BreakdownError(Exception):
    """The adapter crashed, hung or fell out of step, and has been stopped."""

    def __init__(self, kind: Breakdown, cause: str) -> None:
        super().__init__(cause)
        self.kind = kind


class Wire:
    def __init__(self, command: Sequence[str], trace: Trace | None) -> None:
        self.child = Child(command)
        self.replies = 0
        self._trace = trace
        self._lines: deque[bytes] = deque()
        self._strays = Strays()
        self._sent: dict[int, bytes] = {}
        self._last_answered: int | None = None

    def send(self, requests: Mapping[int, bytes]) -> None:
        """Each is a line, under its id."""
        if self._trace:
            for line in requests.values():
                self._trace(f"→ {line.decode()}")
        self._sent.update(requests)
        self.child.send(b"\n".join(requests.values()) + b"\n")

    def receive(self, id: int, timeout: float) -> Json:
        """The reply to request `id`, without the id."""
        self._strays.clear()
        try:
            reply = self._next_reply(time.monotonic() + timeout)
        except TimeoutError:
            raise BreakdownError(Breakdown.TIME_OUT, self._why_silent(timeout)) from None
        if reply is None:
            raise BreakdownError(Breakdown.CRASH, self._why_ended())
        got = reply.pop("id")
        if got != id or isinstance(got, bool):
            self.child.stop()
            cause = f"The reply has the wrong id, {brief(got)} instead of {id}"
            if got == self._last_answered and self.replies:
                cause += ", so the request before was answered twice"
            raise _out_of_step(cause)
        self.replies += 1
        self._last_answered = id
        self._sent.pop(id - _REMEMBERED, None)
        return reply

    def finish(self, patience: float) -> None:
        """End it. No reply is due, so any that is still to come is one too many."""
        deadline = time.monotonic() + patience
        self.child.close_input()
        try:
            with suppress(TimeoutError):
                while reply := self._next_reply(deadline):
                    # Some complain of the end of their input, under no id that we sent.
                    if self._request_for(reply):
                        raise _out_of_step(f"Request {reply['id']} was answered twice")
        finally:
            self.child.stop(max(deadline - time.monotonic(), 0))

    def _next_reply(self, deadline: float) -> dict[str, object] | None:
        while True:
            while self._lines:
                if reply := self._as_reply(self._lines.popleft()):
                    return reply
            if not self.replies:
                deadline = min(deadline, time.monotonic() + self._wait_for_hello())
            lines = self.child.lines(deadline)
            if lines is None:
                return None
            self._lines.extend(lines)

    def _wait_for_hello(self) -> float:
        """The long wait is for a program to start, and these show that it has."""
        if self._strays.has_spread_hello:
            return _AFTER_A_SPREAD_REPLY
        return _AFTER_AN_ECHO if self._strays.has_echo else float("inf")

    def _as_reply(self, line: bytes) -> dict[str, object] | None:
        """Any other line goes to the log."""
        if self._trace:
            self._trace(f"← {line[:2000].decode(errors='replace').rstrip()}")
        message = parse_line(line) if len(line) <= MAX_LINE and b"{" in line else None
        if not message or "id" not in message:
            self._strays.note(line)
        elif "op" in message and self._is_echo(message):
            self._strays.has_echo = True
        else:
            return message
        self.child.note(line)
        return None

    def _is_echo(self, message: Json) -> bool:
        """A reply may repeat its request, but it has something to add."""
        request = parse_line(self._request_for(message)) or {}
        return message.items() <= request.items()

    def _request_for(self, message: Json) -> bytes:
        id = message["id"]
        return self._sent.get(id, b"") if isinstance(id, int) else b""

    def _why_silent(self, timeout: float) -> str:
        if not self.replies and (self._strays.has_spread_hello or self._strays.has_echo):
            self.child.stop()
            return self._strays.hint()
        # Closing its input makes an adapter that was only buffering give itself away.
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
            hint = self._strays.hint() or "It may be stuck in a loop, or waiting for more input."
        return f"No reply within {timeout:g} s. {hint}"

    def _why_ended(self) -> str:
        status = self.child.stop(_GRACE)
        if status is None:
            return "The adapter closed its output without replying."
        if status:
            return f"The adapter crashed, with {how_it_ended(status)}."
        hint = self._strays.hint() or "It must keep reading requests until its input closes."
        return f"The adapter exited without replying. {hint}"


def _out_of_step(cause: str) -> BreakdownError:
    return BreakdownError(
        Breakdown.OUT_OF_STEP,
        f"{cause}: answer each request once, in order, with the id that it came with.",
    )
