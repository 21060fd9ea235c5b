"""Draws that are the same for a seed on every machine and in every version of Python."""

from collections.abc import MutableSequence, Sequence
from itertools import chain
from math import floor
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")

_BITS = 26
_MASK = (1 << _BITS) - 1
_SHORT_LIST, _FEW = 21, 5


class Chance(Random):
    """Python promises to keep only `random()` as it is, so these methods are built on that alone.

    Use no others. They draw just what Python 3.11's do, as seeds were first released with those.
    """

    def __init__(self, seed: str) -> None:
        super().__init__()
        self.seed(seed, version=2)
        self._words = chain.from_iterable(iter(self._more_words, None))

    def choice(self, items: Sequence[T]) -> T:  # type: ignore[override]
        return items[self._below(len(items))]

    def randrange(self, stop: int) -> int:  # type: ignore[override]
        return self._below(stop)

    def randint(self, a: int, b: int) -> int:
        return a + self._below(b - a + 1)

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for place in reversed(range(1, len(items))):
            other = self._below(place + 1)
            items[place], items[other] = items[other], items[place]

    def sample(self, items: Sequence[T], k: int) -> list[T]:  # type: ignore[override]
        if len(items) > _SHORT_LIST and k <= _FEW:  # A repeat is rare, so just draw again.
            chosen: dict[int, T] = {}
            while len(chosen) < k:
                place = self._below(len(items))
                chosen[place] = items[place]
            return list(chosen.values())
        left, drawn = list(items), []
        for _ in range(k):
            place = self._below(len(left))
            drawn.append(left[place])
            left[place] = left[-1]
            left.pop()
        return drawn

    def _below(self, limit: int) -> int:
        if limit < 1:
            raise ValueError("There is nothing to draw from.")
        spare = _BITS - limit.bit_length()
        while (drawn := next(self._words) >> spare) >= limit:
            pass
        return drawn

    def _more_words(self) -> list[int]:
        """A float holds the top 27 bits of one of the generator's words, then 26 of the next."""
        pairs = [floor(self.random() * 2.0**53) for _ in range(256)]
        words = pairs * 2
        words[0::2] = [pair >> 27 for pair in pairs]
        words[1::2] = [pair & _MASK for pair in pairs]
        return words
