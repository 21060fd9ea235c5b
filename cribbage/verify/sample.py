"""A few items, drawn from all through a run of them, however long it turns out to be."""

from collections.abc import Callable
from random import Random
from typing import Generic, TypeVar

T = TypeVar("T")


class Sample(Generic[T]):
    """It keeps the same items whether they are offered singly or many at a time."""

    def __init__(self, size: int) -> None:
        self.kept: list[T] = []
        self._size = size
        self._offered = 0
        self._next_wanted = 0
        self._random = Random(0)

    def offer(self, number: int, item_at: Callable[[int], T]) -> None:
        """Of this many more items, only those that are kept are made."""
        first = self._offered
        self._offered += number
        while self._next_wanted < self._offered:
            self._keep(item_at(self._next_wanted - first))

    def _keep(self, item: T) -> None:
        if len(self.kept) < self._size:
            self.kept.append(item)
            self._next_wanted += 1
        else:
            self.kept[self._random.randrange(self._size)] = item
            # The gaps widen as the run goes on, so that late items do not crowd out early ones.
            self._next_wanted += self._random.randint(1, 2 * self._next_wanted // self._size)
