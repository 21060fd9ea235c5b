"""Makes a failing generated case as plain as it can while it still fails the same way."""

from collections.abc import Callable, Iterator
from itertools import islice

from msgspec import structs

from cribbage.engine.cards import BY_CODE, PACK, codes
from cribbage.engine.errors import CribbageError
from cribbage.protocol.messages import Request
from cribbage.protocol.ops.deal import DealReply, DealRequest
from cribbage.protocol.ops.peg import PegReply, PegRequest
from cribbage.protocol.ops.show import ShowReply

MOST_TRIES = 150


def shrink(request: Request, still_fails: Callable[[Request], bool]) -> None:
    """Offers ever plainer requests. The last that `still_fails` accepts is the plainest."""
    tries = MOST_TRIES
    while True:
        size = complexity(request)
        simpler = (each for each in _neighbours(request) if _is_simpler(each, size))
        for candidate in islice(simpler, tries):
            tries -= 1
            if still_fails(candidate):
                request = candidate
                break
        else:
            return


def complexity(request: Request) -> tuple[int, ...]:
    """Fewer cards first, then fewer sides with a score to start from, then less that scores."""
    cards = sum(len(group.cards) for group in request.groups())
    scores = request.scores if isinstance(request, DealRequest) else ()
    match request.in_detail().answer():
        case DealReply(events=events):
            scoring = sum(len(event.combinations or ()) for event in events or ())
        case ShowReply(combinations=found) | PegReply(combinations=found):
            scoring = len(found or ())
        case _:
            scoring = 0
    return cards, len(scores) - scores.count(0), scoring


def _is_simpler(request: Request, size: tuple[int, ...]) -> bool:
    try:
        return complexity(request) < size
    except CribbageError:  # It repeats a card, passes 31, or has no cards left.
        return False


def _neighbours(request: Request) -> Iterator[Request]:
    if isinstance(request, DealRequest):
        scores = request.scores
        for side in range(len(scores)):
            yield structs.replace(request, scores=(*scores[:side], 0, *scores[side + 1 :]))
    if isinstance(request, PegRequest):
        pile = request.pile
        for place in range(len(pile)):
            yield structs.replace(request, pile=pile[:place] + pile[place + 1 :])
    used = [code for group in request.groups() for code in group.cards]
    for old in used:
        # Keeping the suit keeps a flush or nobs that the failure may depend on.
        for new in codes(card for card in reversed(PACK) if card.suit is BY_CODE[old].suit):
            if new not in used:
                fields = structs.asdict(request).items()
                yield structs.replace(request, **{key: _swap(v, old, new) for key, v in fields})


def _swap(value: object, old: str, new: str) -> object:
    if isinstance(value, tuple):
        return tuple(_swap(each, old, new) for each in value)
    return new if value == old else value
