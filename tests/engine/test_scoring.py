import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cribbage
from cribbage import PACK, RULE_SETS, Card, Suit, hand_points, parse_cards, score_hand, score_play
from cribbage.engine.cards import codes, without
from cribbage.engine.play import playable
from cribbage.engine.totals import points_by_starter
from tests import brute
from tests.games import RANDOMS, RULES, by_brute_force

# Low cards and a single suit are drawn often, because they hold most of the combinations.
POOLS = st.sampled_from([PACK, PACK[:24], PACK[36:], PACK[::4] + PACK[41:43]])


@st.composite
def shows(draw):
    rules, crib = draw(RULES | st.just(RULE_SETS["six-card"])), draw(st.booleans())
    size = (4 if crib else rules.kept) + 1
    *hand, starter = draw(RANDOMS).sample(draw(POOLS), size)
    return hand, starter, crib, rules


@settings(max_examples=1500)
@given(shows())
def test_the_scorer_agrees_with_brute_force(show):
    right = by_brute_force(*show)
    found = score_hand(*show).combinations
    assert {kind: sum(c.points for c in found if c.kind == kind) for kind in right} == right
    assert all(combination.points for combination in found)
    assert hand_points(*show) == sum(right.values())


@given(shows(), RANDOMS)
def test_a_hand_with_many_starters_agrees_with_brute_force(show, random):
    hand, _, crib, rules = show
    starters = random.choices(without(PACK, hand), k=6)
    right = [sum(by_brute_force(hand, starter, crib, rules).values()) for starter in starters]
    assert list(points_by_starter(codes(hand), codes(starters), crib, rules)) == right


@given(shows(), RANDOMS, st.permutations(list(Suit)))
def test_order_and_the_names_of_suits_change_nothing(show, random, suits):
    hand, starter, crib, rules = show
    renamed = [Card(card.rank, suits[list(Suit).index(card.suit)]) for card in (*hand, starter)]
    shuffled = random.sample(renamed[:-1], len(hand))
    assert score_hand(shuffled, renamed[-1], crib, rules).points == score_hand(*show).points


@settings(max_examples=500)
@given(POOLS, RULES, RANDOMS)
def test_pegging_agrees_with_brute_force(pool, rules, random):
    pile = ()
    for card in random.sample(pool, 13):
        pile += playable(pile, (card,))
        right = brute.peg([each.code for each in pile], vars(rules.points))
        assert score_play(pile, rules).points == right


@pytest.mark.parametrize("scorer", [score_hand, hand_points])
def test_impossible_hands_are_refused(scorer):
    *hand, starter = parse_cards("5H 5C 5S JD 5D")
    with pytest.raises(cribbage.DuplicateCardError, match="five of hearts"):
        scorer(hand, hand[0])
    with pytest.raises(cribbage.CardCountError, match="not 3"):
        scorer(hand[:3], starter)
    with pytest.raises(cribbage.UnknownRulesError, match="nine-card"):
        scorer(hand, starter, rules="nine-card")
    with pytest.raises(TypeError, match="parse_cards"):
        scorer(["5H", "5C", "5S", "JD"], starter)


def test_impossible_piles_are_refused():
    with pytest.raises(cribbage.PastThirtyOneError, match="from 28 to 33"):
        score_play(parse_cards("KC QD 8H 5S"))
    with pytest.raises(cribbage.CardCountError):
        score_play([])
