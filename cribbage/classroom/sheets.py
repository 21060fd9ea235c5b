"""Worksheets, their codes, and sets of them for a class."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from cribbage.classroom import keys
from cribbage.classroom.bank import Question, Topic, banks, banks_with, counting_topics, topics
from cribbage.classroom.dice import Dice
from cribbage.engine.cards import Card, Cards, Suit
from cribbage.engine.errors import CribbageError
from cribbage.engine.score import Kind
from cribbage.notation.reading import TypedHand

SEEDS = 1_000_000
MAX_CLASS = 200
MAX_OWN_HANDS = 1000
MAX_QUESTIONS = 10_000
MODES = ("same", "different", "mixed")
# Where cards are only matched, a 10 on a king and on a queen would suggest that they pair.
ADDING_TOPICS = ("values", "fifteens", "hands", "play", "throw", "mistakes")


class WorksheetError(CribbageError):
    """No such worksheet can be made."""


@dataclass(frozen=True)
class Code:
    """Names one sheet for good, as in 1R2-4821: the bank, the topic, the level and the seed."""

    bank: int
    topic: str
    level: int
    seed: int

    def __str__(self) -> str:
        return f"{self.bank}{topics()[self.topic].letter}{self.level}-{self.seed}"

    @classmethod
    def newest(cls, topic: str, level: int, seed: int) -> "Code":
        """A code in the newest bank that has the topic."""
        return cls(max(banks_with(topic)), topic, level, seed)

    @classmethod
    def oldest(cls, topic: str, level: int, seed: int) -> "Code":
        """A code in the first bank that has the topic, so that a new bank does not change it."""
        return cls(min(banks_with(topic)), topic, level, seed)

    @classmethod
    def parse(cls, text: str) -> "Code":
        by_letter = {topic.letter: name for name, topic in topics().items()}
        plain = re.sub(r"[\s\-–—]", "", text.upper())
        match = re.fullmatch("([0-9]{1,3})([A-Z])([123])([0-9]{1,6})", plain)
        if not match or match[2] not in by_letter:
            raise WorksheetError(f"{text[:40]!r} is not a worksheet code: they look like 1R2-4821.")
        bank, letter, level, seed = match.groups()
        if int(bank) not in banks_with(by_letter[letter]):
            raise WorksheetError(f"This release has no bank {bank} for the topic {letter}.")
        return cls(int(bank), by_letter[letter], int(level), int(seed))


@dataclass(frozen=True)
class Sheet:
    """`code` is empty for a teacher's own hands. `shows_values` marks aces and court cards."""

    title: str
    code: str
    instruction: str
    answer_label: str
    example: Question
    questions: list[Question]
    pupil: str = ""
    shows_values: bool = False
    is_large: bool = False


def sheet(code: Code) -> Sheet:
    dice = Dice(code.seed)
    topic = banks()[code.bank][code.topic]
    chosen = [dice.pick(choices) for choices in topic.levels[code.level - 1].slots]
    # Shuffled, so that a question's place gives nothing away and neighbours cannot copy.
    return _sheet(code.topic, topic, code.level, str(code), dice.sample(chosen, len(chosen)))


def own_sheet(topic: str, level: int, hands: list[TypedHand]) -> Sheet:
    kinds = topics()[topic].kinds
    if not kinds:
        counting = ", ".join(counting_topics())
        raise WorksheetError(f"Your own hands need a topic that counts hands: {counting}.")
    if len(hands) > MAX_OWN_HANDS:
        raise WorksheetError(f"A sheet takes at most {MAX_OWN_HANDS:,} hands, not {len(hands):,}.")
    asked = [keys.count(_with_suits(typed), typed.crib, kinds) for typed in hands]
    return _sheet(topic, topics()[topic], level, "", asked)


def class_set(
    first: Sheet, mode: str, pupils: list[str], levels: Sequence[int | None] = ()
) -> list[Sheet]:
    """A sheet for each pupil. Without levels of their own, mixed ones go 1, 2, 3 down the list."""
    if len(pupils) > MAX_CLASS:
        raise WorksheetError(f"A class set has at most {MAX_CLASS} sheets, not {len(pupils):,}.")
    if len(pupils) * len(first.questions) > MAX_QUESTIONS:
        raise WorksheetError(f"A class set holds at most {MAX_QUESTIONS:,} questions in all.")
    if mode == "same" or not first.code:
        return [replace(first, pupil=pupil) for pupil in pupils]
    code = Code.parse(first.code)
    sheets = []
    for place, pupil in enumerate(pupils):
        level = place % 3 + 1 if mode == "mixed" else code.level
        if place < len(levels):
            level = levels[place] or level
        theirs = sheet(replace(code, level=level, seed=(code.seed + place) % SEEDS))
        sheets.append(replace(theirs, pupil=pupil))
    return sheets


def _sheet(name: str, topic: Topic, number: int, code: str, asked: list[Question]) -> Sheet:
    level = topic.levels[number - 1]
    return Sheet(
        topic.title,
        code,
        level.instruction,
        topic.answer_label,
        level.example,
        asked,
        shows_values=number == 1 and name in ADDING_TOPICS,
    )


def _with_suits(typed: TypedHand) -> Cards:
    """Ranks typed alone are given suits that score nothing, where there are any."""
    cards = (*typed.hand, typed.starter)
    if typed.suited:
        return cards
    for turns in product(range(4), repeat=len(cards)):
        suits = (list(Suit)[(place + turn) % 4] for place, turn in enumerate(turns))
        tried = tuple(Card(card.rank, suit) for card, suit in zip(cards, suits, strict=True))
        distinct = len(set(tried)) == len(tried)
        if distinct and not keys.counted(tried, False, (Kind.FLUSH, Kind.NOBS)).points:
            return tried
    return cards
