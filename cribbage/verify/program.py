"""What the verifier needs from a program under test."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cribbage.engine.errors import CribbageError
from cribbage.engine.play import LIMIT
from cribbage.engine.referee import REFEREE, Referee
from cribbage.protocol.reference import GREETING, answer
from cribbage.protocol.shapes import Message
from cribbage.scenarios.model import Case
from cribbage.scenarios.telling import count_of_pile


class Trouble(NamedTuple):
    """Why a request got no reply. `final` means that no more of its op will be tried."""

    cause: str
    final: bool = False


class NoVerdictError(CribbageError):
    """Nothing could be checked. `details` are further lines to show."""

    def __init__(self, cause: str, details: Iterable[str] = ()) -> None:
        super().__init__(cause)
        self.details = list(details)


@dataclass(frozen=True)
class Greeting:
    """What a program declared in `hello`."""

    name: str
    ops: tuple[str, ...]
    rules: tuple[str, ...] = ("six-card",)
    version: str = ""
    thirty_one: int = 2

    def lacks(self, op: str, rules: str) -> str:
        """Why such a request is skipped, or nothing if it is not."""
        if op not in self.ops:
            return f"op {op} not declared"
        return f"rule set {rules} not declared" if rules not in self.rules else ""

    def unpaid(self, request: Message) -> int:
        """The part of a 31 that this program leaves to its game loop."""
        if self.thirty_one == 2 or request["op"] != "peg":
            return 0
        return 2 - self.thirty_one if count_of_pile(request) == LIMIT else 0

    def adapt(self, request: Message, reply: Message) -> Message:
        """A reply as this program has declared that it would give it."""
        unpaid = self.unpaid(request)
        if not unpaid:
            return reply
        reply = reply | {"points": reply["points"] - unpaid}
        if "combinations" in reply:
            reply["combinations"] = [
                each | {"points": self.thirty_one} if each["kind"] == "thirty-one" else each
                for each in reply["combinations"]
                if self.thirty_one or each["kind"] != "thirty-one"
            ]
        return reply


Answer = tuple[Case, Message | Trouble]


class Program(Protocol):
    greeting: Greeting

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        """Each case with its reply, in order. In `bulk`, many may be in flight at once."""

    def log(self) -> list[str]:
        """The last lines that it printed, besides the reply, about the latest request."""

    def reproduce(self, request: Message) -> str:
        """A line to paste into a shell that puts this request to it."""

    def close(self) -> None:
        """End it, and whatever it started."""


class Engine:
    """The engine in this process, with a right referee or a mistaken one."""

    def __init__(self, referee: Referee = REFEREE, greeting: Greeting | None = None) -> None:
        self.referee = referee
        self.greeting = greeting or Greeting(
            GREETING["name"], tuple(GREETING["ops"]), tuple(GREETING["rules"]), GREETING["version"]
        )

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        return ((case, answer(case.request, self.referee)) for case in cases)

    def log(self) -> list[str]:
        return []

    def reproduce(self, request: Message) -> str:
        return ""

    def close(self) -> None:
        pass
