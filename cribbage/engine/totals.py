"""The total of a hand without its combinations, for programs that count millions."""

from collections.abc import Sequence

from cribbage.engine.cards import PACK, Card, Rank
from cribbage.engine.rules import SIX_CARD, RuleSet
from cribbage.engine.score import Score
from cribbage.engine.show import fifteens, pairs, runs, score_hand

_JACK = Rank.JACK  # Looking up an enum's member would be a tenth of the whole job.


class _RankPoints(dict[int, int]):
    """Points for fifteens, pairs and runs, by the sum of the ranks' keys. Filled on demand."""

    def __missing__(self, key: int) -> int:
        cards = [
            card
            for index in range(len(Rank))
            for card in PACK[4 * index : 4 * index + (key >> 3 * index & 7)]
        ]
        points = self[key] = Score((*fifteens(cards), *pairs(cards), *runs(cards))).points
        return points


RANK_POINTS = _RankPoints()


def hand_points(
    hand: Sequence[Card], starter: Card, crib: bool = False, rules: RuleSet | str = SIX_CARD
) -> int:
    """The same as `score_hand(...).points`, with the same checks, but much faster."""
    if (rules is not SIX_CARD and rules != "six-card") or len(hand) != 4:
        return score_hand(hand, starter, crib, rules).points
    a, b, c, d = hand
    try:
        sound = (a.bit | b.bit | c.bit | d.bit | starter.bit).bit_count() == 5
    except AttributeError:
        sound = False
    if not sound:
        return score_hand(hand, starter, crib, rules).points  # Raises, naming the fault.

    points = RANK_POINTS[a.key + b.key + c.key + d.key + starter.key]
    suit = starter.suit
    if a.suit is b.suit is c.suit is d.suit:
        points += 5 if a.suit is suit else 0 if crib else 4
    if (
        (a.suit is suit and a.rank is _JACK)
        or (b.suit is suit and b.rank is _JACK)
        or (c.suit is suit and c.rank is _JACK)
        or (d.suit is suit and d.rank is _JACK)
    ):
        points += 1
    return points
