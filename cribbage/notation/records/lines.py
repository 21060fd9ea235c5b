"""The lines of a record, and the values that they are written with."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cribbage.engine.cards import BY_CODE, Card, Cards, from_codes
from cribbage.engine.errors import RecordError
from cribbage.engine.muggins import Claim
from cribbage.engine.rules import RuleSet, rule_set
from cribbage.notation.house import rules_from
from cribbage.notation.reading import parse_any_cards
from cribbage.notation.text import shortened, uncoloured

Words = Sequence[str]

BEGIN_WITH_PLAYERS = "A game begins with any rules line, and then its players line."
BEGIN_WITH_DEALER = "Each deal begins with its dealer, and has one hand for each player."

_typed_cards = lru_cache(maxsize=256)(parse_any_cards)


class Line(NamedTuple):
    """`word` is the first, in lower case. It is empty if the line is blank or a comment."""

    number: int
    word: str
    rest: Words
    text: str

    @classmethod
    def of(cls, number: int, text: str) -> "Line":
        text = uncoloured(text).removeprefix("\ufeff")
        word, *rest = text.partition("#")[0].split() or [""]
        return cls(number, word.lower(), rest, text)


def has_muggins(rules_line: Line) -> bool:
    return list(rules_line.rest[-2:]) == ["with", "muggins"]


def read_rules(line: Line) -> RuleSet:
    written = " ".join(line.rest[:-2] if has_muggins(line) else line.rest)
    if not written.startswith("{"):
        return rule_set(written.lower())
    try:
        settings, _ = json.JSONDecoder().raw_decode(line.text, line.text.index("{"))
    except (ValueError, RecursionError):
        raise RecordError('House rules are one JSON object, as in {"target": 91}.') from None
    return rules_from(settings)


def read_seat(words: Words, names: Sequence[str]) -> int:
    """That of the player whom the first word names."""
    name = words[0] if words else ""
    if name not in names:
        raise RecordError(f"Expected one of {', '.join(names)}, not {shortened(name, 40)!r}.")
    return names.index(name)


def read_cards(words: Words) -> Cards:
    if words and all(word in BY_CODE for word in words):
        return from_codes(words)
    return _typed_cards(" ".join(words))


def read_card(words: Words) -> Card:
    cards = read_cards(words)
    if len(cards) != 1:
        raise RecordError(f"Expected one card, not {len(cards)}.")
    return cards[0]


def read_number(word: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", word):
        raise RecordError(f"Expected a number, not {shortened(word, 40)!r}.")
    return int(word)


def read_claim(words: Words, names: Sequence[str]) -> tuple[Words, Claim | None]:
    """The words before any ending such as `claims 10 muggins B`, and that claim."""
    if "claims" not in words:
        return words, None
    at = words.index("claims")
    match words[at + 1 :]:
        case [points]:
            return words[:at], Claim(read_number(points))
        case [points, "muggins", caller]:
            return words[:at], Claim(read_number(points), read_seat([caller], names))
    raise RecordError("A claim is written as in: claims 10, or claims 10 muggins B")


def shows_the_crib(words: Words) -> bool:
    """By what follows the name in a `show` line."""
    what = words[0].lower() if words else "hand"
    if what not in ("crib", "box", "hand"):
        raise RecordError("A show is written as in: show A, or show A crib")
    return what != "hand"
