"""A game as one player sees it."""

from dataclasses import dataclass

from cribbage.engine.cards import Card, Cards
from cribbage.engine.events import DealEvent
from cribbage.engine.moves import Phase
from cribbage.engine.rules import RuleSet


@dataclass(frozen=True)
class View:
    """Only what `seat` can see, so it is all that a computer player should be given.

    `held` are its own cards that are not yet thrown or laid, and `cards_held` is how many each
    seat has. `events` are this deal's, from the turn of the starter: they happen face up.
    """

    rules: RuleSet
    seat: int
    phase: Phase
    waiting_for: tuple[int, ...]
    scores: tuple[int, ...]
    dealer: int
    crib_owner: int
    held: Cards
    thrown: Cards
    playable: Cards
    cards_held: tuple[int, ...]
    starter: Card | None
    pile: Cards
    events: tuple[DealEvent, ...]
