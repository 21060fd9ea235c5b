import json
import re
from xml.etree import ElementTree

import pytest

from tests.verify.programs import unruly

SEVENS = "show.pairs.four-of-a-kind"
REPORTS = ("--json", "out.json", "--junit", "out.xml", "--html", "out.html")


def test_a_failure_is_explained_in_every_format(cli, tmp_path):
    done = cli("verify", *REPORTS, "--", *unruly("miscount"))
    assert done.returncode == 1
    summary = json.loads((tmp_path / "out.json").read_text())["summary"]
    junit = ElementTree.parse(tmp_path / "out.xml").getroot()
    assert junit.get("failures") == "1"
    assert sum(int(suite.get("skipped")) for suite in junit) == summary["skipped"]
    html = (tmp_path / "out.html").read_text("utf-8")
    for text in (done.stdout, html, junit.find(".//failure").text):
        for part in ("points 12", "points 10", "pair 7♣ 7♦ for 2", "rules/show/pairs.html#"):
            assert part in text
    assert "Skipped, as not declared: house rules (" in done.stdout
    assert 'href="#card-7C"' in html
    assert "http" not in html


def test_the_programs_own_text_stays_text(cli, tmp_path):
    done = cli("verify", *REPORTS, "--", *unruly("nasty"))
    html = (tmp_path / "out.html").read_text("utf-8")
    error = ElementTree.parse(tmp_path / "out.xml").find(".//error").get("message")
    assert "<script" not in html
    for text in (done.stdout, html, error):
        assert "\\x1b[31m \\x00" in text
        assert not {"\x1b", "\x00"} & set(text)


@pytest.mark.slow
def test_known_failures(cli, tmp_path):
    def verify(*options, habit="miscount"):
        return cli("verify", "--only", "show.pairs", *options, "--", *unruly(habit))

    listed = tmp_path / "known.txt"
    listed.write_bytes(
        b"\xef\xbb\xbf# Ours\r\nshow.gone\r\nshow.pairs.one-pair # fixed\r\nplay.*\r\n"
    )
    stale = verify("--known-failures", listed)
    assert stale.returncode == 1
    assert "show.gone is listed as a known failure, but no case has that id" in stale.stdout
    assert "show.pairs.one-pair is listed as a known failure, but it passes" in stale.stdout

    verify("--write-known-failures", listed)
    assert [line.split("  #")[0] for line in listed.read_text().splitlines()] == [
        "# Ours",
        "play.*",
        SEVENS,
    ]
    assert verify("--known-failures", listed).returncode == 0
    assert verify("--known-failures", listed, habit="none").returncode == 1


def test_a_file_that_is_no_list_is_not_written_over(cli, tmp_path):
    (tmp_path / "scorer.py").write_text("import itertools\n")
    assert cli("verify", "--write-known-failures", "scorer.py").returncode == 2
    assert (tmp_path / "scorer.py").read_text() == "import itertools\n"


def test_a_misspelt_op_is_pointed_out(cli):
    adapter = unruly("hello", '{"ops": ["show", "pegging"]}')
    assert 'no op or rule set: ["pegging"]' in cli("verify", "--", *adapter).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--only", "nothing-like-it"], "matches no case"),
        (["--only", "deal.cut"], "every one was skipped"),
        (["--rules", "nine-card"], "no rule set called"),
        (["--known-failures", "missing.txt"], "Cannot read missing.txt"),
        (["--only", SEVENS, "--json", "."], "Cannot write ."),
    ],
)
def test_nothing_checked_is_exit_2(cli, options, cause):
    done = cli("verify", *options, "--", *unruly("none"))
    assert done.returncode == 2
    assert cause in done.stderr


def test_a_users_house_rule_is_judged_by_their_scenario(cli, tmp_path):
    steps = "Given the hand 7C 7D 7H 7S\nAnd the starter KC\n"
    steps += "When the hand is counted\nThen it scores 10"
    (tmp_path / "house.feature").write_text(f"Feature: Ours\nExample: Sevens\n{steps}")
    assert cli("verify", "--features", "house.feature", "--", *unruly("miscount")).returncode == 0
    assert "FAILED house.sevens" in cli("verify", "--features", "house.feature").stdout


def test_junit_has_times_and_only_the_attributes_that_jenkins_allows(cli):
    only = ("--only", SEVENS, "--only", "fuzz.six-card.deal", "--rules", "six-card")
    root = ElementTree.fromstring(cli("verify", *only, "--fuzz", 90, "--junit", "-").stdout)
    assert set(root.attrib) == {"name", "time", "tests", "failures", "errors"}
    for element in (root, *root, *root.iter("testcase")):
        assert re.fullmatch(r"\d+\.\d{3}", element.get("time"))
    assert root.find(".//*[@name='30 generated cases']").get("time") != "0.000"


@pytest.mark.parametrize("flag", ["--junit", "--html"])
def test_a_report_on_standard_output_is_utf_8_whatever_the_console(cli, flag):
    options = ("--only", SEVENS, flag, "-", "--", *unruly("miscount"))
    assert "7♣ 7♦" in cli("verify", *options, env={"PYTHONIOENCODING": "ascii"}).stdout


def test_a_report_that_cannot_be_written_costs_no_other(cli, tmp_path):
    done = cli("verify", "--only", SEVENS, "--json", ".", "--junit", "out.xml")
    assert (done.returncode, "1 passed" in done.stdout) == (2, True)
    assert "Cannot write ." in done.stderr
    assert ElementTree.parse(tmp_path / "out.xml").getroot().get("tests") == "1"


@pytest.mark.slow
@pytest.mark.parametrize(
    "points",
    ["NaN", "-Infinity", "1e999", "[NaN]", "[" * 980 + "]" * 980, "[" * 9000 + "]" * 9000],
    ids=lambda text: f"{text[:9]}-{len(text)}",
)
def test_a_reply_that_json_cannot_carry_is_an_error_of_its_case(cli, tmp_path, points):
    done = cli("verify", "--only", "show.pairs", *REPORTS, "--", *unruly("raw", points))
    report = json.loads((tmp_path / "out.json").read_text(), parse_constant=pytest.fail)
    [error] = [case for case in report["cases"] if case["outcome"] == "error"]
    assert (done.returncode, error["id"]) == (1, SEVENS)
    assert '"points" must be a whole number' in error["reason"]
