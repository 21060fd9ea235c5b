"""How many of all possible hands make each score."""

from collections import Counter, defaultdict
from itertools import combinations_with_replacement
from math import comb, prod

from cribbage.engine.cards import Rank
from cribbage.engine.rules import CRIB_SIZE, SIX_CARD, RuleSet, rule_set
from cribbage.engine.totals import rank_points


def census(crib: bool = False, rules: RuleSet | str = SIX_CARD) -> tuple[int, ...]:
    """Item n is how many hands with a starter score n. Four-card hands number 12,994,800."""
    rules = rule_set(rules)
    size = CRIB_SIZE if crib else rules.kept
    by_rank = rank_points(rules.points)
    by_suit = _suit_points(size, crib, rules)
    hands: dict[int, int] = defaultdict(int)
    keys = {rank: rank.key for rank in Rank}
    for ranks in combinations_with_replacement(Rank, size):
        held = Counter(ranks)
        hand_key = sum(keys[rank] for rank in ranks)
        in_any_suits = prod([comb(4, count) for count in held.values()])
        for starter, key in keys.items():
            suitings = _suitings(held, size, starter, in_any_suits)
            for extra, ways in zip(by_suit, suitings, strict=True):
                if ways:
                    # The four suits of the starter all give the same figures.
                    hands[by_rank[hand_key + key] + extra] += 4 * ways
    return tuple(hands[score] for score in range(max(hands) + 1))


def _suit_points(size: int, crib: bool, rules: RuleSet) -> tuple[int, ...]:
    """The points for: nothing, nobs, a flush in hand, one with the starter, and that with nobs."""
    points = rules.points
    in_hand = 0 if crib and rules.crib_flush_needs_starter else size * points.flush
    with_starter = (size + 1) * points.flush
    return 0, points.nobs, in_hand, with_starter, with_starter + points.nobs


def _suitings(held: Counter[Rank], size: int, starter: Rank, in_any_suits: int) -> tuple[int, ...]:
    """How many ways of giving suits to the hand earn each of `_suit_points`."""
    ways = in_any_suits * (4 - held.get(starter, 0)) // 4  # Those that leave the starter free.
    jacks = 0 if starter is Rank.JACK else held.get(Rank.JACK, 0)
    with_nobs = ways * jacks // 4
    # Ranks that all differ can be in one of the three other suits, or in the starter's.
    in_hand = 3 if len(held) == size else 0
    with_starter = 1 if in_hand and starter not in held else 0
    both = with_starter if jacks else 0
    nobs_alone, flush_alone = with_nobs - both, with_starter - both
    nothing = ways - nobs_alone - in_hand - with_starter
    return nothing, nobs_alone, in_hand, flush_alone, both
