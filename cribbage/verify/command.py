"""A program with no adapter: a plain scoring command, run once for each case."""

import os
import re
import shlex
import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from cribbage.notation.text import uncoloured
from cribbage.protocol.keys import Json
from cribbage.protocol.lines import number
from cribbage.protocol.messages import Request
from cribbage.protocol.ops.hello import PROTOCOL
from cribbage.protocol.ops.peg import PegRequest
from cribbage.protocol.ops.show import ShowRequest
from cribbage.scenarios.model import Case
from cribbage.verify import interrupts
from cribbage.verify.child import Child, how_it_ended
from cribbage.verify.program import INTERRUPTED, Answer, Greeting, Lapse, NoVerdictError, Trouble
from cribbage.verify.shell import line_to_paste, shell_line
from cribbage.verify.wire import Trace

PLACEHOLDERS = {
    "show": ("hand", "starter", "cards", "crib", "rules"),
    "crib": ("hand", "starter", "cards", "crib", "rules"),
    "peg": ("pile", "before", "card", "rules"),
}
TIMEOUTS = 6
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
# A suit ends its word, unless the cards are run together, as in 5H0C.
_SUIT = r"[♣♦♥♠]|(?i:[CDHS](?:(?:10|[0-9ATJQK])[CDHS])*)\b"
# Not the digit in a card such as 5H or in a word, and not after a dash used as punctuation.
_NUMBER = re.compile(rf"(?<![\w.])(?:(?<!\S)-)?[0-9]{{1,15}}(?:\.[0-9]+)?(?![0-9]|{_SUIT})")


@dataclass(frozen=True)
class Spelling:
    """How cards are written in the command. With no `join`, each is its own argument."""

    ten: str = "T"
    join: str | None = None


class _Run(NamedTuple):
    """What came of one case. It has no `command` if none was started."""

    reply: Json | Trouble
    command: Sequence[str] = ()
    log: Sequence[str] = ()
    seconds: float = 0.0


class PlainCommands:
    """`templates` holds a command line for any of show, crib and peg.

    As many as `workers` are run at once, which by default is one for each core.
    """

    restarts = 0

    def __init__(
        self,
        templates: dict[str, str],
        spelling: Spelling,
        rules: tuple[str, ...],
        thirty_one: int,
        timeout: float,
        trace: Trace | None = None,
        *,
        workers: int | None = None,
        last_card: bool = False,
    ) -> None:
        self._templates = {kind: _split(kind, line) for kind, line in templates.items()}
        if any("{crib}" in word for word in self._templates.get("show", ())):
            self._templates.setdefault("crib", self._templates["show"])
        self._spelling = spelling
        self._timeout = timeout
        self._trace = trace
        self._timeouts = 0
        self._closed = False
        self._latest = _Run({})
        self._workers = workers or os.cpu_count() or 1
        self._pool = ThreadPoolExecutor(self._workers)
        name = " ".join(word for word in next(iter(self._templates.values())) if "{" not in word)
        ops = tuple({"peg" if kind == "peg" else "show" for kind in templates})
        self.greeting = Greeting(
            PROTOCOL, name, ops, rules=rules, thirty_one=thirty_one, last_card=last_card
        )

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        """Each case has a process and a log of its own, so they always run side by side."""
        waiting = iter(cases)
        begun: deque[tuple[Case, Future[_Run]]] = deque()
        while not self._closed:
            # More than there are workers, so that none stands idle while the oldest is awaited.
            for case in islice(waiting, 2 * self._workers - len(begun)):
                with interrupts.nowhere():
                    begun.append((case, self._pool.submit(self._run, case.request)))
            if not begun:
                return
            case, running = begun.popleft()
            self._latest = running.result()
            self._tell(self._latest)
            yield case, self._latest.reply
        self._latest = _Run(INTERRUPTED)
        yield from ((case, INTERRUPTED) for case, _ in begun)
        yield from ((case, INTERRUPTED) for case in waiting)

    def log(self) -> list[str]:
        return list(self._latest.log)

    def seconds(self) -> float:
        return self._latest.seconds

    def reproduce(self, request: Request) -> str:
        command = self._command(request) if request.op in self.greeting.ops else []
        return line_to_paste(command) if command else ""

    def finish(self) -> None:
        pass

    def lapses(self) -> list[Lapse]:
        """Nothing is tried twice, so each breakdown is the error of its own case."""
        return []

    def close(self) -> None:
        """Each worker ends its own child, at once if we have been interrupted."""
        self._closed = True
        self._pool.shutdown(cancel_futures=True)

    def _command(self, request: Request) -> list[str]:
        """A placeholder that is a whole word becomes one argument for each card."""
        if isinstance(request, PegRequest):
            kind, pile = "peg", request.pile
            cards = {"pile": pile, "before": pile[:-1], "card": pile[-1:]}
        else:
            assert isinstance(request, ShowRequest)
            kind = "crib" if request.crib else "show"
            hand, starter = request.hand, (request.starter,)
            cards = {"hand": hand, "starter": starter, "cards": hand + starter}
        values = {
            name: [code.replace("T", self._spelling.ten) for code in codes]
            for name, codes in cards.items()
        } | {"crib": ["true" if kind == "crib" else "false"], "rules": [request.rule_set.based_on]}
        join = self._spelling.join
        glue = " " if join is None else join
        command = []
        for word in self._templates.get(kind, ()):
            if join is None and _PLACEHOLDER.fullmatch(word):
                command += values[word[1:-1]]
            else:
                command.append(_PLACEHOLDER.sub(lambda m: glue.join(values[m[1]]), word))
        return command

    def _run(self, request: Request) -> _Run:
        interrupts.check()
        command = self._command(request)
        if not command:
            return _Run({"unsupported": True})
        if self._timeouts >= TIMEOUTS:
            return _Run(Trouble("Not run, because the command kept timing out.", final=True))
        start = time.perf_counter()
        child = Child(command)
        try:
            reply = self._read(child)
        except TimeoutError:
            self._timeouts += 1
            reply = Trouble(f"The command did not end within {self._timeout:g} s.")
        finally:
            child.stop()
        return _Run(reply, command, child.log.copy(), time.perf_counter() - start)

    def _tell(self, run: _Run) -> None:
        """The workers do not trace, or their lines would be mixed."""
        if self._trace and run.command:
            reply = run.reply
            self._trace(f"→ {shell_line(run.command)}")
            self._trace(f"← {reply.cause if isinstance(reply, Trouble) else reply['points']}")

    def _read(self, child: Child) -> Json | Trouble:
        deadline = time.monotonic() + self._timeout
        child.close_input()
        last = None
        while (lines := child.lines(deadline)) is not None:
            for line in lines:
                child.note(line)
                numbers = _NUMBER.findall(uncoloured(line[-2000:].decode(errors="replace")))
                last = numbers[-1] if numbers else last
        status = child.stop(max(deadline - time.monotonic(), 0))
        interrupts.check()
        if status is None:
            raise TimeoutError
        if status:
            return Trouble(f"The command failed, with {how_it_ended(status)}.")
        if last is None:
            return Trouble("The command printed no number.")
        return {"points": number(last)}


def split_line(line: str) -> list[str]:
    """The words of a command line, of which quotes may group some."""
    try:
        return shlex.split(line.replace("\\", "\\\\") if sys.platform == "win32" else line)
    except ValueError as error:
        raise NoVerdictError(f"Cannot read the command {line!r}: {error}.") from None


def _split(kind: str, template: str) -> list[str]:
    words = split_line(template)
    used = set(_PLACEHOLDER.findall(template))
    allowed = ", ".join(f"{{{name}}}" for name in PLACEHOLDERS[kind])
    if unknown := used.difference(PLACEHOLDERS[kind]):
        raise NoVerdictError(f"--{kind}-command has no {{{unknown.pop()}}}: it can use {allowed}.")
    if not (used & {"cards", "pile"} or used >= {"hand", "starter"} or used >= {"before", "card"}):
        raise NoVerdictError(f"--{kind}-command must be given all the cards: it can use {allowed}.")
    return words
