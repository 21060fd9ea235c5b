"""Small helpers for the sentences that we print."""

from collections.abc import Iterable


def printable(text: str) -> str:
    """Somebody else's text, with anything that could steer a terminal or break XML spelled out."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length] + "…"


def score_line(scores: Iterable[int]) -> str:
    return "–".join(map(str, scores))


def player(seat: int) -> str:
    return f"Player {seat + 1}"


def plural(number: int, noun: str) -> str:
    """Such as "1 card" or "1,200 cases"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
