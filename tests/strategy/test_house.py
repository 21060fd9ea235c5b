"""The census and the value of throws under house rules, against the brute-force scorer."""

from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from cribbage import PACK, census, parse_cards, parse_rules, rank_discards
from tests.games import by_brute_force, random_rules

TWO_FOR_NOBS = parse_rules("[points]\nnobs = 2")


class RememberingScorer:
    """The second scorer is slow, so it is asked once about each set of ranks, and of suits."""

    def __init__(self, crib, rules):
        self.crib, self.rules = crib, rules
        self.by_ranks, self.by_suits = {}, {}

    def points(self, hand, starters):
        """What the hand scores with each of the starters that it does not hold."""
        ranks = "".join(sorted(card.code[0] for card in hand))
        suits = "".join(sorted(card.code if card.code[0] == "J" else card.code[1] for card in hand))
        by_rank = self.by_ranks.setdefault(ranks, {})
        by_suit = self.by_suits.setdefault(suits, {})
        held = {card.code for card in hand}
        for starter in starters:
            rank, suit = code = starter.code
            if code in held:
                continue
            if rank not in by_rank or suit not in by_suit:
                parts = by_brute_force(hand, starter, self.crib, self.rules)
                by_suit[suit] = parts.pop("flush") + parts.pop("nobs")
                by_rank[rank] = sum(parts.values())
            yield by_rank[rank] + by_suit[suit]


def brute_census(crib, rules):
    """Every hand with every club as starter, for a quarter of each figure."""
    scorer, hands = RememberingScorer(crib, rules), Counter()
    for hand in combinations(PACK, 4 if crib else rules.kept):
        hands.update(scorer.points(hand, PACK[::4]))
    return tuple(4 * hands[score] for score in range(max(hands) + 1))


def brute_throw(dealt, thrown, rules):
    """The average of the hand and of the crib, over every starter and every filling."""
    unseen = [card for card in PACK if card not in dealt]
    kept = [card for card in dealt if card not in thrown]
    scorer = RememberingScorer(True, rules)
    cribs = [(*thrown, *others) for others in combinations(unseen, 4 - len(thrown))]
    in_crib = fmean(points for crib in cribs for points in scorer.points(crib, unseen))
    return fmean(RememberingScorer(False, rules).points(kept, unseen)), in_crib


@pytest.mark.slow
@pytest.mark.parametrize(
    ("crib", "rules"),
    [
        (False, TWO_FOR_NOBS),
        (True, parse_rules("crib_flush_needs_starter = false\npoints = {flush = 3, pair = 0}")),
        (False, parse_rules("dealt = 5\npoints = {fifteen = 1, run = 2, nobs = 0}")),
    ],
)
def test_the_census(crib, rules):
    assert census(crib, rules) == brute_census(crib, rules)


def two_thrown(seed):
    random = Random(seed)
    while (rules := random_rules(random)).thrown != 2 or not rules.is_house:
        pass
    jack_and_five = parse_cards("JH 5H")
    others = random.sample([card for card in PACK if card not in jack_and_five], rules.kept)
    return rules, jack_and_five + others


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "dealt"), [(TWO_FOR_NOBS, parse_cards("JH 5H 6S 7D JC KH")), two_thrown(1)]
)
def test_the_value_of_a_throw(rules, dealt):
    [throw] = [each for each in rank_discards(dealt, True, rules) if each.thrown == (*dealt[:2],)]
    assert (throw.hand, throw.crib) == pytest.approx(brute_throw(dealt, throw.thrown, rules))


def test_in_lowball_the_best_throw_is_worth_least():
    dealt = parse_cards("6H 7S 8D 9S AD 4D")
    values = [throw.value for throw in rank_discards(dealt, True, parse_rules("lowball = true"))]
    assert values == [throw.value for throw in rank_discards(dealt)][::-1]


def test_two_for_his_nobs_makes_the_best_hand_thirty():
    hands = census(rules=TWO_FOR_NOBS)
    assert (hands[29:], sum(hands)) == ((0, 4), 12_994_800)
