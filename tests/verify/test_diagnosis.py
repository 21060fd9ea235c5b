"""What the report says is wrong. The engines here are in this process, and give totals only."""

from dataclasses import replace
from random import Random
from zlib import crc32

import pytest
from click import unstyle
from msgspec import structs, to_builtins

from cribbage import parse_rules
from cribbage.engine.referee import REFEREE
from cribbage.engine.rules import SIX_CARD
from cribbage.verify.reports.terminal import terminal
from tests.verify.programs import checked, making, named

SCORERS = ("show", "peg", "deal")


def adding(points):
    """Spoils a scorer by `points(request)`."""
    return lambda request, reply: {"points": reply["points"] + points(request)}


def a_mystery(request):
    """One hand in eight is 1 to 3 out, for no reason that could be put into words."""
    number = crc32(repr(request.cards).encode())
    return (number % 3 + 1) * (number % 8 == 0)


def test_a_right_engine_has_no_failure_no_diagnosis_and_no_further_question():
    report = checked()
    assert {case.outcome for case in report.cases} == {"passed"}
    assert (report.diagnoses, report.clues, report.questions) == ([], [], 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "ids",
    [
        {"show.flush.crib-four", "show.runs.inner", "show.nobs.missing"},
        {"show.pairs.by-value", "show.fifteens.four-cards", "peg.run.in-order", "peg.pair.across"},
        {"deal.heels.missing", "deal.go.with-31", "show.runs.first-only"},
        {"show.flush.four-missed", "show.nobs.first-jack"},
        {"show.runs.four-cards", "show.runs.no-starter"},
        {"show.runs.two-cards", "show.fifteens.worth-one", "show.flush.four-worth-five"},
        {"deal.pegging.pairs-across", "deal.last-card.twice"},
        {"deal.lead.dealer", "peg.pair.across"},
        {
            "show.fifteens.two-cards-ace-eleven",
            "show.runs.missing",
            "show.flush.four-missed",
            "show.nobs.missing",
        },
    ],
    ids=lambda ids: " ".join(sorted(ids)),
)
def test_several_mistakes_together(ids):
    report = checked(making(*sorted(ids)))
    assert (named(report), report.summary.unexplained) == (ids, 0)
    sizes = [each.cases for each in report.diagnoses]
    assert sizes == sorted(sizes, reverse=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "ops"),
    [
        ("setup.deal-stays", ["game"]),
        ("cut.highest", ["game"]),
        ("setup.deal-stays", ["deal", "game"]),
        ("game.crib-stays", ["show", "deal", "game"]),
    ],
)
def test_a_fault_between_deals_is_found_from_games_alone(id, ops):
    report = checked(making(id), ops)
    assert (named(report), report.summary.unexplained) == ({id}, 0)


def test_another_rule_sets_rule_is_pointed_out():
    [entry] = checked(making("show.flush.crib-four"), ["show"]).diagnoses
    assert (entry.kind, entry.rule_of, entry.rule.id) == ("catalogued", "box", "show.flush.crib")


@pytest.mark.slow
def test_a_program_that_answers_only_deals_can_still_be_miscounting():
    assert named(checked(making("show.pairs.missing"), ops=["deal"])) == {"show.pairs.missing"}


def test_a_fault_that_is_in_no_catalogue_is_described_confirmed_and_shown():
    def has_run_and_nobs(request):
        parts = request.in_detail().answer().parts
        return bool(parts.runs and parts.nobs)

    report = checked(ops=["show"], spoil=adding(lambda q: 3 * has_run_and_nobs(q)))
    [entry] = report.diagnoses
    assert (entry.kind, report.summary.unexplained) == ("observed", 0)
    assert all(words in entry.summary for words in ("run", "nobs"))
    assert entry.confirmed >= 10
    fails, passes = entry.smallest, entry.nearest
    assert fails.got["points"] == fails.expected["points"] + 3
    assert passes.got == passes.expected
    assert len(set(fails.request.cards) - set(passes.request.cards)) <= 1
    assert f"Confirmed on {entry.confirmed} new hands." in terminal(report)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("op", "points", "sentence"),
    [
        ("show", lambda q: 1, "In the show, you pay 1 too many"),
        (
            "show",
            lambda q: "7C" in q.hand,
            "In the show, whenever the hand holds the seven of clubs, you pay 1 too many",
        ),
        (
            "show",
            lambda q: 2 * (q.crib and q.hand[0][0] == "2"),
            "the first card listed is a two",
        ),
        (
            "peg",
            lambda q: 2 * (q.count == 21),
            "In the play, whenever the count is 21, you pay 2 too many",
        ),
        (
            "peg",
            lambda q: 2 * (len(q.pile) > 2 and q.pile[0][0] == q.pile[-1][0]),
            "the card has the first card's rank",
        ),
    ],
)
def test_the_condition_is_found(op, points, sentence):
    report = checked(ops=[op], spoil=adding(points))
    [entry] = report.diagnoses
    assert sentence in entry.summary
    assert report.summary.unexplained == 0


@pytest.mark.slow
def test_a_fault_in_the_flow_is_placed_in_its_rule_and_shown_in_a_quiet_deal():
    def go(deal):
        return [] if deal.turn == deal.setup.dealer and any(deal.held) else REFEREE.go(deal)

    report = checked(replace(REFEREE, go=go), SCORERS, rules=(SIX_CARD,))
    [entry] = report.diagnoses
    assert entry.summary == "In a deal, you pay nothing for a go when it falls to the dealer"
    assert entry.rule.id == "play.go.one-point"
    assert sum(entry.smallest.expected["scores"]) == 2  # The go, and the last card.
    assert unstyle(terminal(report)).partition("FAILED ")[2].startswith("probe.deal")


@pytest.mark.slow
@pytest.mark.parametrize("id", ["show.nobs.missing", "show.runs.first-only", "show.flush.missing"])
def test_a_known_mistake_is_found_beside_one_that_cannot_be_described(id):
    report = checked(making(id), ops=["show"], spoil=adding(a_mystery))
    assert named(report) == {id}
    assert report.summary.unexplained
    [clue] = report.clues
    assert "all too high" in clue.summary


@pytest.mark.slow
def test_deals_are_put_down_to_the_programs_own_scores_even_if_those_are_a_mystery():
    def nobs(holding):
        is_odd = crc32(repr(holding.cards).encode()) % 5 == 0
        return [
            *REFEREE.nobs(holding),
            *REFEREE.pairs(holding.cards[:1] * 2, SIX_CARD.points) * is_odd,
        ]

    report = checked(replace(REFEREE, nobs=nobs), SCORERS)
    deals = [case for case in report.bad_cases if case.request.op == "deal"]
    assert {tuple(case.causes) for case in deals} == {("deal.own-scores",)}
    assert named(report) == {"deal.own-scores"}


@pytest.mark.slow
@pytest.mark.parametrize("is_steady", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_answers_at_random_get_no_diagnosis(seed, is_steady):
    chance = Random(seed)

    def at_random(request, reply):
        random = Random(f"{seed} {request.in_detail(False)}") if is_steady else chance
        if "points" in reply:
            return {"points": random.randrange(13)}
        return {"scores": [score + random.randrange(20) for score in request.scores]}

    report = checked(ops=SCORERS, spoil=at_random)
    assert named(report) == set()
    assert report.summary.unexplained == report.summary.failed > 0
    assert sum("different answers" in clue.summary for clue in report.clues) == 3 * (not is_steady)


@pytest.mark.slow
def test_no_sentence_is_made_up_to_patch_the_overlap_of_two_faults():
    def nobs_overwrites(request, reply):
        return {"points": 1} if request.in_detail().answer().parts.nobs else reply

    report = checked(making("show.runs.worth-three"), ["show"], spoil=nobs_overwrites)
    assert [each.summary for each in report.diagnoses] == [
        "Every run in the show is paid 3",
        "In the show, whenever the hand holds his nobs, you pay 1 for the whole hand",
    ]


@pytest.mark.slow
def test_a_sentence_that_a_few_right_answers_contradict_is_only_a_lead():
    def go(deal):
        is_spared = crc32(repr(deal.crib).encode()) % 20 == 0
        is_dealers = deal.turn == deal.setup.dealer and any(deal.held)
        return [] if is_dealers and not is_spared else REFEREE.go(deal)

    report = checked(replace(REFEREE, go=go), SCORERS, rules=(SIX_CARD,))
    assert report.diagnoses == []
    assert "comes close" in report.clues[0].summary
    assert "you pay nothing for a go when it falls to the dealer" in report.clues[0].summary


@pytest.mark.slow
def test_a_sweep_explains_what_the_scenarios_alone_do():
    def spoil(request, reply):
        return {"points": reply["points"] + 2 * (request.count == 21)}

    report = checked(making("peg.run.whole-pile"), ["peg"], spoil, sweep=True, rules=(SIX_CARD,))
    assert sorted(each.kind for each in report.diagnoses) == ["catalogued", "observed"]
    assert report.summary.unexplained == 0


def test_the_same_number_every_time_is_a_slip_of_the_adapter():
    report = checked(ops=["show"], spoil=lambda request, reply: {"points": 29})
    [entry] = report.diagnoses
    assert "adapter" in entry.summary
    assert "the same number, 29" in entry.summary
    assert report.summary.unexplained == 0


@pytest.mark.slow
def test_a_slip_of_the_adapter_does_not_hide_a_mistake_of_the_program():
    ids = {"deal.adapter.swapped", "deal.heels.missing"}
    assert named(checked(making(*sorted(ids)), SCORERS)) == ids


def test_mistakes_that_fit_equally_are_all_mentioned():
    plan = {"only": ("queen-king-ace",), "questions": 0}
    report = checked(making("show.runs.ace-high"), ["show"], **plan)
    [entry] = report.diagnoses
    assert "show.runs.round-the-corner" in [each.id for each in entry.alternatives]
    assert report.questions == 0


@pytest.mark.slow
@pytest.mark.parametrize("budget", [60, 400])
def test_no_more_is_asked_than_the_budget(budget):
    asked = []

    def spoil(request, reply):
        asked.append(request)
        return {"points": reply["points"] + 3 * (request.starter[0] == "K")}

    report = checked(ops=["show"], spoil=spoil, questions=budget)
    further = len(asked) - report.summary.passed - report.summary.failed
    assert further == report.questions <= budget
    assert ["the starter is a king" in each.summary for each in report.diagnoses] == [True]


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings",
    [
        "points.nobs = 2",
        "stinkhole = true",
        "target = 61",
        "target = 91",
        "target = 100",
        "crib_flush_needs_starter = false\npoints.heels = 0",
        "points.fifteen = 1\npoints.go = 2",
        "skunk = false",
    ],
)
def test_a_house_rule_comes_with_the_file_that_makes_it_pass(settings):
    house = parse_rules(settings)
    referee = replace(REFEREE, rule_set=lambda named: house)
    ops = (*SCORERS, "result")
    report = checked(referee, ops, rules=(SIX_CARD,))
    printed = parse_rules(report.rules_file.text)
    assert printed == house
    assert report.rules_file.excuses_everything
    assert report.rules_file.text.splitlines()[-1] in terminal(report)
    assert checked(referee, ops, rules=(printed,)).is_clean


def test_a_rule_changed_in_the_show_alone_is_no_house_rule():
    assert checked(making("show.fifteens.worth-one"), ["show", "peg"]).rules_file is None


def test_a_fault_in_the_diagnosis_costs_only_the_diagnosis(monkeypatch):
    sound = checked(making("show.nobs.missing"), ["show"])
    monkeypatch.setattr("cribbage.verify.explainer.contrast", lambda *arguments: [][0])
    report = checked(making("show.nobs.missing"), ["show"])
    failed = sound.summary.failed
    assert report.summary == structs.replace(sound.summary, unexplained=failed)
    assert "IndexError" in to_builtins(report)["diagnosis_error"]
    assert "The verdict stands" in terminal(report)


@pytest.mark.parametrize(
    ("pays", "id"), [(1, "peg.thirty-one.worth-one"), (0, "peg.thirty-one.missing")]
)
def test_a_game_loop_may_pay_for_31_if_it_says_so(pays, id):
    assert checked(making(id), ops=["peg"], thirty_one=pays).summary.failed == 0
    assert checked(ops=["peg"], thirty_one=pays).summary.failed > 0
