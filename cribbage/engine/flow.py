"""The decisions that move a deal along: whose turn it is, the go, the order of the show."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from cribbage.engine.cards import Card, Cards, Rank, count_of
from cribbage.engine.play import LIMIT
from cribbage.engine.score import Combination, Combinations, Kind, Score
from cribbage.engine.show import Show

if TYPE_CHECKING:
    from cribbage.engine.deal import Deal


class Showing(NamedTuple):
    """Cards that wait to be counted, and the seat that pegs them."""

    seat: int
    cards: Cards
    crib: bool = False


def heels(starter: Card) -> Combinations:
    return [Combination(Kind.HEELS, (starter,), 2)] if starter.rank == Rank.JACK else []


def card_score(deal: Deal) -> Score:
    return deal.referee.peg(deal.pile)


def next_player(deal: Deal, last: int) -> int | None:
    """The turn circles left, skipping those who cannot go. None ends the count."""
    return next((seat for seat in deal.setup.round_from(last) if deal.playable(seat)), None)


def go(deal: Deal) -> Combinations:
    """The point for ending a count. The 2 for 31 takes its place."""
    if count_of(deal.pile) == LIMIT:
        return []
    return [Combination(Kind.GO if any(deal.held) else Kind.LAST_CARD, deal.pile[-1:], 1)]


def next_leader(deal: Deal, last: int) -> int | None:
    """Who begins the next count. None ends the play."""
    if deal.rules.single_count:
        return None
    return next((seat for seat in deal.setup.round_from(last) if deal.held[seat]), None)


def show_order(deal: Deal) -> list[Showing]:
    owner = deal.setup.crib_owner
    hands = [Showing(seat, deal.hands[seat]) for seat in deal.setup.round_from(owner)]
    return [*hands, Showing(owner, deal.crib, crib=True)]


def hand_score(deal: Deal, showing: Showing) -> Score:
    return deal.referee.count(Show(showing.cards, deal.starter, showing.crib, deal.rules))


def award(deal: Deal, seat: int, points: int) -> tuple[int, ...]:
    """The scores after `seat` pegs. A peg stops at the target."""
    scores = list(deal.scores)
    side = deal.rules.side(seat)
    scores[side] = min(scores[side] + points, deal.rules.target)
    return tuple(scores)


def is_won(deal: Deal) -> bool:
    return max(deal.scores) >= deal.rules.target
