"""Runs a submission's build command."""

import time
from collections.abc import Sequence
from glob import glob

from cribbage.verify.child import Child, how_it_ended
from cribbage.verify.program import NoVerdictError

BUILD_TIMEOUT = 60.0


def build(command: Sequence[str], timeout: float) -> None:
    """In the working folder. There is no shell, but a word such as *.java is filled in."""
    words = [file for word in command for file in sorted(glob(word)) or [word]]  # noqa: PTH207
    deadline = time.monotonic() + timeout
    child = Child(words)
    child.close_input()
    try:
        while (lines := child.lines(deadline)) is not None:
            for line in lines:
                child.note(line)
        status = child.stop(deadline - time.monotonic())
    except TimeoutError:
        status = None
    finally:
        child.stop()
    if status is None:
        raise NoVerdictError(f"The build did not end within {timeout:g} s.", child.log.copy())
    if status:
        raise NoVerdictError(f"The build failed, with {how_it_ended(status)}.", child.log.copy())
