"""Scenarios that a user writes, well and badly, under each real runner."""

import re
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

OWN = Path(__file__).with_name("own.feature")
# Each is an expression in both languages.
BODIES = {
    "show": "4",
    "deal": "[2, 0]",
    "setup": """{"dealt": 6, "thrown": 2, "added": 0, "crib_owner": 0, "leader": 1,
        "next_dealer": 1, "head_start": [0, 0], "hands": [["AH", "2H"], ["2S", "AS"]]}""",
    "cut": "0",
    "throw": "[]",
    "legal": "no_such_function()",
    "result": '{"winner": 0, "skunk": "skunk", "match_points": 1}',
    "muggins": "6",
}


def replace_features(runner, text):
    for file in runner.folder.rglob("*.feature"):
        file.unlink()
    (runner.folder / "features/own.feature").write_text(text, "utf-8")


def test_each_has_the_outcome_and_the_message_in_its_title(runner):
    text = OWN.read_text("utf-8")
    replace_features(runner, text)
    runner.fill_in(BODIES)
    results = runner.results()
    titles = re.findall(r"@id:(.+)\n +Example: (\w+)(?:: (.+))?", text)
    assert {id for id, _, _ in titles} == set(results)
    for id, outcome, message in titles:
        [result] = results[id]
        assert (result.outcome, message in result.message) == (outcome, True), (id, result)


def test_pytest_bdd_is_not_left_to_drop_a_scenario(python_runner):
    rule = "Rule: {}\nExample: Twice\nWhen 5H is laid\nThen it scores 0\n"
    replace_features(python_runner, "Feature: Ours\n" + rule.format("One") + rule.format("Two"))
    done = python_runner.run()
    assert done.returncode == pytest.ExitCode.INTERRUPTED
    assert "own.feature:7: The scenario on line 3 has this title too" in done.stdout


def test_the_users_package_may_be_called_cribbage(python_runner):
    """They run from their project's folder, which has an import mode and tests of its own."""
    project = python_runner.folder.parent
    (project / "cribbage.py").write_text("def cut(cuts): return [0]")
    (project / "test_theirs.py").write_text("def test_theirs(): pass")
    replace_features(
        python_runner,
        "Feature: F\nExample: E\nWhen the players cut 3C KD\nThen Player 1 wins the cut",
    )
    python_runner.fill_in({"cut": '__import__("cribbage").cut(cuts)'})
    assert "= 2 passed in" in python_runner.run("--import-mode=importlib", cwd=project).stdout
