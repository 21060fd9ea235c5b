"""How many of all possible hands make each score."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

from cribbage.engine.cards import Rank
from cribbage.engine.totals import RANK_POINTS

BEST_HAND = 29


def census(crib: bool = False) -> tuple[int, ...]:
    """Item n is how many of the 12,994,800 four-card hands with a starter score n."""
    hands = [0] * (BEST_HAND + 1)
    keys = {rank: rank.key for rank in Rank}
    for ranks in combinations_with_replacement(Rank, 4):
        held = Counter(ranks)
        hand_key = sum(keys[rank] for rank in ranks)
        for starter, key in keys.items():
            for extra, ways in _suit_points(held, starter, crib):
                if ways:
                    # The four suits of the starter all give the same figures.
                    hands[RANK_POINTS[hand_key + key] + extra] += 4 * ways
    return tuple(hands)


def _suit_points(held: Counter[Rank], starter: Rank, crib: bool) -> list[tuple[int, int]]:
    """Points for flush and nobs, each with the number of ways to suit the hand that earn them."""
    ways = prod(comb(4 - (rank == starter), count) for rank, count in held.items())
    jacks = 0 if starter is Rank.JACK else held[Rank.JACK]
    with_nobs = ways * jacks // 4
    # Four different ranks can all be in one of the three other suits, or in the starter's.
    flush_of_four = 3 if len(held) == 4 else 0
    flush_of_five = 1 if len(held) == 4 and starter not in held else 0
    flush_with_nobs = flush_of_five if jacks else 0
    return [
        (0, ways - with_nobs - flush_of_four - (flush_of_five - flush_with_nobs)),
        (1, with_nobs - flush_with_nobs),
        (0 if crib else 4, flush_of_four),
        (6 if jacks else 5, flush_of_five),
    ]
