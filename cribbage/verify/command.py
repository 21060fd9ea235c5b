"""A program with no adapter: a plain scoring command, run once for each case."""

import os
import re
import shlex
import sys
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice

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
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
# Not the digit in a card such as 5H or in a word, and not after a dash used as punctuation.
_NUMBER = re.compile(r"(?<![\w.])(?:(?<!\S)-)?[0-9]{1,15}(?:\.[0-9]+)?(?![0-9]|[CDHScdhs♣♦♥♠]\b)")


@dataclass(frozen=True)
class Spelling:
    """How cards are written in the command. With no `join`, each is its own argument."""

    ten: str = "T"
    join: str | None = None


class PlainCommands:
    """`templates` holds a command line for any of show, crib and peg."""

    restarts = 0

    def __init__(
        self,
        templates: dict[str, str],
        spelling: Spelling,
        rules: tuple[str, ...],
        thirty_one: int,
        timeout: float,
        trace: Trace | None = None,
    ) -> None:
        self._templates = {kind: _split(kind, line) for kind, line in templates.items()}
        if any("{crib}" in word for word in self._templates.get("show", ())):
            self._templates.setdefault("crib", self._templates["show"])
        self._spelling = spelling
        self._timeout = timeout
        self._trace = trace
        self._timeouts = 0
        self._closed = False
        self._log: list[str] = []
        self._workers = os.cpu_count() or 1
        self._pool = ThreadPoolExecutor(self._workers)
        name = " ".join(word for word in next(iter(self._templates.values())) if "{" not in word)
        ops = tuple({"peg" if kind == "peg" else "show" for kind in templates})
        self.greeting = Greeting(PROTOCOL, name, ops, rules=rules, thirty_one=thirty_one)

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        waiting = iter(cases)
        while batch := list(islice(waiting, self._workers if bulk else 1)):
            if self._closed:
                yield from ((case, INTERRUPTED) for case in batch)
                continue
            with interrupts.nowhere():
                results = self._pool.map(self._run, [case.request for case in batch])
            for case, (reply, self._log) in zip(batch, results, strict=True):
                yield case, reply

    def log(self) -> list[str]:
        return self._log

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

    def _run(self, request: Request) -> tuple[Json | Trouble, list[str]]:
        command = self._command(request)
        if not command:
            return {"unsupported": True}, []
        if self._timeouts >= TIMEOUTS:
            return Trouble("Not run, because the command kept timing out.", final=True), []
        child = Child(command)
        try:
            reply = self._read(child)
        except TimeoutError:
            self._timeouts += 1
            reply = Trouble(f"The command did not end within {self._timeout:g} s.")
        finally:
            child.stop()
        if self._trace:
            self._trace(f"→ {shell_line(command)}")
            self._trace(f"← {reply.cause if isinstance(reply, Trouble) else reply['points']}")
        return reply, list(child.log.copy())

    def _read(self, child: Child) -> Json | Trouble:
        deadline = time.monotonic() + self._timeout
        child.close_input()
        last = None
        while (lines := child.lines(deadline)) is not None:
            for line in lines:
                child.note(line)
                numbers = _NUMBER.findall(_COLOUR.sub("", line[-2000:].decode(errors="replace")))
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


def _split(kind: str, template: str) -> list[str]:
    try:
        words = shlex.split(template.replace("\\", "\\\\") if sys.platform == "win32" else template)
    except ValueError as error:
        raise NoVerdictError(f"Cannot read --{kind}-command: {error}.") from None
    used = set(_PLACEHOLDER.findall(template))
    allowed = ", ".join(f"{{{name}}}" for name in PLACEHOLDERS[kind])
    if unknown := used.difference(PLACEHOLDERS[kind]):
        raise NoVerdictError(f"--{kind}-command has no {{{unknown.pop()}}}: it can use {allowed}.")
    if not (used & {"cards", "pile"} or used >= {"hand", "starter"} or used >= {"before", "card"}):
        raise NoVerdictError(f"--{kind}-command must be given all the cards: it can use {allowed}.")
    return words
