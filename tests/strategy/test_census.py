from itertools import combinations_with_replacement

import pytest

from cribbage import Card, Rank, Suit, census, score_hand

# S. Lumetta's table of all 12,994,800 hands.
PUBLISHED = (
    *(1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224),
    *(388740, 51680, 317340, 19656, 90100, 9168, 58248, 11196, 2708, 0),
    *(8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4),
)


def test_the_census_is_the_published_one():
    assert census() == PUBLISHED


def test_the_census_of_cribs():
    cribs = census(crib=True)
    assert (cribs[0], sum(cribs)) == (1_022_208, 12_994_800)
    assert round(sum(n * score for score, n in enumerate(cribs)) / sum(cribs), 6) == 4.734819


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "size", "best"), [("five-card", 4, 20), ("seven-card", 6, 46)])
def test_the_best_ranks_of_other_hand_sizes(rules, size, best):
    def points(ranks):
        *hand, starter = (Card(rank, list(Suit)[n % 4]) for n, rank in enumerate(ranks))
        return score_hand(hand, starter, rules=rules).points

    assert len(census(rules=rules)) > best
    sets = combinations_with_replacement(Rank, size)
    assert max(points(ranks) for ranks in sets if max(map(ranks.count, ranks)) <= 4) == best
