"""The show: counting a hand or the crib with the starter."""

from collections.abc import Sequence
from itertools import combinations, groupby, product
from operator import attrgetter
from typing import NamedTuple

from cribbage.engine.cards import Card, Cards, Rank, check_distinct
from cribbage.engine.errors import CardCountError
from cribbage.engine.rules import CRIB_SIZE, Points, RuleSet
from cribbage.engine.score import Combination, Combinations, Kind

_rank = attrgetter("rank")


class Holding(NamedTuple):
    """A hand or a crib, face up beside the starter."""

    hand: Cards
    starter: Card
    crib: bool
    rules: RuleSet

    @property
    def cards(self) -> Cards:
        return (*self.hand, self.starter)


def fifteens(cards: Sequence[Card], points: Points) -> Combinations:
    values = [card.value for card in cards]
    return [
        Combination(Kind.FIFTEEN, chosen, points.fifteen)
        for size in range(2, len(cards) + 1)
        for chosen, total in zip(
            combinations(cards, size), map(sum, combinations(values, size)), strict=True
        )
        if total == 15
    ]


def pairs(cards: Sequence[Card], points: Points) -> Combinations:
    return [
        Combination(Kind.PAIR, (one, other), points.pair)
        for one, other in combinations(cards, 2)
        if one.rank == other.rank
    ]


def runs(cards: Sequence[Card], points: Points) -> Combinations:
    """A run takes one card of each rank from an unbroken stretch of three ranks or more."""
    stretches: list[list[Cards]] = []
    previous = 0
    for rank, same in groupby(sorted(cards, key=_rank), _rank):
        if not stretches or rank != previous + 1:
            stretches.append([])
        stretches[-1].append(tuple(same))
        previous = rank
    return [
        Combination(Kind.RUN, run, len(run) * points.run)
        for stretch in stretches
        if len(stretch) >= 3
        for run in product(*stretch)
    ]


def flush(holding: Holding) -> Combinations:
    suit = holding.hand[0].suit
    if any(card.suit != suit for card in holding.hand):
        return []
    if holding.starter.suit == suit:
        cards = holding.cards
    elif holding.crib and holding.rules.crib_flush_needs_starter:
        return []
    else:
        cards = holding.hand
    return [Combination(Kind.FLUSH, cards, len(cards) * holding.rules.points.flush)]


def nobs(holding: Holding) -> Combinations:
    return [
        Combination(Kind.NOBS, (card,), holding.rules.points.nobs)
        for card in holding.hand
        if card.suit == holding.starter.suit and card.rank == Rank.JACK
    ]


def check_holding(holding: Holding) -> None:
    check_distinct(holding.cards)
    rules = holding.rules
    size = CRIB_SIZE if holding.crib else rules.kept
    if len(holding.hand) != size:
        what = rules.crib_word if holding.crib else "hand"
        raise CardCountError(
            f"A {rules.label} {what} has {size} cards besides the {rules.starter_word}, "
            f"not {len(holding.hand)}."
        )
