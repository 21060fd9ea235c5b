"""The values that steps and their tables are written with."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from cucumber_expressions.parameter_type import ParameterType
from cucumber_expressions.parameter_type_registry import ParameterTypeRegistry

from cribbage.engine.cards import Codes, codes
from cribbage.engine.result import Skunk
from cribbage.engine.rules import rule_set
from cribbage.engine.score import Kind
from cribbage.notation.reading import parse_cards
from cribbage.protocol.combinations import Listed, ListedCombination
from cribbage.scenarios.model import ScenarioError

Rows = list[list[str]]
Table = list[dict[str, str]]

_KINDS = {kind.value: kind for kind in Kind} | {
    "three of a kind": Kind.PAIR,
    "four of a kind": Kind.PAIR,
    "his nobs": Kind.NOBS,
    "31": Kind.THIRTY_ONE,
    "last card": Kind.LAST_CARD,
}


@cache
def cards(text: str) -> Codes:
    return () if text == "nothing" else codes(parse_cards(text))


def card(text: str) -> str:
    found = cards(text)
    if len(found) != 1:
        raise ScenarioError(f"Expected one card, not {text!r}.")
    return found[0]


def number(text: str) -> int:
    if not re.fullmatch("[0-9]{0,9}", text):
        raise ScenarioError(f"Expected a number, not {text!r}.")
    return int(text or 0)


def numbers(text: str) -> tuple[int, ...]:
    return tuple(number(each) for each in re.findall(r"\d+", text))


def seat(text: str) -> int:
    """Players are numbered from 1, and seats from 0."""
    player = number(text.removeprefix("Player").strip())
    if player not in (1, 2, 3, 4):
        raise ScenarioError(f"Players are numbered from 1 to 4, not {text!r}.")
    return player - 1


def seats(text: str) -> list[int]:
    return [seat(str(player)) for player in numbers(text)]


def kind(text: str) -> Kind:
    if text not in _KINDS:
        raise ScenarioError(f"{text!r} is not a combination: choose from {', '.join(_KINDS)}.")
    return _KINDS[text]


def records(rows: Rows, *columns: str) -> Table:
    if not rows or sorted(rows[0]) != sorted(columns):
        raise ScenarioError(f"This step needs a table headed | {' | '.join(columns)} |.")
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def by_seat(table: Table) -> Table:
    in_order = sorted(table, key=lambda row: seat(row["player"]))
    if [seat(row["player"]) for row in in_order] != list(range(len(table))):
        raise ScenarioError("The table needs one row for each player.")
    return in_order


def combinations(points: int, rows: Rows) -> Listed | None:
    """Those in the table under a total, if it has one."""
    if not rows:
        return None
    found = tuple(
        ListedCombination(kind(row["combination"]), cards(row["cards"]), number(row["points"]))
        for row in records(rows, "combination", "cards", "points")
    )
    total = sum(each.points or 0 for each in found)
    if total != points:
        raise ScenarioError(f"The table adds up to {total}, not {points}.")
    return found


class ValueType(NamedTuple):
    """What stands for {name} in a step. `example` is for the guide."""

    name: str
    pattern: str
    read: Callable[[str], object]
    example: str


# Values that are a choice of words, and what each means.
CHOICES: dict[str, Mapping[str, object]] = {
    "holding": {"hand": "hand", "crib": "crib", "box": "crib"},
    "place": {"hand": "hand", "crib": "crib", "box": "crib", "pile": "pile"},
    "deals": {"deals": False, "deals first": True},
    "duty": {
        "has the crib": "crib_owner",
        "has the box": "crib_owner",
        "leads": "leader",
        "deals next": "next_dealer",
    },
    "count": {"a count": False, "his heels,": True},
    "party": {"player": "player", "opponent": "opponent"},
    "skunked": {
        "not skunked": Skunk.NONE,
        "skunked": Skunk.SINGLE,
        "double skunked": Skunk.DOUBLE,
        "triple skunked": Skunk.TRIPLE,
    },
}

TYPES = [
    ValueType("cards", r"(?!is\b|rules$).+", cards, "5♥ K♣, or 5H KC, or nothing"),
    ValueType("card", r"(?!is\b).+", card, "10♣"),
    ValueType("number", r"\d+", number, "12"),
    ValueType("player", r"Player \d+", seat, "Player 2, who sits to the left of Player 1"),
    ValueType("players", r"Players \d[\d, and]*", seats, "Players 1 and 3"),
    ValueType("scores", r"\d+(?: ?[-–] ?\d+)+", numbers, "19–13, with Player 1 first"),
    ValueType("rules", r"\S+", rule_set, "five-card"),
    ValueType("setting", r".+=.+", str, "target = 91, or points.nobs = 2"),
    *(
        ValueType(name, "|".join(words), words.__getitem__, " / ".join(words))
        for name, words in CHOICES.items()
    ),
]

REGISTRY = ParameterTypeRegistry()
for _type in TYPES:
    REGISTRY.define_parameter_type(
        ParameterType(_type.name, _type.pattern, object, _type.read, False)
    )


def spelled_out(form: str) -> list[str]:
    """A step's form with each of its choices of words filled in."""
    for name, words in CHOICES.items():
        if f"{{{name}}}" in form:
            return [form.replace(f"{{{name}}}", word) for word in words]
    return [form]
