import json
import subprocess

import pytest
from click.testing import CliRunner

from cribbage.cli.peg import peg
from tests.conftest import CRIBBAGE
from tests.notation.typed import PLAYS


def test_score_as_json(cli):
    counted = json.loads(cli("score", "JH", "2H", "4H", "6H", "8H", "--crib", "--json").stdout)
    assert counted["points"] == 6
    assert counted["combinations"][1] == {"kind": "nobs", "cards": ["JH"], "points": 1}


def test_ranks_alone_are_echoed_without_suits(cli):
    said = cli("score", "6-7-8-9-10").stdout
    assert said.startswith("Hand 6 7 8 9, starter 10\n")
    assert "flush and nobs were not judged" in said


def test_another_rule_set(cli):
    said = cli("score", "box 2H 4H 6H 8H QC", "--rules", "box").stdout
    assert said.startswith("Box 2♥ 4♥ 6♥ 8♥, turnover card Q♣")
    assert "A flush is four." in said


def test_a_file_is_scored_as_far_as_it_can_be(cli):
    done = cli("score", "--file", "-", "--json", input="My hands\nJ5555\nJX\n\n6 7 8 9 10\n")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(row["line"], row["points"]) for row in rows] == [(2, 28), (5, 9)]
    assert [line[:6] for line in done.stderr.splitlines()] == ["Line 1", "Line 3"]
    assert done.returncode == 2


def test_peg_starts_again_after_31(cli):
    plays = json.loads(cli("peg", "KC QD 9H 2S 2D 2H", "--json").stdout)["plays"]
    assert [(play["count"], play["points"]) for play in plays[2:]] == [
        (29, 0),
        (31, 2),
        (2, 0),
        (4, 2),
    ]
    assert "fifteen for 2 and run of three for 3" in cli("peg", "4C", "6D", "5H").stdout


@pytest.mark.parametrize(("text", "counts"), PLAYS.items())
def test_a_go_or_a_bar_begins_a_new_count(text, counts):
    plays = json.loads(CliRunner().invoke(peg, [text, "--json"]).stdout)["plays"]
    assert tuple(play["count"] for play in plays) == counts


def test_a_go_pegs_one_unless_the_count_is_31():
    text = "K Q 9 2 go J 8 8 go 8 go"
    plays = json.loads(CliRunner().invoke(peg, [text, "--json"]).stdout)["plays"]
    assert [play["go"] for play in plays] == [0, 0, 0, 0, 0, 0, 1, 1]
    assert [play["points"] for play in plays] == [0, 0, 0, 2, 0, 0, 2, 0]
    assert CliRunner().invoke(peg, [text]).stdout.count("1  for the last card") == 2


@pytest.mark.parametrize(("command", "text"), [("score", "4 4686"), ("discard", "5 4686K")])
def test_a_count_before_the_cards_is_warned_of(cli, command, text):
    assert "number at the start is read as a card" in cli(command, text).stderr


def test_discard_with_ranks_alone(cli):
    ranked = json.loads(cli("discard", "5 5 6 7 J K", "--json").stdout)
    best = ranked["throws"][0]
    assert (len(ranked["throws"]), best["thrown"], best["by_starter"]["5"]) == (11, ["6", "7"], 20)
    said = cli("discard", "A-2-7-9-J-Q").stdout
    assert said.startswith("A 2 7 9 J Q, throwing")
    assert "flush and nobs are left out" in said


def test_discard(cli):
    ranked = json.loads(cli("discard", "6H 7S 8D 9S AD 4D", "--their-crib", "--json").stdout)
    best = ranked["throws"][0]
    assert (len(ranked["throws"]), len(best["thrown"]), len(best["by_starter"])) == (15, 2, 46)
    assert best["value"] == pytest.approx(best["hand"] - best["crib"])
    assert "equally likely" in cli("discard", "6H 7S 8D 9S AD 4D").stdout
    assert "play" not in best


@pytest.mark.parametrize("cards", ["6H 7S 8D 9S AD 4D", "6 7 8 9 A 4"])
def test_discard_against_a_skilled_opponent(cli, cards):
    asked = ("discard", cards, "--their-crib", "--opponent", "skilled")
    best = json.loads(cli(*asked, "--json").stdout)["throws"][0]
    assert best["value"] == pytest.approx(best["hand"] - best["crib"] + best["play"])
    _, _, headings, first, *rest = cli(*asked).stdout.splitlines()
    assert dict(zip(headings.split()[-2:], first.split()[-2:], strict=True)) == {
        "Play": f"{best['play']:+.2f}",
        "Value": f"{best['value']:.2f}",
    }
    assert "as a good player does" in " ".join(rest)


def test_discard_says_when_it_knows_no_skilled_opponent(cli):
    asked = ("discard", "5H 5C 6S 7D JC", "--rules", "box", "--json")
    skilled, random = (
        json.loads(cli(*asked, *more).stdout) for more in (["--opponent=skilled"], [])
    )
    assert skilled["throws"] == random["throws"]
    assert "the figures are for a random one" in skilled["assumption"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score"], "Give either cards"),
        (["score", "5H 5C 5S JD 5D 6D"], "cribbage discard"),
        (["score", "5H", "\x1b[2J"], "'\\x1b'"),
        (["score", "--rules", "nine", "J5555"], "no rule set called 'nine'"),
        (["score", "--file", "missing.csv"], "Cannot read missing.csv"),
        (["score", "--file", "-"], "no hands"),
        (["score", "--nonsense"], "--nonsense"),
        (["peg", "KC QD 8H 5S"], "from 28 to 33"),
        (["peg", "4 6 5 cut 7"], "starter plays no part"),
        (["discard", "5H 5C 5S JD 6D cut 7C"], "starter plays no part"),
        (["discard", "5 5"], "six-card game deals 6 cards, not 2"),
        (["discard", "5H 5C"], "deals 6 cards, not 2"),
        (["init", "cobol"], "python"),
        (["shuffle"], "shuffle"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(cli, arguments, cause):
    done = cli(*arguments)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in line


def test_a_terminal_without_unicode(cli):
    done = cli("score", "5H 5C 5S JD 5D", env={"PYTHONIOENCODING": "ascii"})
    assert done.stdout.startswith("Hand 5H 5C 5S JD, starter 5D")


def test_a_closed_pipe_is_quiet(tmp_path):
    (tmp_path / "many").write_text("5H 5C 5S JD 5D\n" * 5000)
    command = [*CRIBBAGE, "score", "--json", "--file", tmp_path / "many"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
