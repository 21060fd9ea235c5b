"""What the verifier needs from a program under test."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple, Protocol, runtime_checkable

from msgspec import structs, to_builtins

from cribbage.engine.errors import CribbageError
from cribbage.engine.play import LIMIT
from cribbage.engine.score import Kind
from cribbage.protocol.combinations import ListedCombination
from cribbage.protocol.keys import Json
from cribbage.protocol.messages import Reply, Request
from cribbage.protocol.ops.hello import HelloReply
from cribbage.protocol.ops.peg import PegReply, PegRequest
from cribbage.protocol.serve import HELLO
from cribbage.scenarios.model import Case

_PAYS_ALL_OF_31 = 2


class Breakdown(StrEnum):
    CRASH = "crash"
    TIME_OUT = "time-out"
    OUT_OF_STEP = "out-of-step"


class Trouble(NamedTuple):
    """Why a request got no reply. `final` means that no more of its op will be tried.

    `breakdown` is the one that the request is blamed for, if any.
    """

    cause: str
    final: bool = False
    breakdown: Breakdown | None = None


INTERRUPTED = Trouble("Not run, because the run was interrupted.", final=True)


class Lapse(NamedTuple):
    """A breakdown that no request can be blamed for."""

    kind: Breakdown
    cause: str


class NoVerdictError(CribbageError):
    """Nothing could be checked. `details` are further lines to show."""

    def __init__(self, cause: str, details: Iterable[str] = ()) -> None:
        super().__init__(cause)
        self.details = list(details)


class Greeting(HelloReply, frozen=True):
    """What a program declared in `hello`, and what follows from that."""

    def as_asked(self, request: Request) -> Request:
        """House rules go by the name of their base, unless the program takes them whole."""
        if isinstance(request.rules, str) or self.house_rules:
            return request
        return structs.replace(request, rules=request.rules.based_on)

    def unpaid(self, request: Request) -> int:
        """The part of a 31 that this program leaves to its game loop."""
        if self.thirty_one == _PAYS_ALL_OF_31 or not isinstance(request, PegRequest):
            return 0
        points = request.rule_set.points
        paid = self.thirty_one
        if paid and self.last_card and request.is_whole_play:
            paid += points.go  # What its loop adds to a 31 is the go, which here is last card.
        return max(points.thirty_one - paid, 0) if request.count == LIMIT else 0

    def adapt(self, request: Request, reply: Reply) -> Reply:
        """A reply as this program has declared that it would give it."""
        if not (isinstance(request, PegRequest) and isinstance(reply, PegReply)):
            return reply
        if unpaid := self.unpaid(request):
            return _without_part_of_31(reply, unpaid, request)
        if self.last_card and request.is_whole_play and request.count < LIMIT:
            return _with_last_card(reply, request)
        return reply


def _without_part_of_31(reply: PegReply, unpaid: int, request: PegRequest) -> PegReply:
    paid = request.rule_set.points.thirty_one - unpaid
    combinations = reply.combinations and tuple(
        structs.replace(each, points=paid) if each.kind is Kind.THIRTY_ONE else each
        for each in reply.combinations
        if paid or each.kind is not Kind.THIRTY_ONE
    )
    return PegReply(reply.points - unpaid, combinations)


def _with_last_card(reply: PegReply, request: PegRequest) -> PegReply:
    points, combinations = request.rule_set.points.go, reply.combinations
    if points and combinations is not None:
        combinations += (ListedCombination(Kind.LAST_CARD, request.pile[-1:], points),)
    return PegReply(reply.points + points, combinations)


Answer = tuple[Case, Json | Trouble]


class Program(Protocol):
    """`restarts` counts the times that it was started again after a breakdown."""

    greeting: Greeting
    restarts: int

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        """Each case with its reply, in order. Unless in `bulk`, `log` is then that case's own."""

    def log(self) -> list[str]:
        """The last lines that it printed, besides the reply, about the latest request."""

    def reproduce(self, request: Request) -> str:
        """A line to paste into a shell that puts this request to it."""

    def finish(self) -> None:
        """Hear it out, in case it has more to say. It can still be asked more afterwards."""

    def lapses(self) -> list[Lapse]:
        """Its breakdowns so far that were not given as the answer to a case."""

    def close(self) -> None:
        """End it, and whatever it started."""


@runtime_checkable
class SelfTimed(Protocol):
    """A program that works on several cases at once, so the wait for one is not what it took."""

    def seconds(self) -> float:
        """How long the latest case took."""


class Engine:
    """The reference engine, in this process."""

    # There are no messages to save here, so each hand goes to the full scorer by itself.
    greeting = structs.replace(Greeting(*structs.astuple(HELLO)), every_starter=False)
    restarts = 0

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        return ((case, to_builtins(case.request.answer())) for case in cases)

    def log(self) -> list[str]:
        return []

    def reproduce(self, request: Request) -> str:
        return ""

    def finish(self) -> None:
        pass

    def lapses(self) -> list[Lapse]:
        return []

    def close(self) -> None:
        pass


class Unheard(Engine):
    """Stands for a program that was interrupted before it had said what it can do."""

    def __init__(self, name: str) -> None:
        self.greeting = structs.replace(Engine.greeting, name=name, version="")

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        return ((case, INTERRUPTED) for case in cases)
