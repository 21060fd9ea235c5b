"""A rules file, given to each command."""

import json
import re

import pytest

from tests import brute


@pytest.fixture
def house(cli, tmp_path):
    (tmp_path / "house.toml").write_text("[points]\nnobs = 2\nrun = 0\n")
    return lambda *arguments, **options: cli(*arguments, "--rules", "house.toml", **options)


def test_score(house):
    counted = json.loads(house("score", "JH 10C 9D 5S KH", "--json").stdout)
    assert (counted["points"], counted["rules"]) == (8, "house")
    assert counted["said"].endswith("fifteen six, and two for his nobs is eight")


def test_peg(house):
    assert json.loads(house("peg", "4C 6D 5H", "--json").stdout)["points"] == 2


def test_discard(house):
    throws = json.loads(house("discard", "JH 10C 9D 5S AC 2D", "--json").stdout)["throws"]
    [throw] = [each for each in throws if each["thrown"] == ["AC", "2D"]]
    assert throw["by_starter"]["KH"] == 8


def test_worksheet(house, tmp_path):
    assert house("worksheet", "--level", 3, "--seed", 5, "--out", "sheet.html").returncode == 0
    page = (tmp_path / "sheet.html").read_text("utf-8")
    key = page.partition('class="sheet key"')[2]
    assert (
        "only these: fifteens (2 each), pairs (2 each), a flush (1 a card), his nobs (2)." in page
    )
    assert "1H3-5" not in page
    questions = key.split('<li><div class="dealt">')[1:]
    assert len(questions) == 8
    for question in questions:
        *hand, starter = re.findall(r"#card-(\w\w)", question)
        worth = brute.STANDARD | {"nobs": 2, "run": 0}
        right = brute.points(hand, starter, ">Crib<" in question, worth=worth)
        assert f"Points: {right}<" in question


@pytest.mark.parametrize(
    ("topic", "cause"), [("throw", "a topic that counts hands"), ("runs", "turn off everything")]
)
def test_a_worksheet_that_cannot_follow_the_rules_is_refused(house, topic, cause):
    done = house("worksheet", "--topic", topic, "--out", "sheet.html")
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_export(house, tmp_path):
    house("export", "out")
    assert not (tmp_path / "out/features").exists()
    cases = json.loads((tmp_path / "out/cases.json").read_text())["house_cases"]
    [nobs] = [case for case in cases if case["id"] == "show.nobs.matching-jack"]
    assert (nobs["request"]["rules"]["points"]["nobs"], nobs["expected"]) == (2, {"points": 2})


def test_a_fault_names_the_file_and_the_key(house, tmp_path):
    (tmp_path / "house.toml").write_text("taget = 91")
    done = house("score", "J5555")
    assert done.returncode == 2
    assert (
        done.stderr == "house.toml: There is no house rule called taget: the nearest is target.\n"
    )
