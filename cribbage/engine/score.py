"""A score is the combinations that make it up."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from cribbage.engine.cards import Cards


class Kind(StrEnum):
    FIFTEEN = "fifteen"
    PAIR = "pair"
    RUN = "run"
    FLUSH = "flush"
    NOBS = "nobs"
    THIRTY_ONE = "thirty-one"
    GO = "go"
    LAST_CARD = "last-card"
    HEELS = "heels"


class Combination(NamedTuple):
    """Cards that score together."""

    kind: Kind
    cards: Cards
    points: int


Combinations = list[Combination]


@dataclass(frozen=True, slots=True)
class Score:
    """The combinations of a hand, or of one card in the play, in the order they are called."""

    combinations: tuple[Combination, ...] = ()

    @property
    def points(self) -> int:
        return sum([combination.points for combination in self.combinations])


def score_of(*combinations: Combination) -> Score:
    """Those that the rules have turned off are left out."""
    return Score(tuple([each for each in combinations if each.points]))
