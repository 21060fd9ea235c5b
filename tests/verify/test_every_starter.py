"""--exhaustive gives one report, whether a hand's starters go together or one by one."""

import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import structs, to_builtins

from cribbage import parse_cards, parse_rules
from cribbage.scenarios.judge import Outcome
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify import interrupts, sweep
from cribbage.verify.adapter import Adapter
from cribbage.verify.known import KnownFailures
from cribbage.verify.plan import Plan
from cribbage.verify.reporter import report
from cribbage.verify.run import run
from cribbage.verify.sample import Sample
from cribbage.verify.tally import KEPT_ALIKE
from tests import brute
from tests.conftest import CRIBBAGE

ADAPTER = [sys.executable, str(Path(__file__).with_name("by_hand.py"))]
WRITTEN = ("AC 2C 3C 4C", "4D 5C 6H JS", "2D 8D JD KD", "JC JD JH JS", "9C 9D TH QS")
HANDS = [parse_cards(hand) for hand in WRITTEN]
MANY = list(sweep.all_hands())[::1500]


@pytest.fixture(autouse=True)
def hands(monkeypatch):
    """These stand for all 270,725."""
    chosen = list(HANDS)
    monkeypatch.setattr(sweep, "all_hands", lambda: iter(chosen))
    return chosen


def ran(command, progress=lambda batch, each: each, **plan):
    """The report, the tally, and how many requests of each op were sent."""
    plan = Plan(the_rulebook(), only=("exhaustive",), exhaustive=True, **plan)
    sent = Counter()

    def trace(line):
        sent.update(op for op in ("show", "starters") if f'"op":"{op}"' in line)

    with closing(Adapter(command, 5, trace)) as adapter:
        tally = run(adapter, plan, progress)
        asked = dict(sent)
        return report(adapter, plan, tally), tally, asked


def both_ways(fault, known="", questions=0):
    """What `ran` gives for starters together, once it is shown to be as for one by one."""
    alone, together = (
        ran([*ADAPTER, fault, *more], known=KnownFailures(known), questions=questions)
        for more in ((), ("together",))
    )
    assert "starters" not in alone[2]
    assert comparable(together[0]) == comparable(alone[0])
    assert list(together[1].evidence()) == list(alone[1].evidence())
    return together


def comparable(found):
    found = structs.replace(found, summary=structs.replace(found.summary, restarts=0))
    return repr(to_builtins(found)).replace(" together", "")


def test_each_hand_is_sent_once_with_its_right_totals():
    for batch in sweep.exhaustive():
        assert (batch.size, batch.by_hand.size) == (12_994_800, 270_725)
        for case in batch.by_hand.cases():
            hand, starters, crib = case.request.hand, case.request.starters, case.request.crib
            assert len({*hand, *starters}) == len(hand) + len(starters) == 52
            assert list(case.expected.points) == [brute.points(hand, s, crib) for s in starters]


def test_a_right_program():
    found, _, asked = both_ways("none")
    assert (found.is_clean, found.summary.passed, asked) == (True, 480, {"starters": 10})


@pytest.mark.parametrize(
    ("fault", "outcome"),
    [
        ("error", Outcome.ERROR),
        ("unsupported", Outcome.SKIPPED),
        pytest.param("true", Outcome.ERROR, marks=pytest.mark.slow),
        pytest.param("crash", Outcome.ERROR, marks=pytest.mark.slow),
    ],
)
def test_one_starter_is_blamed_for_spoiling_a_hand(fault, outcome):
    found, _, asked = both_ways(fault)
    assert [case.id for case in found.cases if case.outcome is outcome] == [
        f"exhaustive.six-card.{batch}.4D5C6HJS-7H" for batch in ("hands", "cribs")
    ]
    assert asked["show"] < 4 * 48


@pytest.mark.slow
def test_a_list_of_the_wrong_length_is_asked_again_singly():
    found, _, asked = both_ways("short")
    assert (found.summary.failed, found.summary.errors, asked["show"]) == (10, 0, 2 * 48)


@pytest.mark.slow
def test_a_crash_that_no_starter_repeats_still_fails_the_run():
    found, _, _ = ran([*ADAPTER, "loop-crash", "together"], questions=0)
    [error] = [case for case in found.cases if case.outcome is Outcome.ERROR]
    assert error.id == "adapter.crash"
    assert "2 times" in error.reason
    assert "4D 5C 6H JS" in error.reason


@pytest.mark.slow
def test_a_program_that_keeps_crashing_is_given_up_on(monkeypatch):
    monkeypatch.setattr("cribbage.verify.adapter.RESTARTS_PER_OP", 3)
    found, _, _ = ran([*ADAPTER, "always-crash", "together"])
    assert (found.summary.passed, found.summary.restarts < 7) == (0, True)
    assert 0 < found.summary.errors < 10


@pytest.mark.slow
def test_failures_past_those_kept_are_counted_and_excused(hands):
    hands[:] = MANY
    found, _, asked = both_ways("generous", known="exhaustive.six-card.cribs.*-5H")
    assert found.summary.unlisted > 10 * KEPT_ALIKE
    assert found.summary.known == sum("5H" not in map(str, hand) for hand in MANY)
    assert "show" not in asked


@pytest.mark.slow
def test_the_diagnosis_is_the_same(hands):
    hands[:] = MANY
    found, _, _ = both_ways("no-nobs", questions=300)
    assert [each.id for each in found.diagnoses] == ["show.nobs.missing"]
    assert found.findings


@pytest.mark.slow
@pytest.mark.parametrize("takes_them_whole", [True, False])
def test_house_rules(tmp_path, takes_them_whole):
    text = "crib_flush_needs_starter = false\n[points]\nnobs = 2\nfifteen = 3\n"
    (tmp_path / "house.toml").write_text(text)
    only = () if takes_them_whole else ("--rules", str(tmp_path / "house.toml"))
    found, _, asked = ran([*CRIBBAGE, "engine", *only], rules=(parse_rules(text),))
    assert (found.is_clean, found.summary.passed, asked) == (True, 480, {"starters": 10})


def test_ctrl_c_keeps_the_hands_so_far(monkeypatch):
    monkeypatch.setattr(interrupts, "_state", interrupts._State())

    def progress(batch, answers):
        assert batch.size == 270_725
        for done, answer in enumerate(answers, 1):
            interrupts._state.pending += done == 3
            yield answer

    found, _, _ = ran([*ADAPTER, "none", "together"], progress)
    assert (found.interrupted, found.summary.passed, found.summary.errors) == (True, 3 * 48, 2)


def test_a_sample_is_from_all_through_however_it_is_offered():
    singly, at_once = Sample(200), Sample(200)
    for number in range(20_000):
        singly.offer(1, lambda _, number=number: number)
    at_once.offer(20_000, lambda place: place)
    assert singly.kept == at_once.kept
    quarters = Counter(number // 5000 for number in singly.kept)
    assert all(30 < quarters[quarter] < 70 for quarter in range(4))
