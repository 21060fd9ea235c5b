"""No right game has a fault, however it is written down."""

from random import Random

import pytest
from hypothesis import given, settings

from cribbage import RULE_SETS, format_record
from tests.games import RANDOMS, random_record, random_rules
from tests.refereeing.logs import HABITS, Writer, faults_in


@pytest.mark.parametrize("habit", HABITS)
def test_a_game_under_each_rule_set(habit):
    for seed, rules in enumerate(RULE_SETS):
        assert faults_in(Writer(rules, seed, habit).text) == []


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS)
def test_200_games_with_their_pegs_split_merged_or_early(rules):
    for seed in range(200):
        assert faults_in(Writer(rules, seed, HABITS[seed % len(HABITS)]).text) == [], seed


@pytest.mark.slow
def test_games_under_house_rules():
    for seed in range(150):
        rules = random_rules(Random(seed))
        assert faults_in(Writer(rules, seed, HABITS[seed % len(HABITS)]).text) == [], seed


@settings(max_examples=25)
@given(RANDOMS)
def test_our_own_records_with_cuts_claims_and_muggins(random):
    assert faults_in(format_record(random_record(random))) == []


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize(("rules", "scores"), [("six-card", (100, 95)), ("five-card", None)])
def test_a_record_may_stop_at_any_line(rules, scores, habit):
    lines = Writer(rules, 3, habit, scores=scores).lines[:75]
    for stop in range(len(lines)):
        assert faults_in("\n".join(lines[:stop])) == [], stop


def test_a_game_may_be_given_up_for_another_at_any_card():
    lines = Writer("six-card", 1).lines[:60]
    for stop, line in enumerate(lines):
        if line.startswith(("throw", "lay", "show")):
            assert faults_in("\n".join(lines[:stop] + lines)) == [], stop


def test_a_record_need_have_no_pegs():
    for habit in ("plain", "scores"):
        lines = Writer("six-card", 2, habit).lines
        assert faults_in("\n".join(line for line in lines if not line.startswith("peg"))) == []
