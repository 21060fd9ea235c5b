"""The show: counting a hand or the crib with the starter."""

from collections.abc import Iterable, Sequence
from itertools import combinations, groupby, product
from operator import attrgetter
from typing import NamedTuple

from cribbage.engine.cards import Card, Cards, Rank, check_distinct
from cribbage.engine.errors import CardCountError
from cribbage.engine.rules import CRIB_SIZE, SIX_CARD, RuleSet, rule_set
from cribbage.engine.score import Combination, Combinations, Kind, Score

_rank = attrgetter("rank")


class Show(NamedTuple):
    """A hand or a crib, face up beside the starter."""

    hand: Cards
    starter: Card
    crib: bool
    rules: RuleSet

    @property
    def cards(self) -> Cards:
        return (*self.hand, self.starter)


def fifteens(cards: Sequence[Card]) -> Combinations:
    values = [card.value for card in cards]
    return [
        Combination(Kind.FIFTEEN, chosen, 2)
        for size in range(2, len(cards) + 1)
        for chosen, total in zip(
            combinations(cards, size), map(sum, combinations(values, size)), strict=True
        )
        if total == 15
    ]


def pairs(cards: Sequence[Card]) -> Combinations:
    return [
        Combination(Kind.PAIR, (one, other), 2)
        for one, other in combinations(cards, 2)
        if one.rank == other.rank
    ]


def runs(cards: Sequence[Card]) -> Combinations:
    """A run takes one card of each rank from an unbroken stretch of three ranks or more."""
    stretches: list[list[Cards]] = []
    previous = -1
    for rank, same in groupby(sorted(cards, key=_rank), _rank):
        if rank != previous + 1:
            stretches.append([])
        stretches[-1].append(tuple(same))
        previous = rank
    return [
        Combination(Kind.RUN, run, len(run))
        for stretch in stretches
        if len(stretch) >= 3
        for run in product(*stretch)
    ]


def flush(show: Show) -> Combinations:
    suit = show.hand[0].suit
    if any(card.suit != suit for card in show.hand):
        return []
    if show.starter.suit == suit:
        return [Combination(Kind.FLUSH, show.cards, len(show.cards))]
    if show.crib and show.rules.crib_flush_needs_starter:
        return []
    return [Combination(Kind.FLUSH, show.hand, len(show.hand))]


def nobs(show: Show) -> Combinations:
    return [
        Combination(Kind.NOBS, (card,), 1)
        for card in show.hand
        if card.suit == show.starter.suit and card.rank == Rank.JACK
    ]


def check_show(show: Show) -> None:
    check_distinct(show.cards)
    size = CRIB_SIZE if show.crib else show.rules.kept
    if len(show.hand) != size:
        what = show.rules.crib_word if show.crib else "hand"
        raise CardCountError(
            f"A {show.rules.name} {what} has {size} cards besides the {show.rules.starter_word}, "
            f"not {len(show.hand)}."
        )


def score_hand(
    hand: Iterable[Card], starter: Card, crib: bool = False, rules: RuleSet | str = SIX_CARD
) -> Score:
    """Count a hand, or the crib, naming every combination."""
    show = Show(tuple(hand), starter, crib, rule_set(rules))
    check_show(show)
    cards = show.cards
    return Score((*fifteens(cards), *pairs(cards), *runs(cards), *flush(show), *nobs(show)))
