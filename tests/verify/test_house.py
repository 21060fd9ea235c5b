"""Checking a program that plays house rules on purpose."""

import json
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings

from cribbage import parse_rules
from cribbage.scenarios.reader import read_features, the_rulebook
from cribbage.verify.plan import Plan
from tests.conftest import CRIBBAGE
from tests.games import RULES
from tests.verify.programs import checked, making, named

HOUSEBOUND = ("--", sys.executable, Path(__file__).with_name("housebound.py"))


@pytest.fixture
def verify(cli, tmp_path):
    def run(rules, *arguments):
        (tmp_path / "house.toml").write_text(rules)
        options = ["--rules", "house.toml"] if rules else []
        done = cli("verify", "--json", "-", *options, *arguments)
        report = json.loads(done.stdout)
        assert report["summary"]["errors"] == 0
        return done.returncode, {each["id"] for each in report["diagnoses"]}

    return run


def test_a_program_with_the_stinkhole_passes_under_its_file(verify):
    assert verify("stinkhole = true", *HOUSEBOUND, "stinkhole") == (0, set())


@pytest.mark.slow
def test_it_fails_without_its_file(verify):
    assert verify("", *HOUSEBOUND, "stinkhole") == (1, {"deal.house.stinkhole"})
    assert verify("", *HOUSEBOUND) == (0, set())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "mistake"),
    [
        ("stinkhole = true", "deal.house.no-stinkhole"),
        ("points.nobs = 2", "show.house.standard-points"),
    ],
)
def test_a_standard_program_is_told_which_house_rule_it_lacks(verify, rules, mistake):
    assert verify(rules, *HOUSEBOUND) == (1, {mistake})


@pytest.mark.slow
def test_generated_cases_follow_the_file_too(verify):
    options = ("--sweep", "--fuzz", 200, "--only", "deals", "--only", "fuzz")
    rules = "stinkhole = true\npoints.nobs = 2"
    assert verify(rules, *options, *HOUSEBOUND, "stinkhole", "two-for-nobs") == (0, set())


@pytest.mark.slow
@pytest.mark.parametrize("told", [[], ["--rules", "house.toml"]])
def test_our_engine_takes_the_rules_whole_or_from_its_own_file(verify, told):
    rules = 'based_on = "box"\ndealt = 7\ntarget = 45\npoints.run = 0'
    assert verify(rules, "--", *CRIBBAGE, "engine", *told) == (0, set())


def test_scenarios_that_do_not_fit_give_way_to_generated_cases():
    cases = Plan(the_rulebook(), (parse_rules("dealt = 8"),)).cases()
    hands = [c for c in cases if c.request.op == "show" and not c.request.crib]
    assert {len(case.request.hand) for case in hands} == {6}
    assert sum(case.id.startswith("generated.six-card.show.") for case in hands) > 40
    ids = {case.id for case in cases}
    assert ids >= {"show.flush.crib-four", "house.table.run-of-seven"}
    assert "show.flush.four" not in ids


@pytest.mark.slow
@settings(max_examples=25)
@given(RULES)
def test_a_right_program_passes_under_any_rules(rules):
    summary = checked(rules=(rules,)).summary
    assert (summary.failed, summary.errors, summary.skipped) == (0, 0, 0)
    assert summary.passed


def test_an_ordinary_mistake_is_still_named_under_house_rules():
    rules = (parse_rules("points.fifteen = 1"),)
    report = checked(making("show.runs.first-only"), ["show"], rules=rules)
    assert (named(report), report.summary.unexplained) == ({"show.runs.first-only"}, 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "mistake"),
    [
        ("target = 61", "deal.house.standard-target"),
        ("dealt = 8\ntarget = 91", "show.runs.one-stretch"),
    ],
)
def test_the_mistake_named_is_the_one_made(rules, mistake):
    report = checked(making(mistake), ["show", "deal", "game"], rules=(parse_rules(rules),))
    assert (named(report), report.summary.unexplained) == ({mistake}, 0)


def test_lowball_is_named_though_only_the_winner_is_wrong():
    def with_the_usual_winner(request, reply):
        return reply | {"winner": reply["scores"].index(121) if 121 in reply["scores"] else None}

    rules = (parse_rules("lowball = true"),)
    report = checked(ops=["deal"], spoil=with_the_usual_winner, rules=rules, only=("winning",))
    assert (named(report), report.summary.unexplained) == ({"result.house.no-lowball"}, 0)


def test_a_rule_that_the_house_has_changed_is_not_quoted():
    rules = (parse_rules("points.nobs = 3"),)
    report = checked(ops=["show"], spoil=lambda request, reply: {"points": 99}, rules=rules)
    quoted = {case.id: case.rule for case in report.bad_cases}
    assert quoted["show.flush.four"]
    assert quoted["show.nobs.matching-jack"] is None


def test_a_users_scenarios_keep_their_answers(tmp_path):
    steps = "Given the hand JH 2C 4D 8S\nAnd the starter KH\nWhen the hand is counted"
    (tmp_path / "my.feature").write_text(f"Feature: F\nExample: E\n{steps}\nThen it scores 7")
    [case] = Plan(read_features([tmp_path]), (parse_rules("points.nobs = 2"),)).cases()
    assert (case.expected.points, case.request.totals().points) == (7, 2)


def test_two_rule_sets_with_one_base_are_refused(cli, tmp_path):
    (tmp_path / "house.toml").write_text("target = 91")
    done = cli("verify", "--rules", "six-card", "--rules", "house.toml")
    assert (done.returncode, "are based on six-card" in done.stderr) == (2, True)
