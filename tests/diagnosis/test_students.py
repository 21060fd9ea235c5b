"""Programs that share no code with the engine. Each bug must be said in words that lead to it."""

import json
import sys
from pathlib import Path

import pytest

ADAPTER = Path(__file__).with_name("students") / "adapter.py"
BUGS = {
    "s01": ["nothing for a fifteen of four cards that does not use the starter"],
    "s02": ["Four of a kind in the show is paid 8", "ends on the king", "A turned jack"],
    "s03": ["Two pairs in a run make it three times"],
    "s04": ["read through a repeated rank"],
    "s05": ["peg 8 and 20", "the jack is not the hand's last card", "Runs of six and seven"],
    "s06": ["go is not forgotten after 31"],
    "s07": ["wrong player for a go when the other player has no cards left"],
    "s08": ["lays only one more card"],
    "s09": ["The whole pile is sorted", "would make exactly 31"],
    "s10": ["13 for a run of five", "do not check before the show", "hand is scored as a crib"],
}


@pytest.mark.slow
@pytest.mark.parametrize("name", BUGS)
def test_each_bug_is_named_and_nothing_else(cli, name):
    report = json.loads(cli("verify", "--json", "-", "--", sys.executable, ADAPTER, name).stdout)
    said = [each["summary"] for each in report["diagnoses"]]
    assert [sum(bug in each for each in said) for bug in BUGS[name]] == [1] * len(said), said
    assert report["summary"]["unexplained"] == 0
