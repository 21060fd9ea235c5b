"""Real programs from PyPI, each in its own environment."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.environments import environment

pytestmark = pytest.mark.slow


def verify(cli, tmp_path, requirement):
    python = environment(tmp_path / "env", requirement) / "python"
    name = requirement.partition("==")[0].replace("-", "_")
    adapter = Path(__file__).with_name("adapters") / f"for_{name}.py"
    done = cli("verify", "--json", "-", "--", python, adapter)
    report = json.loads(done.stdout)
    assert report["summary"]["errors"] == 0
    return done.returncode, report["summary"], {entry["id"] for entry in report["diagnoses"]}


def test_cribbage(cli, tmp_path):
    status, summary, diagnoses = verify(cli, tmp_path, "cribbage==1.3.2")
    assert (status, summary["unexplained"]) == (1, 0)
    assert diagnoses == {
        "show.flush.four-missed",
        "show.runs.first-only",
        "peg.run.missing",
        "peg.pair.earlier",
        "deal.heels.missing",
        "deal.go.and-last-card-missing",
        "deal.next-count.non-dealer",
        "deal.pegging.only-one-for-31",
        "deal.turn.one-more-card",
    }


def test_pycribbage(cli, tmp_path):
    status, summary, diagnoses = verify(cli, tmp_path, "pycribbage==1.0.0")
    assert (status, summary["unexplained"]) == (1, 0)
    assert diagnoses == {"peg.run.early-repeat", "deal.heels.missing"}


def test_pycribbage_refereed_from_its_own_games(cli, tmp_path):
    python = environment(tmp_path / "env", "pycribbage==1.0.0") / "python"
    loop = Path(__file__).with_name("loops") / "pycribbage_games.py"
    log = subprocess.check_output([python, loop, "40"], cwd=tmp_path, text=True)
    done = cli("referee", "-", "--json", "-", input=log)
    report = json.loads(done.stdout)
    assert (done.returncode, report["games"], report["summary"]["unexplained"]) == (1, 40, 0)
    named = {entry["id"] for entry in report["diagnoses"]}
    assert named == {"peg.run.early-repeat", "deal.heels.missing"}


def test_cribbage_scorer(cli, tmp_path):
    status, summary, diagnoses = verify(cli, tmp_path, "cribbage-scorer==0.2.5")
    assert (status, diagnoses) == (0, set())
    assert summary["passed"] > 200
