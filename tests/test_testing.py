"""The verifier, called from Python."""

import json
import shutil
import subprocess
import sys

import pytest

from cribbage.protocol.ops import OPS
from cribbage.protocol.serve import reply_to
from cribbage.scenarios.export.vocabulary import SIGNATURES
from cribbage.testing import NoVerdictError, format_report, verify
from tests import brute
from tests.conftest import CRIBBAGE


def test_right_functions_pass():
    report = verify(show=brute.points, peg=lambda pile: float(brute.peg(pile)))
    assert report.is_clean
    assert report.summary.passed > 200


def test_every_op_has_a_function():
    def function_for(op):
        takes, returns = SIGNATURES[op]

        def function(*values, rules):
            request = {"op": op, "rules": rules, **dict(zip(takes, values, strict=True))}
            reply = reply_to(json.dumps(request).encode())
            if isinstance(returns, tuple):
                return [reply[key] for key in returns]
            return reply if returns is None else [] if reply[returns] is None else reply[returns]

        return function

    report = verify(rules="box", **{op: function_for(op) for op in OPS})
    assert (report.is_clean, report.summary.skipped) == (True, 0)
    assert verify(rules="six-card", **{op: function_for(op) for op in OPS}).summary.skipped == 0


def test_a_wrong_function_is_diagnosed_and_may_change_its_lists():
    def score(hand, starter, crib):
        print("counting")
        nobs = f"J{starter[1]}" in hand
        hand.append(starter)
        return brute.points(hand[:-1], starter, crib) - nobs

    report = verify(show=score, only="show.nobs", questions=100)
    assert [each.id for each in report.diagnoses] == ["show.nobs.missing"]
    failure = report.bad_cases[0]
    assert (failure.log, failure.reproduce[:8]) == (["counting"], "score(['")
    assert "His nobs is not counted" in format_report(report)


def test_a_function_that_takes_no_crib_is_asked_about_none():
    report = verify(
        show=lambda hand, starter: brute.points(hand, starter, False), only="show.flush"
    )
    assert (report.is_clean, report.summary.skipped > 0) == (True, True)


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda pile: 1 / 0, "ZeroDivisionError"),
        (lambda pile: sys.exit(), "SystemExit"),
        (lambda pile: {2}, "a whole number"),
    ],
)
def test_whatever_a_function_does_is_the_error_of_its_case(function, cause):
    [case] = verify(peg=function, only="play.count.fifteen-and-run").bad_cases
    assert cause in case.reason


def test_a_command():
    assert verify([*CRIBBAGE, "engine"], only="deal.cut").summary.passed > 0


def test_nothing_checked_is_never_a_pass():
    with pytest.raises(NoVerdictError, match="every one was skipped"):
        verify(show=lambda hand, starter: None)
    for arguments in ({}, {"shwo": len}, {"peg": lambda: 0}, {"command": "x", "peg": len}):
        with pytest.raises(TypeError):
            verify(**arguments)


@pytest.mark.slow
def test_one_pytest_test_for_each_case(tmp_path):
    shutil.copy(brute.__file__, tmp_path)
    (tmp_path / "known.txt").write_text("show.flush.crib-four\nshow.pairs.one-pair\n")
    (tmp_path / "test_mine.py").write_text(
        "import brute\n"
        "from cribbage.testing import as_test, verify\n"
        "def show(hand, starter, crib): return brute.points(hand, starter, False)\n"
        "test_rules = as_test(verify(show=show, known_failures='known.txt'))\n"
    )
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "test_rules[show.pairs.one-pair] PASSED" in printed
    assert "test_rules[show.flush.crib-four] XFAIL" in printed
    assert "test_rules[known-failures.show.pairs.one-pair] FAILED" in printed
    assert "test_rules[play.count.fifteen-and-run] SKIPPED" in printed
    assert "A four-card flush is paid in the crib\n" in printed
