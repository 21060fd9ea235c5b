import gzip
from dataclasses import asdict, replace
from itertools import combinations, combinations_with_replacement
from statistics import fmean

import pytest

from cribbage import (
    PACK,
    RULE_SETS,
    CribbageError,
    hand_points,
    parse_cards,
    parse_rules,
    rank_discards,
)
from cribbage.strategy.tables import FILE, habits_of, is_tabled, place_of

SIX_CARD = RULE_SETS["six-card"]
DEALT = parse_cards("JH 5H 6S 7D JC KH")


def throw_of(cards, own_crib, rules=SIX_CARD, opponent="skilled"):
    throws = rank_discards(DEALT, own_crib, rules, opponent)
    return next(each for each in throws if each.thrown == tuple(parse_cards(cards)))


def test_the_tables_fit_the_rules():
    assert is_tabled(SIX_CARD), "The six-card game has changed: run python -m tests.tables."
    assert [name for name, rules in RULE_SETS.items() if is_tabled(rules)] == ["six-card", "short"]


@pytest.mark.parametrize(("name", "value"), asdict(SIX_CARD.points).items())
def test_they_fit_no_other_points(name, value):
    assert not is_tabled(replace(SIX_CARD, points=replace(SIX_CARD.points, **{name: value + 1})))


def test_they_are_small_enough_for_a_lesson():
    assert len(gzip.compress(FILE.read_bytes())) < 20_000


@pytest.mark.parametrize(("table", "size"), [("throws", 2), ("margins", 4)])
def test_each_set_of_ranks_has_a_place_of_its_own(table, size):
    places = sorted(map(place_of, combinations_with_replacement(PACK[::4], size)))
    assert places == list(range(len(habits_of(is_dealer=True)[table])))


@pytest.mark.parametrize(
    ("thrown", "own_crib", "house"),
    [
        ("JH 5H", True, ""),
        ("JH JC", False, ""),
        ("5H KH", False, "crib_flush_needs_starter = false"),
    ],
)
def test_the_crib_matches_trying_every_throw_and_starter(thrown, own_crib, house):
    rules = parse_rules(house) if house else SIX_CARD
    throw, often = throw_of(thrown, own_crib, rules), habits_of(not own_crib)["throws"]
    unseen = [card for card in PACK if card not in DEALT]

    def average(theirs):
        # A crib that pays for four of a suit is counted as a hand is.
        starters = (card for card in unseen if card not in theirs)
        return fmean(hand_points([*throw.thrown, *theirs], card, not house) for card in starters)

    pairs = list(combinations(unseen, 2))
    crib = fmean(map(average, pairs), [often[place_of(pair)] for pair in pairs])
    assert throw.crib == pytest.approx(crib)
    assert throw.value == pytest.approx(throw.hand + (crib if own_crib else -crib) + throw.play)


def test_a_skilled_opponent_starves_your_crib_and_feeds_their_own():
    random = throw_of("6S KH", True, opponent="random")
    assert throw_of("6S KH", True).crib < random.crib < throw_of("6S KH", False).crib
    assert random.play is None


def test_low_cards_peg_better_than_high_ones_and_the_dealer_better_still():
    def plays(own_crib):
        throws = rank_discards(parse_cards("AH 2C 3S 4D QC KH"), own_crib, opponent="skilled")
        by_throw = {each.thrown: each.play for each in throws}
        return [by_throw[tuple(parse_cards(cards))] for cards in ("AH 2C", "QC KH")]

    (high, low), (dealers_high, dealers_low) = plays(False), plays(True)
    assert high < low < dealers_low
    assert high < dealers_high < dealers_low


def test_other_rules_get_the_random_figures_and_a_warning():
    lowball = parse_rules("lowball = true")
    with pytest.warns(UserWarning, match="for a random one") as warned:
        throws = rank_discards(DEALT, rules=lowball, opponent="skilled")
    assert throws == rank_discards(DEALT, rules=lowball)
    assert warned[0].filename == __file__


def test_an_unknown_opponent_is_refused():
    with pytest.raises(CribbageError, match="no opponent called 'expert': choose from random"):
        rank_discards(DEALT, opponent="expert")
