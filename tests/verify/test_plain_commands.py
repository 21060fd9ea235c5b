import json
import shutil
import sys

import pytest

from cribbage.verify.shell import shell_line
from tests import brute

SCORER = """\
import sys, brute
mode, *cards = " ".join(sys.argv[1:]).replace(",", " ").split()
assert not any("T" in card for card in cards)
cards = [card.replace("10", "T") for card in cards]
points = brute.peg(cards) if mode == "peg" else brute.points(cards[:-1], cards[-1], mode == "true")
print("Counting 5 cards")
print(f"Score - {points}. That was for {cards[0]}.")
"""


@pytest.fixture
def scorer(tmp_path):
    shutil.copy(brute.__file__, tmp_path)
    (tmp_path / "my scorer.py").write_text(SCORER)
    return shell_line([sys.executable, "-S", "my scorer.py"])


def summary(cli, *options):
    done = cli("verify", "--rules", "six-card", "--ten", "10", "--json", "-", *options)
    return json.loads(done.stdout)["summary"]


@pytest.mark.slow
def test_hands_cribs_and_piles(cli, scorer):
    only = ("--only", "show.flush", "--only", "play.count.together")
    hands = summary(cli, *only, "--show-command", f"{scorer} false {{hand}} {{starter}}")
    both = (
        "--show-command",
        f"{scorer} {{crib}} {{cards}}",
        "--peg-command",
        f"{scorer} peg {{pile}}",
    )
    everything = summary(cli, *only, *both, "--join", ",")
    assert (hands["failed"], hands["errors"]) == (0, 0)
    assert 0 < hands["passed"] < everything["passed"] == hands["passed"] + hands["skipped"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("print('none')", "printed no number"),
        ("print(2); exit(3)", "exit status 3"),
        ("while 1: print(2)", "did not end within 1 s"),
    ],
)
def test_a_command_that_gives_no_answer(cli, code, cause):
    line = shell_line([sys.executable, "-c", code]) + " {cards}"
    done = cli("verify", "--only", "show.pairs.one-pair", "--timeout", 1, "--show-command", line)
    assert done.returncode == 1
    assert cause in done.stdout


def test_no_shell_is_used(cli, tmp_path):
    line = shell_line([sys.executable, "-c", "print(2)"]) + " {cards} > made"
    assert cli("verify", "--only", "show.pairs.one-pair", "--show-command", line).returncode == 0
    assert not (tmp_path / "made").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("score {hand}", "must be given all the cards"),
        ("score {hand} {cut}", "has no {cut}"),
        ("score '{cards}", "No closing quotation"),
        ("no-such-program {cards}", "not found"),
    ],
)
def test_a_bad_command_line_is_refused(cli, line, cause):
    done = cli("verify", "--show-command", line)
    assert done.returncode == 2
    assert cause in done.stderr
