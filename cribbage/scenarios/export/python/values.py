"""The values that steps and their tables are written with."""

import re
from collections.abc import Callable

from .errors import ScenarioError
from .rules import rule_set
from .vocabulary import VOCABULARY

Rows = list[list[str]]
Table = list[dict[str, str]]


def cards(text: str) -> list[str]:
    """As the protocol writes them, so that 10♣ is "TC"."""
    if text == "nothing":
        return []
    words = re.sub(VOCABULARY["invisible"], "", text).replace(",", " ").split()
    return [_code(word) for word in words if word.lower() not in VOCABULARY["fillers"]]


def _code(word: str) -> str:
    rank = VOCABULARY["ranks"].get(word[:-1].lower())
    suit = VOCABULARY["suits"].get(word[-1].lower())
    if not (rank and suit):
        raise ScenarioError(f'"{word}" is not a card: write a rank and a suit, as in 5H or 10♣.')
    return f"{rank}{suit}"


def card(text: str) -> str:
    found = cards(text)
    if len(found) != 1:
        raise ScenarioError(f'Expected one card, not "{text}".')
    return found[0]


def number(text: str) -> int:
    """An empty cell is 0."""
    if not re.fullmatch("[0-9]*", text):
        raise ScenarioError(f'Expected a number, not "{text}".')
    return int(text or 0)


def numbers(text: str) -> list[int]:
    return [number(each) for each in re.findall(r"\d+", text)]


def seat(text: str) -> int:
    """Players are numbered from 1, and seats from 0."""
    player = number(text.removeprefix("Player").strip())
    if player not in (1, 2, 3, 4):
        raise ScenarioError(f'Players are numbered from 1 to 4, not "{text}".')
    return player - 1


def seats(text: str) -> list[int]:
    return [seat(str(player)) for player in numbers(text)]


def records(rows: Rows, *columns: str) -> Table:
    if not rows or sorted(rows[0]) != sorted(columns):
        raise ScenarioError(f"This step needs a table headed | {' | '.join(columns)} |.")
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def by_seat(table: Table) -> Table:
    in_order = sorted(table, key=lambda row: seat(row["player"]))
    if [seat(row["player"]) for row in in_order] != list(range(len(table))):
        raise ScenarioError("The table needs one row for each player.")
    return in_order


# What reads each {name} in a step's form.
READERS: dict[str, Callable[[str], object]] = {
    "cards": cards,
    "card": card,
    "number": number,
    "player": seat,
    "players": seats,
    "scores": numbers,
    "rules": rule_set,
    "setting": str,
    **{name: meanings.get for name, meanings in VOCABULARY["choices"].items()},
}
