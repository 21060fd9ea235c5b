"""The values that steps and their tables are written with."""

import re
from collections.abc import Callable

from cucumber_expressions.parameter_type import ParameterType
from cucumber_expressions.parameter_type_registry import ParameterTypeRegistry

from cribbage.engine.result import Skunk
from cribbage.engine.rules import rule_set
from cribbage.engine.score import Kind
from cribbage.notation.reading import parse_cards
from cribbage.protocol.reference import codes
from cribbage.protocol.shapes import Message
from cribbage.scenarios.draft import Codes, Table
from cribbage.scenarios.model import ScenarioError

Rows = list[list[str]]

_SKUNKS = {"not skunked": Skunk.NONE, "skunked": Skunk.SINGLE, "double skunked": Skunk.DOUBLE}
_KINDS = {kind.value: kind for kind in Kind} | {
    "three of a kind": Kind.PAIR,
    "four of a kind": Kind.PAIR,
    "his nobs": Kind.NOBS,
    "31": Kind.THIRTY_ONE,
    "last card": Kind.LAST_CARD,
}


def cards(text: str) -> Codes:
    return [] if text == "nothing" else codes(parse_cards(text))


def card(text: str) -> str:
    found = cards(text)
    if len(found) != 1:
        raise ScenarioError(f"Expected one card, not {text!r}.")
    return found[0]


def number(text: str) -> int:
    if not re.fullmatch("[0-9]{0,9}", text):
        raise ScenarioError(f"Expected a number, not {text!r}.")
    return int(text or 0)


def numbers(text: str) -> list[int]:
    return [number(each) for each in re.findall(r"\d+", text)]


def seat(text: str) -> int:
    """Players are numbered from 1, and seats from 0."""
    player = number(text.removeprefix("Player").strip())
    if player not in (1, 2, 3, 4):
        raise ScenarioError(f"Players are numbered from 1 to 4, not {text!r}.")
    return player - 1


def kind(text: str) -> str:
    if text not in _KINDS:
        raise ScenarioError(f"{text!r} is not a combination: choose from {', '.join(_KINDS)}.")
    return _KINDS[text].value


def records(rows: Rows, *columns: str) -> Table:
    if not rows or sorted(rows[0]) != sorted(columns):
        raise ScenarioError(f"This step needs a table headed | {' | '.join(columns)} |.")
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def score(points: int, rows: Rows) -> Message:
    """A total, with the combinations of its table if it has one."""
    if not rows:
        return {"points": points}
    combinations: Table = [
        {
            "kind": kind(row["combination"]),
            "cards": cards(row["cards"]),
            "points": number(row["points"]),
        }
        for row in records(rows, "combination", "cards", "points")
    ]
    total = sum(each["points"] for each in combinations)
    if total != points:
        raise ScenarioError(f"The table adds up to {total}, not {points}.")
    return {"points": points, "combinations": combinations}


# Name, pattern, reader, and an example for the guide.
TYPES: list[tuple[str, str, Callable[[str], object], str]] = [
    ("cards", r"(?!is\b|rules$).+", cards, "5♥ K♣, or 5H KC, or nothing"),
    ("card", r"(?!is\b).+", card, "10♣"),
    ("number", r"\d+", number, "12"),
    ("player", r"Player \d+", seat, "Player 2, who sits to the left of Player 1"),
    (
        "players",
        r"Players \d[\d, and]*",
        lambda text: [seat(str(each)) for each in numbers(text)],
        "Players 1 and 3",
    ),
    ("scores", r"\d+(?: ?[-–] ?\d+)+", numbers, "19–13, with Player 1 first"),
    ("rules", r"\S+", lambda name: rule_set(name).name, "five-card"),
    ("skunked", "|".join(_SKUNKS), lambda text: _SKUNKS[text].value, ", ".join(_SKUNKS)),
]

REGISTRY = ParameterTypeRegistry()
for _name, _pattern, _reader, _ in TYPES:
    REGISTRY.define_parameter_type(ParameterType(_name, _pattern, object, _reader, False))
