"""What can be done in a game. A move holds the cards that it turns up, so it can be replayed."""

from dataclasses import dataclass
from enum import StrEnum

from cribbage.engine.cards import Card, Cards
from cribbage.engine.muggins import Claim


class Phase(StrEnum):
    """What the game is waiting for."""

    CUT = "the cut for deal"
    DEAL = "the deal"
    THROW = "the throws to the crib"
    STARTER = "the starter"
    PLAY = "the play"
    SHOW = "the show"
    OVER = "nothing: it is over"


@dataclass(frozen=True)
class CutMove:
    """A card for each seat that is cutting."""

    cards: Cards


@dataclass(frozen=True)
class DealMove:
    """Each seat's cards, and those that go from the pack to the crib."""

    hands: tuple[Cards, ...]
    added: Cards = ()


@dataclass(frozen=True)
class ThrowMove:
    """A seat throws to the crib."""

    seat: int
    cards: Cards


@dataclass(frozen=True)
class StarterMove:
    """This card is turned."""

    card: Card


@dataclass(frozen=True)
class LayMove:
    """A seat lays a card."""

    seat: int
    card: Card
    claim: Claim | None = None


@dataclass(frozen=True)
class ShowMove:
    """The next hand, or the crib, is counted."""

    claim: Claim | None = None


Move = CutMove | DealMove | ThrowMove | StarterMove | LayMove | ShowMove
