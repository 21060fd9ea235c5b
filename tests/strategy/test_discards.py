from itertools import combinations
from statistics import fmean

import pytest

from cribbage import (
    PACK,
    RULE_SETS,
    CardCountError,
    hand_points,
    parse_cards,
    rank_discards,
    score_hand,
)
from cribbage.notation.reading import read_cards
from cribbage.strategy.discards import rank_discards_without_suits
from tests import brute


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "dealt", "thrown"),
    [
        ("six-card", "JH 5H 6S 7D JC KH", "JH 5H"),
        ("six-card", "JH 5H 6S 7D JC KH", "6S 7D"),
        ("seven-card", "AS 2S 3S 9S JS QD 4C", "2S 3S"),
        ("box", "JH 5H 6S 7D KH", "JH"),
    ],
)
def test_values_match_trying_every_starter_and_crib(rules, dealt, thrown):
    dealt, thrown = parse_cards(dealt), tuple(parse_cards(thrown))
    [throw] = [each for each in rank_discards(dealt, False, rules) if each.thrown == thrown]
    unseen = [card for card in PACK if card not in dealt]
    kept = [card.code for card in throw.kept]
    hands = [brute.points(kept, starter.code) for starter in unseen]
    # The box differs from a six-card crib only in paying for four of a suit, as a hand does.
    crib = fmean(
        hand_points([*thrown, *others], starter, crib=rules != "box")
        for others in combinations(unseen, 4 - RULE_SETS[rules].thrown)
        for starter in unseen
        if starter not in others
    )
    assert (throw.low, throw.high) == (min(hands), max(hands))
    assert [throw.hand, throw.crib, throw.value] == pytest.approx(
        [fmean(hands), crib, fmean(hands) - crib]
    )


@pytest.mark.slow
def test_without_suits_the_values_are_those_of_fifteens_pairs_and_runs():
    dealt = read_cards("J 5 5 6 7 K").cards
    throws = rank_discards_without_suits(dealt, True, RULE_SETS["six-card"])
    [throw] = [each for each in throws if [card.value for card in each.thrown] == [5, 5]]
    unseen = [card for card in PACK if card not in dealt]

    def by_rank(*cards):
        found = score_hand(cards[:4], cards[4]).combinations
        return sum(each.points for each in found if each.kind in ("fifteen", "pair", "run"))

    assert throw.hand == pytest.approx(fmean(by_rank(*throw.kept, card) for card in unseen))
    cribs = (by_rank(*throw.thrown, *others) for others in combinations(unseen, 3))
    assert throw.crib == pytest.approx(fmean(cribs))


def test_throws_come_best_first_and_depend_on_the_crib():
    dealt = parse_cards("5H 5C 9S 10D JC QH")
    own, theirs = rank_discards(dealt, own_crib=True), rank_discards(dealt, own_crib=False)
    assert [each.value for each in own] == sorted((each.value for each in own), reverse=True)
    assert len(own) == 15
    assert [each.thrown for each in own] != [each.thrown for each in theirs]


def test_the_wrong_number_of_cards_is_refused():
    with pytest.raises(CardCountError, match="deals 6 cards, not 5"):
        rank_discards(PACK[:5])
