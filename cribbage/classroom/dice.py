"""Random numbers from plain integer arithmetic, the same in every Python and in the browser."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_MASK = 0xFFFFFFFF


class Dice:
    """SplitMix32. Worksheet codes depend on its exact output, so it must never change."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def below(self, limit: int) -> int:
        self._state = mixed = self._state + 0x9E3779B9 & _MASK
        mixed = (mixed ^ mixed >> 16) * 0x21F0AAAD & _MASK
        mixed = (mixed ^ mixed >> 15) * 0x735A2D97 & _MASK
        return (mixed ^ mixed >> 15) % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], size: int) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(size)]
