"""Small helpers for the sentences that we print."""

import re
from collections.abc import Iterable

_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def printable(text: str) -> str:
    """Somebody else's text, with anything that could steer a terminal or break XML spelled out."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def uncoloured(text: str) -> str:
    """A program's output, without the codes that colour it in a terminal."""
    return _COLOUR.sub("", text)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves any names within as they are."""
    return text[:1].upper() + text[1:]


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length] + "…"


def quoted(text: str) -> str:
    """Somebody else's text, within a message of ours."""
    return f"'{shortened(text, 40)}'"


def score_line(scores: Iterable[int]) -> str:
    return "–".join(map(str, scores))


def player(seat: int) -> str:
    return f"Player {seat + 1}"


def plural(number: int, noun: str) -> str:
    """Such as "1 card" or "1,200 cases"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
