"""Each starter is filled in with a program that prints as it works, and only knows a little."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cribbage.protocol.keys import read
from cribbage.protocol.ops.deal import DealReply, ListedEvent
from cribbage.verify.starters import STARTERS
from tests import brute

# Each body is right only if the request's values reached it whole and in order.
SHOW = "hand[3] == '8H' && starter == 'QC' && rules == 'six-card' ? (crib ? 0 : 4) : 99"
PEG = "pile[0] == '4C' && pile[2] == '5H' ? 5 : 99"
DEAL = "hands[1][3] == '6H' && crib[3] == '3C' && starter == 'TC' && dealer == 1 ? 13 : 0"


def as_python(test):
    condition, _, values = (
        test.replace("&&", "and").replace("(crib ? 0 : 4)", "4 * (not crib)").partition(" ? ")
    )
    return "({} if {condition} else {})".format(*values.split(" : "), condition=condition)


def as_java(test):
    listed = re.sub(r"\[(\d)\]", r".get(\1)", test)
    return re.sub(" == '(.*?)'", r'.equals("\1")', listed)


def as_cpp(test):
    return test.replace("'", '"')


BODIES = {
    "python": ("print('hi', end=''); return {}", as_python, "[scores[0] + {}, scores[1] + 19]"),
    "javascript": (
        "process.stdout.write('hi'); return {};",
        str,
        "[scores[0] + ({}), scores[1] + 19]",
    ),
    "java": (
        'System.out.print("hi"); return {};',
        as_java,
        "new int[] {{scores[0] + ({}), scores[1] + 19}}",
    ),
    "cpp": (
        'printf("hi"); return {};',
        as_cpp,
        "std::vector<int>{{scores[0] + ({}), scores[1] + 19}}",
    ),
}
LANGUAGES = [pytest.param(name, marks=[pytest.mark.slow] * (name != "python")) for name in STARTERS]
CASES = "--only show.flush.crib-four --only play.count.fifteen-and-run --only seats-swapped"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_starter_runs_once_it_is_filled_in(cli, tmp_path, language):
    command = cli("init", language).stdout.splitlines()[-1].strip()
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}

    def run():
        line = command.replace("verify", f"verify {CASES} --json out.json")
        status = subprocess.run(line, shell=True, cwd=tmp_path, env=os.environ | path).returncode
        return status, [
            each["outcome"] for each in json.loads((tmp_path / "out.json").read_text())["cases"]
        ]

    assert run() == (2, ["skipped"] * 3)
    file = tmp_path / STARTERS[language].file
    statement, spell, scores = BODIES[language]
    text = file.read_text()
    for op, value in (
        ("show", spell(SHOW)),
        ("peg", spell(PEG)),
        ("deal", scores.format(spell(DEAL))),
    ):
        text = re.sub(rf"return \S+ +(#|//) {op}\n", statement.format(value) + "\n", text)
    file.write_text(text)
    assert run() == (0, ["passed"] * 3)

    again = cli("init", language)
    assert (again.returncode, file.read_text()) == (2, text)


# The same in all four languages, but for the end of a statement and the way to write a list.
RECORDS = [
    'record("heels", dealer, 2)',
    'record("lay", 0, 2, starter)',
    'record("go", 0, 1)',
    'record("go", 1, 1)',
    'record("crib", 1, 0)',
    "return scores",
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_deal_sends_its_events_only_if_it_records_any(cli, tmp_path, language):
    line = cli("init", language).stdout.splitlines()[-1].replace("cribbage verify --", "")
    file = tmp_path / STARTERS[language].file
    steps = "; ".join(RECORDS)
    body = (
        f"if dealer == 0: return scores\n    {steps}"
        if language == "python"
        else f"if (dealer == 0) return scores; {steps};"
    )
    file.write_text(re.sub(r"return \S+ +(#|//) deal\n", body + "\n", file.read_text()))
    deal = {"op": "deal", "rules": "six-card", "scores": [3, 4], "starter": "JH"}
    deal |= {"hands": [["2C"], ["3C"]], "crib": ["4C"]}
    asked = "".join(json.dumps({"id": 1, **deal, "dealer": seat}) + "\n" for seat in (1, 0, 1))
    replies = subprocess.check_output(line, shell=True, cwd=tmp_path, input=asked, text=True)
    first, plain, again = map(json.loads, replies.splitlines())
    assert plain == {"id": 1, "scores": [3, 4]}
    assert first == again
    assert read(DealReply, first).events == (
        ListedEvent("heels", 1, 2),
        ListedEvent("lay", 0, 3, "JH"),
        ListedEvent("lay", 1, 1),
        ListedEvent("crib", 1, 0),
    )


# As most are written: the go is pegged after the card, and it stops the moment anyone is out.
DEAL_LOOP = """
    def pegs(type, seat, points, card=None):
        record(type, seat, points, card)
        scores[seat] += points
        return scores[seat] >= 121

    if starter[0] == "J" and pegs("heels", dealer, 2):
        return scores
    left, pile, seat = [list(hand) for hand in hands], [], 1 - dealer
    while any(left):
        fits = [[c for c in hand if brute.total([*pile, c]) <= 31] for hand in left]
        seat = seat if fits[seat] else 1 - seat
        pile.append(fits[seat][0])
        left[seat].remove(pile[-1])
        if pegs("lay", seat, brute.peg(pile), pile[-1]):
            return scores
        if all(brute.total([*pile, c]) > 31 for hand in left for c in hand):
            if brute.total(pile) < 31 and pegs("go", seat, 1):
                return scores
            pile = []
        seat = 1 - seat
    for seat in (1 - dealer, dealer):
        if pegs("hand", seat, brute.points(hands[seat], starter, False)):
            return scores
    pegs("crib", dealer, brute.points(crib, starter, True))
    return scores
"""


@pytest.mark.slow
def test_a_right_deal_that_records_its_events_passes(cli, tmp_path):
    cli("init", "python")
    shutil.copy(brute.__file__, tmp_path)
    file = tmp_path / "adapter.py"
    text = file.read_text().replace("# Import your program here.", "import brute")
    file.write_text(text.replace("    return None  # deal\n", DEAL_LOOP))
    done = cli("verify", "--fuzz", 3000, "--", sys.executable, "adapter.py")
    assert done.returncode == 0, done.stdout
