"""A score's combinations, as they are listed in a reply."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Struct

from cribbage.engine.cards import codes, from_codes
from cribbage.engine.score import Combination, Kind, Score
from cribbage.notation.reading import format_cards
from cribbage.notation.saying import name_of
from cribbage.protocol.keys import Codes, means


class ListedCombination(Struct, frozen=True, omit_defaults=True):
    kind: Annotated[Kind, means("What scores.")]
    cards: Annotated[
        Codes | None,
        means(
            "The cards that make it, in any order: the jack alone for nobs, the whole pile for a "
            "fifteen or 31 in the play, the last card for a go. Three of a kind may be one entry "
            "or three."
        ),
    ] = None
    points: Annotated[int | None, means("What it is worth.")] = None


Listed = tuple[ListedCombination, ...]


def listed(score: Score) -> Listed:
    return tuple(
        ListedCombination(kind, codes(cards), points) for kind, cards, points in score.combinations
    )


def score_in(combinations: Listed | None) -> Score:
    """The score that the reference engine's list spells out."""
    return Score(
        tuple(
            Combination(each.kind, from_codes(each.cards or ()), each.points or 0)
            for each in combinations or ()
        )
    )


def tidied(combinations: Listed | None) -> Listed | None:
    """One order, and the pairs of a rank as one, since programs list them either way."""
    if combinations is None:
        return None
    others: list[ListedCombination] = []
    pairs: dict[str, tuple[set[str], int]] = {}
    for each in combinations:
        if each.kind is Kind.PAIR and each.cards and each.points is not None:
            rank = each.cards[0][0]
            cards, points = pairs.get(rank, (set(), 0))
            pairs[rank] = (cards | set(each.cards), points + each.points)
        else:
            in_order = None if each.cards is None else any_order(each.cards)
            others.append(ListedCombination(each.kind, in_order, each.points))
    gathered = [ListedCombination(Kind.PAIR, any_order(cards), n) for cards, n in pairs.values()]
    return tuple(sorted(others + gathered, key=lambda each: (each.kind, each.cards or ())))


def any_order(cards: Iterable[str]) -> Codes:
    return tuple(sorted(cards))


def labels(cards: Iterable[str]) -> str:
    return format_cards(from_codes(cards))


def working(combinations: Listed | None) -> list[str]:
    return [
        f"{name_of(each)} {format_cards(each.cards)} for {each.points}"
        for each in score_in(combinations).combinations
    ]
