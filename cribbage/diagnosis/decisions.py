"""The decisions that a referee makes in one deal.

A mistake that would make them all alike cannot change the deal, and checking that is ten times as
quick as playing it again.
"""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, replace
from functools import partial
from typing import Any

from cribbage.diagnosis.mistakes.model import NO_ANSWER, Mistake, Theory, mistaken
from cribbage.engine.referee import Referee

# A part's arguments, and what it made of them.
_Decision = tuple[tuple[object, ...], object]


class Decisions:
    """`play` goes through the deal with the referee that it is given."""

    def __init__(self, theory: Theory, play: Callable[[Referee], object]) -> None:
        self._referee = referee = mistaken(theory)
        self._is_whole = not any(each.around for each in theory)
        self._made: dict[str, list[_Decision]] = defaultdict(list)
        self._is_listening = True
        parts: dict[str, Any] = {f.name: partial(self._decide, f.name) for f in fields(referee)}
        with suppress(*NO_ANSWER):
            play(replace(referee, **parts))
        self._is_listening = False

    def may_be_changed_by(self, mistake: Mistake) -> bool:
        if mistake.around or not self._is_whole:
            return True
        try:
            return any(
                wrong(getattr(self._referee, part), *arguments) != decided
                for part, wrong in mistake.parts.items()
                for arguments, decided in self._made[part]
            )
        except NO_ANSWER:
            return False

    def _decide(self, part: str, *arguments: object) -> object:
        decided = getattr(self._referee, part)(*arguments)
        if self._is_listening:
            self._made[part].append((arguments, decided))
        return decided
