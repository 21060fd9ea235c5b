"""Ctrl-C, and every other way of being told to stop.

Python raises `KeyboardInterrupt` wherever it happens to be, which could be between starting a child
and noting it, or half way through a report. So a signal is only counted, and the exception is
raised at a `check`, or within `anywhere`.
"""

import signal
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


@dataclass
class _State:
    """With `raise_at` signals pending, the handler itself raises. It never does with None."""

    pending: int = 0
    raise_at: int | None = None


_state = _State()


@contextmanager
def caught() -> Iterator[None]:
    """Count signals. Afterwards they are ignored, since all that is left to do is to exit."""
    signals = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    for each in signals:
        signal.signal(each, _count)
    try:
        yield
    finally:
        for each in signals:
            signal.signal(each, signal.SIG_IGN)


def is_pending() -> bool:
    return _state.pending > 0


def check() -> None:
    """Stop here if we have been told to. Any thread may ask."""
    if _state.pending:
        _state.raise_at = None
        raise KeyboardInterrupt


def obeyed() -> None:
    """One signal has had its effect, so it takes another to stop what comes next."""
    _state.pending = max(_state.pending - 1, 0)


def anywhere(signals: int = 1) -> AbstractContextManager[None]:
    """For work that is thrown away if it is cut short, which takes this many signals."""
    return _raising_at(signals)


def nowhere() -> AbstractContextManager[None]:
    """For a step within such work that must not be left half done."""
    return _raising_at(None)


@contextmanager
def _raising_at(signals: int | None) -> Iterator[None]:
    before, _state.raise_at = _state.raise_at, signals
    try:
        _raise_if_due()
        yield
    finally:
        _state.raise_at = before
    _raise_if_due()


def _count(number: int, frame: object) -> None:
    _state.pending += 1
    _raise_if_due()


def _raise_if_due() -> None:
    if _state.raise_at is not None and _state.pending >= _state.raise_at:
        _state.raise_at = None  # Or the next signal would break into the tidying up.
        raise KeyboardInterrupt
