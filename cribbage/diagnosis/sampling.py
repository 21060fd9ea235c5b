"""Takes a few of many."""

from typing import TypeVar

T = TypeVar("T")


def spread(items: list[T], most: int) -> list[T]:
    """No more than `most`, evenly spaced."""
    size = len(items)
    return [items[at * size // most] for at in range(most)] if size > most else items
