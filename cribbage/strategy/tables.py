"""What good players do, as the browser's expert knows it. `python -m tests.tables` makes it."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache
from math import comb
from pathlib import Path
from typing import TypedDict

from cribbage.engine.cards import Card
from cribbage.engine.rules import RuleSet

FILE = Path(__file__).with_name("tables.json")


class Habits(TypedDict):
    """Those that Python uses. All are described in web/data.d.ts."""

    throws: list[int]
    margins: list[int]


class Tables(TypedDict):
    rules: dict[str, int | bool]
    dealer: Habits
    pone: Habits


@cache
def tables() -> Tables:
    made: Tables = json.loads(FILE.read_bytes())
    return made


def is_tabled(rules: RuleSet) -> bool:
    """Whether a deal under these rules is one that the tables describe."""
    given = asdict(rules) | asdict(rules.points)
    return all(given[name] == value for name, value in tables()["rules"].items())


def habits_of(is_dealer: bool) -> Habits:
    return tables()["dealer"] if is_dealer else tables()["pone"]


def place_of(cards: Iterable[Card]) -> int:
    """Where their ranks are in a table: AA, A2, 22, A3, 23, 33 and so on, and likewise for four."""
    ranks = sorted(card.rank for card in cards)
    return sum(comb(rank - 1 + lower, lower + 1) for lower, rank in enumerate(ranks))
