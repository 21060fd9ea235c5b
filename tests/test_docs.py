"""The examples in the README and the manual are run."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from cribbage import RULE_SETS, Points, parse_records, parse_rules
from cribbage.about import DOCS
from cribbage.protocol.serve import reply_to

README = (Path(__file__).parents[1] / "README.md").read_text("utf-8")


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("example", blocks(README, "console"))
def test_the_readmes_examples(cli, example):
    command, _, output = example.partition("\n")
    assert cli(*shlex.split(command)[2:]).stdout == output


def test_the_readmes_links():
    links = re.findall(r"\]\((docs/[^)#]+)", README)
    assert links
    assert [link for link in links if not (DOCS.parent / link).is_file()] == []


@pytest.mark.parametrize("page", ["manual/python.md", "verify/python.md"])
def test_the_python_examples(page):
    results = doctest.testfile(str(DOCS / page), False, encoding="utf-8")
    assert (results.failed, results.attempted > 3) == (0, True)


def test_a_game_is_refereed_as_the_page_says(cli, tmp_path):
    page = (DOCS / "verify/referee.md").read_text("utf-8")
    log, fault = blocks(page, "text")
    (tmp_path / "game.log").write_text(log)
    assert fault in cli(*shlex.split(blocks(page, "sh")[0])[1:]).stdout
    assert (tmp_path / "report.html").is_file()


@pytest.mark.slow
def test_a_class_is_marked_as_the_page_says(cli, tmp_path):
    page = (DOCS / "teach/programming.md").read_text("utf-8")
    (tmp_path / "class/Ann").mkdir(parents=True)
    (tmp_path / "class/Ann/hand.py").write_text(*blocks(page, "python"))
    (tmp_path / "simple.toml").write_text(*blocks(page, "toml"))
    done = cli(*shlex.split(blocks(page, "sh")[0])[1:], "--rules", "simple.toml", "--questions", 0)
    assert "Fifteens are not counted in the show: 1 student" in done.stdout


def test_the_protocols_examples():
    wire = "".join(blocks((DOCS / "verify/protocol.md").read_text("utf-8"), "text"))
    lines = [line[2:] for line in wire.splitlines()[2:]]
    assert [json.loads(json.dumps(reply_to(line.encode()))) for line in lines[::2]] == [
        json.loads(line) for line in lines[1::2]
    ]


def test_the_protocols_game():
    page = (DOCS / "verify/protocol.md").read_text("utf-8")
    [request] = blocks(page, "json")
    assert json.dumps(reply_to(request.encode()), separators=(",", ":")) in page


def test_the_rules_files(cli, tmp_path):
    page = (DOCS / "manual/house-rules.md").read_text("utf-8")
    files = blocks(page, "toml")
    assert all(parse_rules(text).is_house for text in files)
    assert all(
        f"`{key}`" in page for key in (*vars(RULE_SETS["box"]), *vars(Points())) if key != "points"
    )
    (tmp_path / "house.toml").write_text(files[0])
    command, _, output = blocks(page, "console")[0].partition("\n")
    assert cli(*shlex.split(command)[2:]).stdout == output


def test_the_record():
    [text] = blocks((DOCS / "manual/records.md").read_text("utf-8"), "text")
    assert [record.game.scores for record in parse_records(text)] == [(0, 1)]


def test_the_list_of_hands(cli):
    [listed] = blocks((DOCS / "manual/cards.md").read_text("utf-8"), "text")
    assert re.findall(r": (\d+)", cli("score", "--file", "-", input=listed).stdout) == ["29", "0"]


def test_commands_are_written_to_work_on_any_system():
    """Command Prompt has no single quotes, and stock macOS and Debian have no `python`."""
    pages = [README, *(page.read_text("utf-8") for page in DOCS.glob("*/*.md"))]
    assert re.findall(r"-command '|(?:-- |-command \")python ", "\n".join(pages)) == []
