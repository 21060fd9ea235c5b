"""Each starter is filled in with a program that prints as it works, and only knows a little."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cribbage.verify.starters import STARTERS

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
CASES = "--only show.flush.crib-four --only play.count.fifteen-and-run --only seats-swapped"


@pytest.mark.parametrize(
    "language",
    [pytest.param(name, marks=[pytest.mark.slow] * (name != "python")) for name in STARTERS],
)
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
