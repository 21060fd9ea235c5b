"""A breakdown fails the run even if the request is answered when it is asked again."""

import json
from contextlib import closing
from xml.etree import ElementTree

import pytest

from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.adapter import Adapter
from cribbage.verify.known import KnownFailures
from cribbage.verify.plan import Plan
from cribbage.verify.reporter import report
from cribbage.verify.run import run
from tests.verify.programs import unruly

SEVENS = "show.pairs.four-of-a-kind"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def checked(habit, *only, timeout=5, **plan):
    plan = Plan(the_rulebook(), only=only, **plan)
    with closing(Adapter(unruly(habit), timeout)) as adapter:
        return report(adapter, plan, run(adapter, plan))


@pytest.mark.parametrize(
    ("habit", "only", "id", "cause", "restarts"),
    [
        ("crash-once", "show.pairs", "adapter.crash", "a passing fault", 1),
        ("twice", "show.", "adapter.out-of-step", "answered twice", 1),
        ("twice", SEVENS, "adapter.out-of-step", "answered twice", 0),
    ],
)
def test_a_breakdown_that_does_not_repeat(habit, only, id, cause, restarts):
    found = checked(habit, only)
    [error] = found.bad_cases
    assert (found.is_clean, error.id, found.summary.restarts) == (False, id, restarts)
    assert cause in error.reason


@pytest.mark.slow
def test_a_time_out_that_does_not_repeat():
    [error] = checked("hang-once", "show.pairs", timeout=1).bad_cases
    assert (error.id, "No reply within 1 s" in error.reason) == ("adapter.time-out", True)


def test_crashes_among_generated_cases_are_counted():
    found = checked("tires", "fuzz", fuzz=200)
    [error] = found.bad_cases
    assert found.summary.passed == 200
    assert found.summary.restarts > 2
    assert f"This happened {found.summary.restarts} times" in error.reason


def test_a_crash_that_repeats_is_only_its_cases_error():
    found = checked("crash", "show.pairs", known=KnownFailures(SEVENS))
    assert (found.is_clean, found.summary.errors) == (True, 1)


def test_a_lapse_can_be_listed_and_need_not_happen_again():
    listed = "\n".join(checked("twice", SEVENS).failures_to_list())
    assert checked("twice", SEVENS, known=KnownFailures(listed)).is_clean
    assert checked("none", SEVENS, known=KnownFailures(listed)).is_clean


def test_a_complaint_at_the_end_of_the_input_is_no_reply():
    assert checked("grumbles", SEVENS).is_clean


def test_starting_again_for_diagnosis_is_no_restart():
    found = checked("generous", "fuzz", fuzz=20)
    assert (len(found.findings) > 0, found.summary.restarts) == (True, 0)


def test_every_report_says_so(cli, tmp_path):
    reports = ("--json", "out.json", "--junit", "out.xml", "--html", "out.html")
    done = cli("verify", "--only", "show.pairs", *reports, "--", *unruly("crash-once"))
    found = json.loads((tmp_path / "out.json").read_text())
    assert (done.returncode, found["summary"]["restarts"]) == (1, 1)
    for text in (
        " ".join(done.stdout.split()),
        found["cases"][-1]["reason"],
        ElementTree.parse(tmp_path / "out.xml").find(".//error").get("message"),
        (tmp_path / "out.html").read_text("utf-8"),
    ):
        assert "The adapter crashed, with exit status 1." in text
