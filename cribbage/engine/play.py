"""The play: what a card pegs when it is laid on the pile, and which cards may be laid."""

from collections.abc import Iterable
from itertools import takewhile

from cribbage.engine.cards import Card, Cards, check_distinct, count_of
from cribbage.engine.errors import CardCountError, PastThirtyOneError
from cribbage.engine.score import Combination, Combinations, Kind, Score

LIMIT = 31


def fifteen(pile: Cards) -> Combinations:
    return [Combination(Kind.FIFTEEN, pile, 2)] if count_of(pile) == 15 else []


def thirty_one(pile: Cards) -> Combinations:
    return [Combination(Kind.THIRTY_ONE, pile, 2)] if count_of(pile) == LIMIT else []


def pair(pile: Cards) -> Combinations:
    """Two, three or four of a rank in a row: 2 for each pair among them."""
    alike = len(list(takewhile(lambda card: card.rank == pile[-1].rank, reversed(pile))))
    return [Combination(Kind.PAIR, pile[-alike:], alike * (alike - 1))] if alike > 1 else []


def is_run(cards: Cards) -> bool:
    ranks = {card.rank for card in cards}
    return len(cards) == len(ranks) == max(ranks) - min(ranks) + 1


def run(pile: Cards) -> Combinations:
    for length in range(len(pile), 2, -1):
        if is_run(pile[-length:]):
            return [Combination(Kind.RUN, pile[-length:], length)]
    return []


def playable(pile: Cards, hand: Cards) -> Cards:
    """The cards of `hand` that may be laid on `pile`."""
    room = LIMIT - count_of(pile)
    return tuple(card for card in hand if card.value <= room)


def past_thirty_one(pile: Cards, card: Card) -> PastThirtyOneError:
    count = count_of(pile)
    return PastThirtyOneError(
        f"The {card.name} would take the count from {count} to {count + card.value}, past 31."
    )


def check_pile(pile: Cards) -> None:
    check_distinct(pile)
    for laid, card in enumerate(pile):
        if not playable(pile[:laid], (card,)):
            raise past_thirty_one(pile[:laid], card)


def score_play(pile: Iterable[Card]) -> Score:
    """What the last card of a pile pegs. The go is left out: it depends on the cards unlaid."""
    pile = tuple(pile)
    if not pile:
        raise CardCountError("The pile is empty, so there is no card to score.")
    check_pile(pile)
    return Score((*fifteen(pile), *thirty_one(pile), *pair(pile), *run(pile)))
