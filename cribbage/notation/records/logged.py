"""A deal as a program's log tells it, whether or not the rules allow it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from cribbage.engine.cards import Card, Cards
from cribbage.engine.muggins import Claim
from cribbage.engine.rules import RuleSet

Scores = tuple[int, ...]


class Named(NamedTuple):
    """The dealer, or the winner."""

    line: int
    seat: int


class Listed(NamedTuple):
    """A cut, a hand or a throw. The starter and the pack's cards go under the dealer's seat."""

    line: int
    seat: int
    cards: Cards


class Lay(NamedTuple):
    line: int
    seat: int
    card: Card
    claim: Claim | None


class Go(NamedTuple):
    line: int
    seat: int


class Show(NamedTuple):
    line: int
    seat: int
    crib: bool
    claim: Claim | None


class Peg(NamedTuple):
    line: int
    seat: int
    points: int


class Believed(NamedTuple):
    """The score, according to the program."""

    line: int
    scores: Scores


Step = Lay | Go | Show | Peg


class Sequel(Enum):
    """What comes after a deal's last line."""

    ANOTHER_DEAL = auto()
    ANOTHER_GAME = auto()
    NOTHING = auto()


@dataclass(eq=False, slots=True)
class LoggedGame:
    """`number` counts from 1 in each file, and `scores` are those that the game starts from."""

    file: str
    number: int
    rules: RuleSet
    muggins: bool
    names: tuple[str, ...]
    scores: Scores
    cuts: list[Listed] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class LoggedDeal:
    """`number` counts from 1 in each game."""

    game: LoggedGame
    number: int
    dealer: Named
    hands: dict[int, Listed] = field(default_factory=dict)
    throws: list[Listed] = field(default_factory=list)
    added: list[Listed] = field(default_factory=list)
    starter: Listed | None = None
    steps: list[Step] = field(default_factory=list)
    beliefs: list[Believed] = field(default_factory=list)
    winners: list[Named] = field(default_factory=list)
    sequel: Sequel = Sequel.NOTHING
    sequel_line: int = 0
    last_line: int = 0

    @property
    def may_be_unfinished(self) -> bool:
        """Whether the record might have been stopped in the middle of it."""
        return self.sequel is not Sequel.ANOTHER_DEAL and not self.winners
