"""How a deal stands: everything that a referee's decisions are made from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cribbage.engine.cards import Card, Cards, count_of
from cribbage.engine.events import DealEvent
from cribbage.engine.rules import RuleSet
from cribbage.engine.scorer import SCORER, Scorer
from cribbage.engine.setup import Setup


class Uncounted(NamedTuple):
    """A hand or the crib that waits for the show, and the seat that will peg it."""

    seat: int
    cards: Cards
    crib: bool = False


@dataclass(frozen=True)
class Position:
    rules: RuleSet
    setup: Setup
    hands: tuple[Cards, ...]
    crib: Cards
    starter: Card
    scores: tuple[int, ...]
    held: tuple[Cards, ...]
    turn: int | None
    pile: Cards = ()
    to_show: tuple[Uncounted, ...] = ()
    events: tuple[DealEvent, ...] = ()
    referee: Scorer = field(default=SCORER, repr=False, compare=False)

    @property
    def count(self) -> int:
        return count_of(self.pile)

    @property
    def is_over(self) -> bool:
        return self.turn is None and not self.to_show

    def playable(self, seat: int) -> Cards:
        return self.referee.playable(self.pile, self.held[seat])
