from dataclasses import replace

import pytest

from cribbage.engine.referee import REFEREE
from tests.verify.programs import checked, making, named


def test_a_right_engine_has_no_failure_and_no_diagnosis():
    report = checked()
    assert {case.outcome for case in report.cases} == {"passed"}
    assert report.diagnoses == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "ids",
    [
        {"show.flush.crib-four", "show.runs.inner", "show.nobs.missing"},
        {"show.pairs.by-value", "show.fifteens.four-cards", "peg.run.in-order", "peg.pair.across"},
        {"deal.heels.missing", "deal.go.with-31", "show.runs.first-only"},
    ],
)
def test_several_mistakes_together(ids):
    report = checked(making(*sorted(ids)))
    assert (named(report), report.summary.unexplained) == (ids, 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "ops"),
    [
        ("setup.deal-stays", ["game"]),
        ("cut.highest", ["game"]),
        ("setup.deal-stays", ["deal", "game"]),
    ],
)
def test_a_fault_between_deals_is_found_from_games_alone(id, ops):
    report = checked(making(id), ops)
    assert (named(report), report.summary.unexplained) == ({id}, 0)


def test_another_rule_sets_rule_is_pointed_out():
    [entry] = checked(making("show.flush.crib-four")).diagnoses
    assert (entry.rule_of, entry.rule.id) == ("box", "show.flush.crib")


@pytest.mark.slow
def test_a_program_that_answers_only_deals_can_still_be_miscounting():
    assert named(checked(making("show.pairs.missing"), ops=["deal"])) == {"show.pairs.missing"}


def test_deals_are_put_down_to_the_programs_own_scores_even_if_those_are_a_mystery():
    def nobs(show):
        fifteens = REFEREE.fifteens(show.cards, show.rules.points)
        return fifteens if show.hand[0].code == "QD" else REFEREE.nobs(show)

    report = checked(replace(REFEREE, nobs=nobs))
    deals = [case for case in report.bad_cases if case.request.op in ("deal", "game")]
    assert {tuple(case.causes) for case in deals} == {("deal.own-scores",)}
    assert named(report) == {"deal.own-scores"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "wrong",
    [
        lambda request, points: points + 1,
        lambda request, points: points + ("7C" in request.hand),
        lambda request, points: sum(map(ord, request.starter)) % 9,
    ],
)
def test_what_is_not_explained_is_not_guessed(wrong):
    report = checked(ops=["show"], spoil=lambda q, reply: {"points": wrong(q, reply["points"])})
    assert named(report) == set()
    assert report.summary.unexplained == report.summary.failed > 0


def test_a_known_mistake_is_found_beside_an_unknown_one():
    def spoil(request, reply):
        return {"points": reply["points"] + (request.starter == "2H")}

    report = checked(making("show.runs.first-only"), ops=["show"], spoil=spoil)
    assert named(report) == {"show.runs.first-only"}
    assert report.summary.unexplained


def test_mistakes_that_fit_equally_are_all_mentioned():
    [entry] = checked(making("show.runs.ace-high"), ["show"], only=("queen-king-ace",)).diagnoses
    assert "show.runs.round-the-corner" in [each.id for each in entry.alternatives]


@pytest.mark.parametrize(
    ("pays", "id"), [(1, "peg.thirty-one.worth-one"), (0, "peg.thirty-one.missing")]
)
def test_a_game_loop_may_pay_for_31_if_it_says_so(pays, id):
    assert checked(making(id), ops=["peg"], thirty_one=pays).summary.failed == 0
    assert checked(ops=["peg"], thirty_one=pays).summary.failed > 0
