import subprocess
import sys
from pathlib import Path

import pytest

from cribbage.scenarios.reader import the_rulebook
from tests.environments import environment


@pytest.mark.slow
def test_the_wheel_works_away_from_the_checkout(tmp_path):
    checkout = Path(__file__).parents[1]
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, checkout],
        check=True,
    )
    command = environment(tmp_path / "env", *tmp_path.glob("*.whl")) / "cribbage"

    def run(*arguments):
        return subprocess.check_output([command, *arguments], cwd=tmp_path, encoding="utf-8")

    passed = f"{len(the_rulebook().cases)} passed, 0 failed, 0 errors, 0 skipped"
    assert passed in run("verify", "--html", "report.html", "--", command, "engine")
    assert "adapter.mjs" in run("init", "javascript")
    run("guide", "--out", "site")
    assert "show.flush.crib-four" in (tmp_path / "site/rules/show/flush.html").read_text("utf-8")
