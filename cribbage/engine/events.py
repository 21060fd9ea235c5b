"""What happens in a game. Every move reports the events that it caused."""

from dataclasses import dataclass

from cribbage.engine.cards import Card, Cards
from cribbage.engine.result import Result
from cribbage.engine.score import Score


@dataclass(frozen=True)
class Cut:
    """The seats that cut lowest: one deals, or several cut again."""

    lowest: tuple[int, ...]


@dataclass(frozen=True)
class Dealt:
    """Each seat's cards, and those that went from the pack to the crib."""

    dealer: int
    hands: tuple[Cards, ...]
    added: Cards


@dataclass(frozen=True)
class Thrown:
    """A seat's throw to the crib."""

    seat: int
    cards: Cards


@dataclass(frozen=True)
class Turned:
    """The starter. `seat` owns the crib, and `score` holds his heels."""

    seat: int
    score: Score
    card: Card


@dataclass(frozen=True)
class Laid:
    """A card of the play. If it ends a count, `score` includes the go."""

    seat: int
    score: Score
    card: Card
    count: int


@dataclass(frozen=True)
class Shown:
    """A hand or the crib, counted."""

    seat: int
    score: Score
    cards: Cards
    crib: bool


@dataclass(frozen=True)
class Missed:
    """Points that `seat` did not claim. They go to `caller`, if anyone called muggins."""

    seat: int
    points: int
    caller: int | None


@dataclass(frozen=True)
class Overclaimed:
    """Points that `seat` claimed and did not have. If that is penalised, `opponent` pegs them."""

    seat: int
    points: int
    opponent: int


@dataclass(frozen=True)
class Won:
    """The end of the game."""

    result: Result


Scored = Turned | Laid | Shown
DealEvent = Scored | Missed | Overclaimed
Event = Cut | Dealt | Thrown | DealEvent | Won
