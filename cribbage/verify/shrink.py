"""Makes a failing generated case as plain as it can while it still fails the same way."""

from collections.abc import Callable, Iterator
from itertools import islice

from cribbage.engine.cards import BY_CODE, PACK
from cribbage.engine.errors import CribbageError
from cribbage.protocol.reference import answer, codes
from cribbage.protocol.shapes import Message
from cribbage.scenarios.telling import cards_in

MOST_TRIES = 150


def shrink(request: Message, still_fails: Callable[[Message], bool]) -> None:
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


def complexity(request: Message) -> tuple[int, ...]:
    """Fewer cards first, then fewer things that score, then a plainer start."""
    reply = answer(request | {"detail": True})
    scoring = sum(len(each["combinations"]) for each in reply.get("events", [reply]))
    cards = sum(len(group) for _, group in cards_in(request))
    return cards, sum(map(bool, request.get("scores", ()))), scoring


def _is_simpler(request: Message, size: tuple[int, ...]) -> bool:
    try:
        return complexity(request) < size
    except CribbageError:  # It repeats a card or passes 31.
        return False


def _neighbours(request: Message) -> Iterator[Message]:
    if scores := request.get("scores"):
        for side in range(len(scores)):
            yield request | {"scores": [0 if at == side else n for at, n in enumerate(scores)]}
    if pile := request.get("pile"):
        for place in range(len(pile)):
            yield request | {"pile": pile[:place] + pile[place + 1 :]}
    used = [code for _, group in cards_in(request) for code in group]
    for old in used:
        # Keeping the suit keeps a flush or nobs that the failure may depend on.
        for new in codes(card for card in reversed(PACK) if card.suit is BY_CODE[old].suit):
            if new not in used:
                yield {key: _swap(value, old, new) for key, value in request.items()}


def _swap(value: object, old: str, new: str) -> object:
    if isinstance(value, list):
        return [_swap(each, old, new) for each in value]
    return new if value == old else value
