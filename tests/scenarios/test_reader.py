import re

import pytest

from cribbage import CribbageError
from cribbage.scenarios.reader import read_features

MINE = """\
Feature: Mine
  Background:
    Given the starter QC
  Example: Four hearts
    Given the hand 2H 4H 6H 8H
    When the hand is counted
    Then it scores 4
"""


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "mine.feature").write_bytes(text.encode(encoding))
    return read_features([tmp_path]).cases


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_users_file_however_it_was_saved(tmp_path, encoding):
    [case] = read(tmp_path, MINE.replace("  ", "\t").replace("\n", " \r\n"), encoding)
    assert (case.id, case.request.starter) == ("mine.four-hearts", "QC")
    assert (case.stated, case.expected.points) == (("points",), 4)


def test_outline_rows_without_ids_are_named_by_their_values(tmp_path):
    outline = MINE.replace("scores 4", "scores <n>\n    Examples:\n| n |\n| 4 |\n| 5 |")
    assert [case.id for case in read(tmp_path, outline)] == [f"mine.four-hearts.{n}" for n in "45"]


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        (
            "is counted",
            "is countd",
            "6: There is no step 'the hand is countd': the nearest is 'the hand is counted'",
        ),
        ("starter QC", "starter is QC", "the nearest is 'the starter/turnover( card) {card}'"),
        ("  Background:\n    Given the starter QC\n  Example:", "Example", "outside any scenario"),
        ("8H", "8X", "5: '8X' is not a card"),
        (" 8H", "", "4: A six-card hand has 4 cards"),
        ("8H", "QC", "4: The queen of clubs is given twice"),
        ("    Then it scores 4\n", "", "4: The scenario has no Then"),
        ("it scores 4", "Player 1 leads", "7: This step says nothing about"),
        ("Given the starter QC", "Given the box rules", "4: No step gives the starter"),
        (
            "scores 4",
            "scores 4:\n| combination | cards | points |\n| flush | 2H | 3 |",
            "adds up to 3",
        ),
        ("Given the starter QC", "Given the house rule nobs = 2", "4: There is no house rule"),
        ("    Then", "    Tehn", "7: This is not valid Gherkin"),
        ("Feature: Mine\n", "", "1: This is not valid Gherkin"),
        (
            "scores 4\n",
            "scores 4\n" + MINE.partition("QC\n")[2],
            "8: The id mine.four-hearts is already",
        ),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, error):
    with pytest.raises(CribbageError, match=re.escape(error)):
        read(tmp_path, MINE.replace(old, new))
