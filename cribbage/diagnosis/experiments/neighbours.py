"""Requests that differ from another in one small way, and which of two is the plainer."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations
from random import Random

from msgspec import structs

from cribbage.engine.cards import BY_CODE, PACK, Codes, count_of, from_codes
from cribbage.engine.play import LIMIT
from cribbage.protocol.combinations import ListedCombination
from cribbage.protocol.messages import Request
from cribbage.protocol.ops.deal import DealReply, DealRequest
from cribbage.protocol.ops.peg import PegReply, PegRequest
from cribbage.protocol.ops.show import ShowReply, ShowRequest


def neighbours(request: Request) -> Iterator[Request]:
    """All are legal. Those with the very same cards come first."""
    changed = (_swapped(request, old, new) for old, new in _changes_of_card(request))
    return filter(_is_legal, chain(_rearranged(request), changed))


def a_neighbour(request: Request, random: Random) -> Request:
    """One at random, without the cost of making them all."""
    while True:
        rearranged = list(_rearranged(request)) if random.random() < 0.3 else []
        if rearranged:
            neighbour = random.choice(rearranged)
        else:
            neighbour = _swapped(request, *random.choice(_changes_of_card(request)))
        if _is_legal(neighbour):
            return neighbour


def complexity(request: Request) -> tuple[int, ...]:
    """The usual game first, then fewer cards, fewer scores to start from, and less that scores."""
    scores = request.scores if isinstance(request, DealRequest) else ()
    is_unusual = request.rule_set.based_on != "six-card"
    return is_unusual, len(request.cards), len(scores) - scores.count(0), len(_scoring(request))


def unlikeness(one: Request, other: Request) -> int:
    """By how many cards two cases differ, and by how many points of each kind."""
    these, those = (
        Counter(each.kind for each in _scoring(request) for _ in range(each.points or 0))
        for request in (one, other)
    )
    return (
        abs(len(one.cards) - len(other.cards)) + (these - those).total() + (those - these).total()
    )


@lru_cache(maxsize=4096)
def _scoring(request: Request) -> list[ListedCombination]:
    match request.in_detail().answer():
        case DealReply(events=events):
            found = [each for event in events or () for each in event.combinations or ()]
        case ShowReply(combinations=listed) | PegReply(combinations=listed):
            found = list(listed or ())
        case _:
            found = []
    return found


def _rearranged(request: Request) -> Iterator[Request]:
    match request:
        case ShowRequest(hand=hand, starter=starter):
            if len(hand) == request.rule_set.kept == 4:
                yield structs.replace(request, crib=not request.crib)
            yield from _reordered(request, (*hand, starter))
        case PegRequest(pile=pile):
            for place in range(len(pile)):
                yield structs.replace(request, pile=pile[:place] + pile[place + 1 :])
            yield from _reordered(request, pile)
        case DealRequest():
            yield from _reseated(request)
            for hand in request.hands:
                yield from _reordered(request, hand)


def _reseated(deal: DealRequest) -> Iterator[DealRequest]:
    scores = deal.scores
    for side, score in enumerate(scores):
        for other in (score - 1, score + 1, 0) if score else ():
            yield structs.replace(deal, scores=(*scores[:side], other, *scores[side + 1 :]))
    next_dealer = (deal.dealer + 1) % len(deal.hands)
    hands, scores = deal.hands[-1:] + deal.hands[:-1], scores[-1:] + scores[:-1]
    yield structs.replace(deal, dealer=next_dealer, hands=hands, scores=scores)


def _reordered(request: Request, cards: Codes) -> Iterator[Request]:
    return (_swapped(request, one, other) for one, other in combinations(cards, 2))


def _changes_of_card(request: Request) -> list[tuple[str, str]]:
    """Each card with one that is not in use, and differs only in suit or only in rank."""
    used = request.cards
    return [(old, new) for old in used for new in _ALIKE[old] if new not in used]


def _swapped(request: Request, one: str, other: str) -> Request:
    swaps = {one: other, other: one}

    def swap(value: object) -> object:
        if isinstance(value, tuple):
            return tuple([swap(each) for each in value])
        return swaps.get(value, value) if isinstance(value, str) else value

    fields = structs.asdict(request).items()
    return structs.replace(request, **{key: swap(value) for key, value in fields})


def _is_legal(request: Request) -> bool:
    if isinstance(request, PegRequest):
        return 0 < count_of(from_codes(request.pile)) <= LIMIT
    return not isinstance(request, DealRequest) or max(request.scores) < request.rule_set.target


_ALIKE = {
    code: [each.code for each in PACK[::-1] if (each.rank is card.rank) != (each.suit is card.suit)]
    for code, card in BY_CODE.items()
}
