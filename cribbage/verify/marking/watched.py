"""Keeps a submission from holding up the class, at as little cost to its marks as may be."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from cribbage.protocol.keys import Json
from cribbage.protocol.messages import Request
from cribbage.scenarios.model import Case
from cribbage.verify.program import Answer, Lapse, NoVerdictError, Program, Trouble
from cribbage.verify.settings import Settings

_HANGS_WITH_NO_ANSWER = 4
_TIMEOUTS_TO_START = 2
# Once it has hung, a case may take this many times its slowest answer, within these shares of
# the time-out. With no answer to go by, it has the middle one.
_SLOWER = 10
_LEAST_SHARE, _MIDDLE_SHARE = 0.2, 0.4


class Watched:
    """A program that is asked no more after its `time_limit`, or of an op that only ever hangs.

    One that hangs on some cases is started afresh after each, so the rest still count.
    """

    def __init__(self, settings: Settings, name: str, time_limit: float) -> None:
        # Submissions run side by side, so each one's commands take turns.
        self._settings = replace(settings, jobs=1)
        self._timeout = settings.timeout
        self._program = self._started()
        self.greeting = structs.replace(self._program.greeting, name=name, version="")
        self.restarts = 0
        self._time_limit = time_limit
        self._deadline = time.monotonic() + time_limit
        self._slowest: dict[str, float] = {}
        self._hangs = Counter[str]()
        self._lapses: list[Lapse] = []
        self._last_asked: Program | None = None

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        waiting = iter(cases)
        for case in waiting:
            reply = self._ask_alone(case)
            yield case, reply
            if bulk and not isinstance(reply, Trouble):
                yield from self._program.ask(self._while_in_time(waiting), bulk=True)

    def log(self) -> list[str]:
        return self._last_asked.log() if self._last_asked else []

    def reproduce(self, request: Request) -> str:
        return self._program.reproduce(request)

    def finish(self) -> None:
        self._program.finish()

    def lapses(self) -> list[Lapse]:
        return [*self._lapses, *self._program.lapses()]

    def close(self) -> None:
        self._program.close()

    def _ask_alone(self, case: Case) -> Json | Trouble:
        op, start, self._last_asked = case.request.op, time.monotonic(), None
        if start > self._deadline:
            return Trouble(f"Not run, because it had used up its {self._time_limit:g} s.", True)
        if op not in self._slowest and self._hangs[op] >= _HANGS_WITH_NO_ANSWER:
            return Trouble(f"Not run, because it hung on its first {self._hangs[op]} cases.", True)
        restarts = self._program.restarts
        [(_, reply)] = self._program.ask([case])
        took, self._last_asked = time.monotonic() - start, self._program
        self.restarts += self._program.restarts - restarts
        if not isinstance(reply, Trouble):
            self._slowest[op] = max(took, self._slowest.get(op, 0))
        elif took >= self._timeout:
            self._hangs[op] += 1
            self._start_afresh(op)
        return reply

    def _start_afresh(self, op: str) -> None:
        usual = self._settings.timeout
        wait = _SLOWER * self._slowest[op] if op in self._slowest else _MIDDLE_SHARE * usual
        self._timeout = round(min(max(wait, _LEAST_SHARE * usual), usual), 2)
        with suppress(NoVerdictError):  # The old one will then say that it does not start.
            old, self._program = self._program, self._started()
            self._lapses += old.lapses()
            old.close()

    def _started(self) -> Program:
        hello_timeout = _TIMEOUTS_TO_START * self._settings.timeout
        return replace(self._settings, timeout=self._timeout).start(hello_timeout=hello_timeout)

    def _while_in_time(self, waiting: Iterator[Case]) -> Iterator[Case]:
        while time.monotonic() <= self._deadline and (case := next(waiting, None)):
            yield case
