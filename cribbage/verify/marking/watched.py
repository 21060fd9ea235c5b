"""Keeps a submission from holding up the class."""

import time
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator

from msgspec import structs

from cribbage.protocol.messages import Request
from cribbage.scenarios.model import Case
from cribbage.verify.program import Answer, Engine, Greeting, Lapse, Program, Trouble


class Watched:
    """A program that is asked no more after its `time_limit`.

    An op is also given up once it has taken `patience` seconds without one answer.
    """

    def __init__(self, program: Program, name: str, patience: float, time_limit: float) -> None:
        self.greeting = structs.replace(program.greeting, name=name, version="")
        self.restarts = 0
        self._program = program
        self._patience = patience
        self._time_limit = time_limit
        self._deadline = time.monotonic() + time_limit
        self._answered: set[str] = set()
        self._wasted = defaultdict[str, float](float)
        self._first_trouble: dict[str, str] = {}
        self._was_asked = False

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        waiting = iter(cases)
        for first in waiting:
            refused = deque([first] if self._why_not(first) else [])
            if not refused:
                yield from self._timed(self._until_refused(first, waiting, refused), bulk)
            for case in refused:
                self._was_asked = False
                yield case, Trouble(f"Not run, because {self._why_not(case)}", final=True)

    def log(self) -> list[str]:
        return self._program.log() if self._was_asked else []

    def reproduce(self, request: Request) -> str:
        return self._program.reproduce(request)

    def finish(self) -> None:
        self._program.finish()

    def lapses(self) -> list[Lapse]:
        return self._program.lapses()

    def close(self) -> None:
        self._program.close()

    def _until_refused(
        self, first: Case, waiting: Iterator[Case], refused: deque[Case]
    ) -> Iterator[Case]:
        """An op with no answer yet is asked a case at a time, so as to stop as soon as may be."""
        yield first
        for case in waiting if first.request.op in self._answered else ():
            if self._why_not(case):
                refused.append(case)
                return
            yield case

    def _timed(self, cases: Iterator[Case], bulk: bool) -> Iterator[Answer]:
        since = time.monotonic()
        for case, reply in self._program.ask(cases, bulk):
            op, self._was_asked, self.restarts = case.request.op, True, self._program.restarts
            if not isinstance(reply, Trouble):
                self._answered.add(op)
            elif op not in self._answered:
                self._wasted[op] += time.monotonic() - since
                self._first_trouble.setdefault(op, reply.cause)
            yield case, reply
            since = time.monotonic()

    def _why_not(self, case: Case) -> str:
        op = case.request.op
        if op not in self._answered and self._wasted[op] >= self._patience:
            return f"it never answered. {self._first_trouble[op]}"
        if time.monotonic() > self._deadline:
            return f"it had used up its {self._time_limit:g} s."
        return ""


class Unstarted(Engine):
    """Stands for a submission that could not be started, so that every case is its error."""

    def __init__(self, greeting: Greeting, problem: str, log: list[str]) -> None:
        self.greeting = greeting
        self._problem = problem
        self._log = log

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        return ((case, Trouble(self._problem, final=True)) for case in cases)

    def log(self) -> list[str]:
        return self._log
