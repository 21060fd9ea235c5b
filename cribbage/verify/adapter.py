"""A program that speaks protocol 1: the handshake, pipelining, and restarts after a breakdown."""

import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

from msgspec import Struct, json

from cribbage.engine.rules import RULE_SETS
from cribbage.protocol.keys import Json, ProtocolError, brief, read
from cribbage.protocol.messages import Request
from cribbage.protocol.ops import OPS
from cribbage.protocol.ops.hello import PROTOCOL, HelloRequest
from cribbage.protocol.ops.starters import StartersRequest
from cribbage.scenarios.model import Case
from cribbage.verify import interrupts
from cribbage.verify.lapses import Lapses
from cribbage.verify.program import Answer, Breakdown, Greeting, Lapse, NoVerdictError, Trouble
from cribbage.verify.shell import line_to_paste
from cribbage.verify.wire import BreakdownError, Trace, Wire

HELLO_TIMEOUT = 60.0
WINDOW = 512
# Fewer keep the pipe full, and memory low, when each request is a hand with all its starters.
WINDOW_OF_HANDS = 128
# Bounds on restarts. Those for one op let the others run when, say, only deals hang.
RESTARTS_PER_OP = 60
TIMEOUTS_PER_OP = 6
TIMEOUTS = 12
_TIME_TO_EXIT = 0.3


def _line(id: int, request: Struct) -> bytes:
    return b'{"id":%d,%s' % (id, json.encode(request).removeprefix(b"{"))


_HELLO = _line(0, HelloRequest(PROTOCOL))


class Adapter:
    def __init__(
        self,
        command: Sequence[str],
        timeout: float,
        trace: Trace | None = None,
        hello_timeout: float = HELLO_TIMEOUT,
    ) -> None:
        self._command = command
        self._hello_timeout = hello_timeout
        self._timeout = timeout
        self._trace = trace
        self._ids = count(1)
        self._breakdowns = Counter[str]()
        self._timeouts = Counter[str]()
        self._given_up = ""
        self._last_breakdown = ""
        self._running = False
        self._is_broken = False
        self._lapses = Lapses()
        self.restarts = 0
        self.greeting = self._connect()

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        waiting = iter(cases)
        for first in waiting:
            # The first goes alone even in bulk, which restarts a stopped adapter if it may.
            reply = self._ask_alone(first)
            yield first, reply
            if bulk and not isinstance(reply, Trouble):
                is_of_hands = isinstance(first.request, StartersRequest)
                yield from self._ask_many(waiting, WINDOW_OF_HANDS if is_of_hands else WINDOW)

    def log(self) -> list[str]:
        time.sleep(0.001)  # Standard error comes by another pipe, and may be a moment behind.
        return list(self._wire.child.log.copy())

    def reproduce(self, request: Request | None = None) -> str:
        lines = [_HELLO.decode()]
        if request:
            lines.append(_line(1, self.greeting.as_asked(request)).decode())
        return line_to_paste(self._command, lines)

    def finish(self) -> None:
        """Only the end of its output shows that the last request was answered just once."""
        if self._running:
            self._running = False
            try:
                self._wire.finish(_TIME_TO_EXIT)
            except BreakdownError as error:
                self._lapses.suspect([], error, [])

    def lapses(self) -> list[Lapse]:
        return self._lapses.unblamed()

    def close(self) -> None:
        self._given_up = "the run was over."
        self._running = False
        self._wire.child.stop(_TIME_TO_EXIT)

    def _ask_many(self, waiting: Iterator[Case], window: int) -> Iterator[Answer]:
        """Keep the pipe full until the cases run out or the adapter breaks down."""
        outstanding: deque[tuple[int, Case]] = deque()
        while True:
            if len(outstanding) <= window:
                batch = [(next(self._ids), case) for case in islice(waiting, window)]
                outstanding.extend(batch)
                if batch:
                    as_asked = self.greeting.as_asked
                    self._wire.send({id: _line(id, as_asked(case.request)) for id, case in batch})
                elif not outstanding:
                    return
            id, case = outstanding[0]
            try:
                reply = self._wire.receive(id, self._timeout)
            except BreakdownError as error:
                self._broke_down(case, error, suspects=[each for _, each in outstanding])
                yield from ((case, self._ask_alone(case)) for _, case in outstanding)
                return
            outstanding.popleft()
            yield case, reply

    def _ask_alone(self, case: Case) -> Json | Trouble:
        """A request is blamed for a breakdown only if it causes one in a fresh process."""
        while not (reason := self._reason_to_stop(case.request.op)):
            if not self._running:
                self._reconnect()
                continue
            fresh = self._wire.replies == 1
            self._wire.child.log.clear()
            id = next(self._ids)
            self._wire.send({id: _line(id, self.greeting.as_asked(case.request))})
            try:
                return self._wire.receive(id, self._timeout)
            except BreakdownError as error:
                self._broke_down(case, error, suspects=[case])
                if fresh:
                    self._lapses.blame(case, error.kind)
                    return Trouble(str(error), breakdown=error.kind)
        self._wire.child.log.clear()
        return Trouble(f"Not run, because {reason}", final=True)

    def _broke_down(self, case: Case, error: BreakdownError, suspects: list[Case]) -> None:
        op = case.request.op
        self._lapses.suspect(suspects, error, self.log())
        self._running = False
        self._is_broken = True
        self._last_breakdown = str(error)
        self._breakdowns[op] += 1
        if error.kind is Breakdown.TIME_OUT:
            self._timeouts[op] += 1

    def _reason_to_stop(self, op: str) -> str:
        if self._timeouts[op] >= TIMEOUTS_PER_OP or self._timeouts.total() >= TIMEOUTS:
            return f"the adapter kept timing out. {self._last_breakdown}"
        if self._breakdowns[op] >= RESTARTS_PER_OP:
            return f"the adapter kept breaking down on {op} requests. {self._last_breakdown}"
        return self._given_up

    def _reconnect(self) -> None:
        if self._is_broken:
            self.restarts += 1
        self._is_broken = False
        try:
            self._connect()
        except NoVerdictError as error:
            self._given_up = f"the adapter did not start again. {error}"

    def _connect(self) -> Greeting:
        with interrupts.nowhere():
            self._wire = wire = Wire(self._command, self._trace)
        try:
            wire.send({0: _HELLO})
            greeting = _greeting(wire.receive(0, self._hello_timeout))
            self._running = True
            return greeting
        except (BreakdownError, ProtocolError) as error:
            wire.child.stop()
            details = [f"log: {line}" for line in self.log()] + [f"try: {self.reproduce()}"]
            raise NoVerdictError(f"The adapter's handshake failed. {error}", details) from None
        finally:
            if not self._running:
                wire.child.stop()


def _greeting(reply: Json) -> Greeting:
    if reply.get("error") is not None:
        raise ProtocolError(f"It answered hello with the error {brief(reply['error'])}.")
    greeting = read(Greeting, {key: value for key, value in reply.items() if value is not None})
    if (protocol := greeting.protocol) != PROTOCOL:
        raise ProtocolError(f"It speaks protocol {protocol}, and this verifier speaks {PROTOCOL}.")
    if greeting.thirty_one not in (0, 1, 2):
        raise ProtocolError(f'"thirty_one" must be 2, 1 or 0, not {greeting.thirty_one}.')
    for key, declared, known in (("ops", greeting.ops, OPS), ("rules", greeting.rules, RULE_SETS)):
        if not known.keys() & declared:
            raise ProtocolError(
                f'"{key}" is {brief(declared)}: it needs any of {", ".join(known)}.'
            )
    return greeting
