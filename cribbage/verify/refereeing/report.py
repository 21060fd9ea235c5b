"""The referee's report. Every format is drawn from it, and the JSON one is exactly this."""

from msgspec import Struct

from cribbage.engine.cards import Codes
from cribbage.verify.report import Diagnosed, RuleBroken

FORMAT = 1


class CardsShown(Struct, frozen=True):
    label: str
    cards: Codes


class FaultReport(Struct, frozen=True):
    """`game` counts from 1 in its file, and `deal` in its game. `causes` are ids of diagnoses."""

    file: str
    line: int
    game: int
    deal: int
    offence: str
    summary: str
    rule: RuleBroken | None
    cards: list[CardsShown]
    working: list[str]
    causes: list[str]


class StepShown(Struct, frozen=True):
    """A line of the record, with what the rules give for it."""

    line: int
    said: str
    cards: Codes = ()
    count: int | None = None
    worth: str = ""


class Example(Struct, frozen=True):
    """A fault with its whole deal. It stands for a `diagnosis`, or else for itself."""

    diagnosis: str | None
    fault: FaultReport
    scores: str
    cards: list[CardsShown]
    steps: list[StepShown]


class Unexercised(Struct, frozen=True):
    summary: str
    rule: str


class PassedOverLine(Struct, frozen=True):
    file: str
    line: int
    text: str


class PassedOver(Struct, frozen=True):
    lines: int
    first: list[PassedOverLine]


class RecordSummary(Struct, frozen=True):
    """`unlisted` faults were counted, but not kept. `situations` are those that could arise."""

    faults: int
    unexplained: int
    unlisted: int
    clean_deals: int
    unjudged_deals: int
    unfinished_games: int
    unpegged_games: int
    situations: int


class RecordReport(Struct, frozen=True, kw_only=True):
    format: int
    rulebook: str
    files: list[str]
    games: int
    deals: int
    interrupted: bool
    summary: RecordSummary
    passed_over: PassedOver
    unexercised: list[Unexercised]
    diagnoses: list[Diagnosed]
    diagnosis_error: str | None
    faults: list[FaultReport]
    examples: list[Example]

    @property
    def is_clean(self) -> bool:
        return not (self.summary.faults or self.interrupted)
