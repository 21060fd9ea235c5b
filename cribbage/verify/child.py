"""A child process that can neither block us nor fill our memory, on POSIX or Windows."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from queue import Empty, Full, Queue, SimpleQueue
from threading import Thread
from typing import IO

from cribbage.notation.text import shortened
from cribbage.verify import interrupts
from cribbage.verify.program import NoVerdictError
from cribbage.verify.shell import PYTHON, line_to_paste
from cribbage.verify.trees import tree_of

MAX_LINE = 1 << 20
LOG_LINES = 12
_LOG_WIDTH = 300
_TICK = 0.1
# On Windows, as a new session does elsewhere, this keeps the console's Ctrl-C from the child.
_OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)


class Child:
    """Threads serve the three pipes, because Windows cannot poll them."""

    def __init__(self, command: Sequence[str]) -> None:
        self.log: deque[str] = deque(maxlen=LOG_LINES)
        self._process = _start(command)
        self._tree = tree_of(self._process.pid)
        self._input: SimpleQueue[bytes | None] = SimpleQueue()
        self._output: Queue[list[bytes] | None] = Queue(maxsize=8)
        self._ended = self._killed = False
        _thread(self._write_input)
        _thread(self._read_output)
        self._error_reader = _thread(self._read_errors)

    def send(self, data: bytes) -> None:
        self._input.put(data)

    def close_input(self) -> None:
        self._input.put(None)

    def lines(self, deadline: float) -> list[bytes] | None:
        """The next lines of output, or None once it has ended. Raises `TimeoutError`."""
        while not self._ended:
            interrupts.check()
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            # A grandchild can hold the pipe open after the child is gone.
            gone = self._process.poll() is not None
            try:
                lines = self._output.get(timeout=min(left, _TICK * (3 if gone else 1)))
            except Empty:
                self._ended = gone
                continue
            if lines is not None:
                return lines
            self._ended = True
        return None

    def note(self, line: bytes) -> None:
        text = line[: 4 * _LOG_WIDTH].decode(errors="replace").expandtabs(4).rstrip()
        if text:
            self.log.append(shortened(text, _LOG_WIDTH))

    def stop(self, patience: float = 0.0) -> int | None:
        """End it and its children. Returns its exit status, if it ended by itself in time."""
        if self._killed:
            return None
        self.close_input()
        deadline = time.monotonic() + patience
        while not interrupts.is_pending() and (left := deadline - time.monotonic()) > 0:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(min(left, _TICK))
                break
        status = self._process.poll()
        self._tree.kill()
        self._process.kill()
        self._process.wait()
        self._killed = True
        self._error_reader.join(_TICK * 2)
        return status

    def _write_input(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            for data in iter(self._input.get, None):
                pipe.write(data)
                pipe.flush()

    def _read_output(self) -> None:
        for lines in _lines_of(self._process.stdout):
            if not self._deliver(lines):
                return
        self._deliver(None)

    def _deliver(self, lines: list[bytes] | None) -> bool:
        while not self._killed:
            with suppress(Full):
                self._output.put(lines, timeout=_TICK)
                return True
        return False

    def _read_errors(self) -> None:
        for lines in _lines_of(self._process.stderr):
            for line in lines[-LOG_LINES:]:
                self.note(line)


def how_it_ended(status: int) -> str:
    """POSIX gives a negative status to a process that a signal ended."""
    return (
        f"exit status {status}" if status > 0 else f"signal {-status} ({signal.strsignal(-status)})"
    )


def _thread(work: Callable[[], None]) -> Thread:
    thread = Thread(target=work, daemon=True)
    thread.start()
    return thread


def _lines_of(pipe: IO[bytes] | None) -> Iterator[list[bytes]]:
    """Lines in batches, as they come. Of a line over the limit, only the start is kept."""
    assert pipe
    rest = b""
    with pipe:
        while chunk := os.read(pipe.fileno(), 1 << 16):
            *lines, tail = chunk.split(b"\n")
            if lines:
                lines[0], rest = (rest + lines[0])[: MAX_LINE + 1], b""
                yield lines
            if len(rest) <= MAX_LINE:
                rest += tail
    if rest:
        yield [rest[: MAX_LINE + 1]]


def _start(command: Sequence[str]) -> "subprocess.Popen[bytes]":
    # Windows finds npx.cmd and the like only by their full names.
    program = shutil.which(command[0]) if sys.platform == "win32" else None
    try:
        return subprocess.Popen(
            [program or command[0], *command[1:]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
            start_new_session=True,
            creationflags=_OWN_GROUP,
        )
    except OSError as error:
        name = command[0]
        if os.path.isfile(name):  # noqa: PTH113 (Path raises on a name that is too long)
            hint = f"put its interpreter first (as in `{PYTHON} {name}`) or run it as ./{name}"
        elif " " in name:
            hint = "give the command as separate words, without quotes around the whole"
        else:
            hint = "check its spelling and your PATH"
        cause = "not found" if isinstance(error, FileNotFoundError) else error.strerror
        message = f"Cannot start {name!r} ({cause}): {hint}."
        raise NoVerdictError(message, [f"try: {line_to_paste(command)}"]) from None
