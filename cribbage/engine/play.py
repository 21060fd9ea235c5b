"""The play: what a card pegs when it is laid on the pile, and which cards may be laid."""

from math import comb

from cribbage.engine.cards import Card, Cards, check_distinct, count_of
from cribbage.engine.errors import PastThirtyOneError
from cribbage.engine.rules import Points
from cribbage.engine.score import Combination, Combinations, Kind

LIMIT = 31


def fifteen(pile: Cards, points: Points) -> Combinations:
    return [Combination(Kind.FIFTEEN, pile, points.fifteen)] if count_of(pile) == 15 else []


def thirty_one(pile: Cards, points: Points) -> Combinations:
    if count_of(pile) != LIMIT:
        return []
    return [Combination(Kind.THIRTY_ONE, pile, points.thirty_one)]


def pair(pile: Cards, points: Points) -> Combinations:
    """Two, three or four of a rank in a row score for each pair among them."""
    alike = 1
    while alike < len(pile) and pile[-alike - 1].rank == pile[-1].rank:
        alike += 1
    if alike == 1:
        return []
    return [Combination(Kind.PAIR, pile[-alike:], comb(alike, 2) * points.pair)]


def is_run(cards: Cards) -> bool:
    ranks = {card.rank for card in cards}
    return len(cards) == len(ranks) == max(ranks) - min(ranks) + 1


def run(pile: Cards, points: Points) -> Combinations:
    for length in range(len(pile), 2, -1):
        if is_run(pile[-length:]):
            return [Combination(Kind.RUN, pile[-length:], length * points.run)]
    return []


def playable(pile: Cards, hand: Cards) -> Cards:
    """The cards of `hand` that may be laid on `pile`."""
    room = LIMIT - count_of(pile)
    return tuple([card for card in hand if card.value <= room])


def past_thirty_one(pile: Cards, card: Card) -> PastThirtyOneError:
    count = count_of(pile)
    return PastThirtyOneError(
        f"The {card.name} would take the count from {count} to {count + card.value}, past 31."
    )


def check_pile(pile: Cards) -> None:
    check_distinct(pile)
    count = 0
    for laid, card in enumerate(pile):
        count += card.value
        if count > LIMIT:
            raise past_thirty_one(pile[:laid], card)
