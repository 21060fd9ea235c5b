import json
import re
from xml.etree import ElementTree

import pytest

from cribbage import RULE_SETS
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.refereeing import casebook
from cribbage.verify.refereeing.coverage import SITUATIONS
from cribbage.verify.refereeing.faults import Offence
from cribbage.verify.refereeing.reporter import referee
from tests.notation.test_records import NINETEEN_THIRTEEN
from tests.refereeing.logs import Writer

WRONG = NINETEEN_THIRTEEN.replace("peg South 11", "peg South 10")


def test_a_short_log_is_not_taken_for_a_pass(cli):
    done = cli(
        "referee",
        "-",
        "--json",
        "-",
        input=f"Welcome!\n{NINETEEN_THIRTEEN}Winner North gets a prize\n",
    )
    report = json.loads(done.stdout)
    assert (done.returncode, report["format"], report["games"], report["deals"]) == (0, 1, 1, 1)
    unexercised = {each["summary"] for each in report["unexercised"]}
    assert {"his heels", "the deal passing"} <= unexercised
    assert not {"a go", "his nobs", "a count of 31", "a double run"} & unexercised
    assert [each["line"] for each in report["passed_over"]["first"]] == [1, 27]
    assert re.search(r"No faults in 1 deal of 1 game, but \d+ of 32 situations", done.stderr)


def test_the_reports_of_a_fault(cli, tmp_path):
    (tmp_path / "a.log").write_text(NINETEEN_THIRTEEN)
    (tmp_path / "b.log").write_text(WRONG.replace("South", "<b>&\x07"))
    reports = ("--json", "r.json", "--junit", "r.xml", "--html", "r.html")
    done = cli("referee", "a.log", "b.log", *reports)
    assert done.returncode == 1
    assert "FAULT b.log:21 (game 1, deal 1)" in done.stdout
    assert "\x07" not in done.stdout
    [fault] = json.loads((tmp_path / "r.json").read_text())["faults"]
    assert (fault["file"], fault["line"], fault["rule"]["id"]) == ("b.log", 21, "show.nobs.one")
    assert [group["cards"] for group in fault["cards"]] == [["QH", "QD", "KS", "JC"], ["TC"]]
    assert ElementTree.parse(tmp_path / "r.xml").getroot().get("failures") == "1"
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "<b>" not in page
    assert 'href="#card-JC"' in page.partition("<main>")[2]


def test_rules_that_are_given_override_the_records(cli, tmp_path):
    (tmp_path / "house.toml").write_text("points.nobs = 0")
    assert cli("referee", "-", "--rules", "house.toml", input=WRONG).returncode == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_long_log_as_windows_saves_it(cli, tmp_path, encoding):
    noise = "thinking ♥♥♥\n" * 9000 + "x" * 50_000 + " lay North\n"
    text = "\ufeff" + noise + WRONG.replace("TC", "\x1b[31m10♣\x1b[0m")
    (tmp_path / "log").write_text(text, encoding, newline="\r\n")
    assert "FAULT log:9022 " in cli("referee", "log").stdout


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("lay South QH", "lay Souht QH", "log:9: Expected one of North, South, not 'Souht'"),
        ("lay South QH", "lay South QX", "log:9: 'QX' is not a card"),
        ("peg South 11", "peg South -1", "log:21: Expected a number"),
        ("six-card", "nine-card", "log:1: There is no rule set"),
        ("players North South\n", "", "log:2: A game begins with"),
        ("North South", "North Pole South", "log:2: The six-card game is for 2 players, not 3"),
        ("starter TC\n", "", "log:8: The deal has no starter line"),
        ("hand South", "hand: South", "log:8: The deal has no hand line for South"),
        ("peg South 1\n", "go North\n" * 600, "A deal has at most 500 lines"),
        ("\n", "\n12:00 ", "No deal was found"),
    ],
)
def test_an_unreadable_record_is_refused_with_its_line(cli, tmp_path, old, new, cause):
    (tmp_path / "log").write_text(NINETEEN_THIRTEEN.replace(old, new))
    done = cli("referee", "log")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_report_never_replaces_its_record(cli, tmp_path):
    (tmp_path / "log").write_text(WRONG)
    assert cli("referee", "log", "--html", "./log").returncode == 2
    assert (tmp_path / "log").read_text() == WRONG


def test_only_so_many_deals_are_kept_but_a_new_offence_always_is(monkeypatch):
    monkeypatch.setattr(casebook, "KEPT_FAULTY", 3)
    monkeypatch.setattr(casebook, "KEPT_FOR_A_NEW_OFFENCE", 1)
    text = WRONG * 10 + NINETEEN_THIRTEEN + "dealer North"
    report = referee({"log": text.splitlines()})
    assert (report.summary.faults, report.summary.unlisted) == (11, 7)
    assert report.faults[-1].offence == "dealer"


def test_ctrl_c_gives_the_report_so_far():
    def lines():
        yield from Writer("short", 0).lines * 2
        raise KeyboardInterrupt

    report = referee({"-": lines()})
    assert (report.interrupted, report.is_clean, report.games) == (True, False, 2)


def test_every_rule_that_is_cited_is_in_the_rulebook():
    cited = {each.rule_in(rules) for each in Offence for rules in RULE_SETS.values()}
    assert cited | {each.rule for each in SITUATIONS} <= {rule.id for rule in the_rulebook().rules}
