"""The frozen banks of questions, from which every sheet and all practice is drawn.

Teachers hold printed codes, so a bank's file never changes. New questions go in a new bank.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, json

from cribbage.engine.cards import Codes
from cribbage.engine.errors import CribbageError
from cribbage.engine.score import Kind

FOLDER = Path(__file__).with_name("banks")


class BankError(CribbageError):
    """The banks would give one code two meanings."""


class Line(NamedTuple):
    """One line of a key."""

    name: str
    cards: Codes
    figure: str


class Task(Struct, frozen=True, omit_defaults=True, rename="camel"):
    """How a question is put on screen. With no `widget`, its answer is typed as a number."""

    widget: str | None = None
    kinds: tuple[Kind, ...] | None = None
    crib: bool | None = None
    cards: Codes | None = None
    own_crib: bool | None = None
    hint: str | None = None


class Question(Struct, frozen=True):
    groups: list[tuple[str, Codes]]
    answer: int | str
    working: list[Line]
    prompt: str = ""
    task: Task = Task()


class Level(Struct, frozen=True):
    """A sheet takes one question from each slot. Those in a slot are equally hard."""

    instruction: str
    example: Question
    slots: list[list[Question]]


class Topic(Struct, frozen=True):
    """`letter` stands for it in a code. `kinds` are what it counts, if it counts hands."""

    letter: str
    title: str
    kinds: tuple[Kind, ...]
    answer_label: str
    levels: list[Level]


Bank = dict[str, Topic]


@cache
def banks() -> dict[int, Bank]:
    """Every bank by its number, oldest first."""
    files = {int(file.stem): file for file in FOLDER.glob("*.json")}
    found = {number: json.decode(files[number].read_bytes(), type=Bank) for number in sorted(files)}
    check_letters(found)
    return found


def check_letters(numbered: dict[int, Bank]) -> None:
    """A letter stands for one topic in every bank, and a topic keeps its letter."""
    names: dict[str, str] = {}
    letters: dict[str, str] = {}
    for number, bank in numbered.items():
        for name, topic in bank.items():
            owner = names.setdefault(topic.letter, name)
            letter = letters.setdefault(name, topic.letter)
            clash = f"Bank {number} gives {name} the letter {topic.letter}"
            if owner != name:
                raise BankError(f"{clash}, which already stands for {owner}.")
            if letter != topic.letter:
                raise BankError(f"{clash}, but it already has {letter}.")


def topics() -> dict[str, Topic]:
    """Each topic as it is in the newest bank that has it."""
    return {name: topic for bank in banks().values() for name, topic in bank.items()}


def counting_topics() -> list[str]:
    """The topics whose questions are hands to count."""
    return [name for name, topic in topics().items() if topic.kinds]


def banks_with(topic: str) -> list[int]:
    return [number for number, bank in banks().items() if topic in bank]


def bank_file(bank: Bank) -> bytes:
    """JSON with one question a line, so that a person can read it."""
    return json.encode(bank).replace(b'{"groups"', b'\n{"groups"') + b"\n"
