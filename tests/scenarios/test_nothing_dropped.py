"""A feature file is run in full, or refused with the line that would be lost."""

import re

import pytest
from gherkin.dialect import DIALECTS

from cribbage import CribbageError
from cribbage.scenarios.reader import read_features

STEPS = (
    "Given the hand 2H 4H 6H 8H\nAnd the starter QC\nWhen the hand is counted\nThen it scores 4\n"
)
EXAMPLE = f"Example: Hearts\n{STEPS}"
# With the Feature: line, this fills lines 1 to 9.
OUTLINE = (
    f"Scenario Outline: Rows\n{STEPS.replace('scores 4', 'scores <n>')}Examples:\n| n |\n| 4 |\n"
)


def read(tmp_path, text):
    (tmp_path / "mine.feature").write_text(text, "utf-8")
    return read_features([tmp_path]).cases


def refusal(line, cause):
    return pytest.raises(CribbageError, match=rf"mine\.feature:{line}: .*{re.escape(cause)}")


@pytest.mark.parametrize(
    "step",
    [
        "given the box rules",
        "GIVEN the box rules",
        "Gvien the box rules",
        "Given: the box rules",
        "Giventhe box rules",
        "Given\tthe box rules",
        "the box rules",
        "*the box rules",
        "and Player 2 deals",
        "Adn the house rule points.flush = 0",
        "and the <name> rules",
        "given that we play five-card",
        "Givn the rules are five-card",
    ],
)
@pytest.mark.parametrize("heading", ["Example: Hearts", "Background:"])
def test_a_first_step_with_a_wrong_keyword(tmp_path, heading, step):
    rest = STEPS if heading.startswith("Example") else EXAMPLE
    with refusal(6, "would not be run"):
        read(tmp_path, f"Feature: Mine\n{heading}\nSome words.\n# A comment\n\n{step}\n{rest}")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (EXAMPLE.lower() + EXAMPLE, 2, "step on line 3 is outside any scenario"),
        (EXAMPLE.replace(":", "") + EXAMPLE, 2, "is not a heading"),
        (f"Rule: One\nSenario: Lost\n{STEPS}{EXAMPLE}", 3, "is not a heading"),
        (f"background:\nGiven the box rules\n{EXAMPLE}", 2, "is not a heading"),
        (f"Test: Lost\n{STEPS}{EXAMPLE}", 3, "would not be run"),
        (f"{EXAMPLE}Rule: Two\nBackground:\nGiven the box rules\n", 8, "No scenario follows"),
        (f"{OUTLINE}Examples:\nn |\n9 |\n", 11, "begin it with |"),
        (f"{OUTLINE}Examples:\nn |\n| 8 |\n| 9 |\n", 11, "begin it with |"),
        (f"{OUTLINE}9 |\n", 10, "not valid Gherkin"),
        (f"{OUTLINE}Examples:\n", 10, "no rows"),
        (f"{OUTLINE}Examples:\n| n |\n", 10, "no rows"),
        (f"{OUTLINE}Examples:\nn\n9\n", 10, "no rows"),
        (f"{OUTLINE}Examples:\nAnd it scores 9\n| n |\n| 9 |\n", 11, "would not be run"),
        (f"{OUTLINE}| 5 | 9\n", 10, "end the row with |"),
        (f"{OUTLINE}Examples:\n| n | n |\n| 5 | 9 |\n", 11, "same name"),
        (f"{OUTLINE}Examples:\n| n | why :) |\n| 5 | 9 |\n", 11, "name it in words"),
        (f'{EXAMPLE}"""\nand 9\n"""\n', 7, "doc string"),
        (f"{OUTLINE}@id:more\nExamples:\n| n |\n| 9 |\n", 10, "Only a scenario takes"),
        (f"@id:one\nRule: One\n{EXAMPLE}", 2, "Only a scenario takes"),
        (f"@id:\n{EXAMPLE}", 2, "@id:NAME"),
        (f"@ID:one\n{EXAMPLE}", 2, "@id:NAME"),
        (f"@id:one\n@id:two\n{EXAMPLE}", 3, "its second"),
        (
            "Example: More\nGiven Player 1 holds 2H\nWhen the cards are dealt\nThen Player 2 leads",
            2,
            "no use for the hands",
        ),
        (
            "Example: More\nGiven 2 players\nAnd Player 3 holds 2H\nWhen the deal is played out\n"
            "Then nobody has won",
            2,
            "no Player 3",
        ),
    ],
)
def test_what_would_be_lost_is_refused(tmp_path, text, line, cause):
    with refusal(line, cause):
        read(tmp_path, f"Feature: Mine\n{text}")


@pytest.mark.parametrize("language", DIALECTS)
def test_a_mistyped_keyword_in_any_language(tmp_path, language):
    kinds = ("feature", "scenario", "given", "when", "then")
    feature, scenario, given, when, then = (DIALECTS[language][kind][-1] for kind in kinds)
    top = f"# language: {language}\n{feature}: Mine\n"
    steps = f"{given}the hand 2H 4H 6H 8H\n{given}the starter QC\n"
    steps += f"{when}the hand is counted\n{then}it scores 4\n"
    assert len(read(tmp_path, f"{top}{scenario}: Hearts\n{steps}")) == 1
    with refusal(3, "is not a heading"):
        read(tmp_path, f"{top}{scenario} Lost\n{steps}{scenario}: Hearts\n{steps}")
    with refusal(4, "the box rules"):
        read(tmp_path, f"{top}{scenario}: Hearts\n{given[0]}{given}the box rules\n{steps}")


@pytest.mark.parametrize(
    "prose",
    [
        "As a player\nI want the hand counted\nso that I can peg",
        "Uses the six-card rules",
        "For 2 players",
        "The hand scores 4",
        "The <n> column holds the total",
        "Even the crib counts",
        "Gives the dealer nothing",
        "We count the crib\nand the hand too",
        "It is plain that\nwhen the hand is counted\nit scores 4\nand no more.",
        "given 4 hearts, the starter does not matter.",
        "Example of a flush",
        "- the box rules\n- the starter QC",
        "| suit | cards |\n| hearts | 4 |",
    ],
)
def test_prose_is_prose(tmp_path, prose):
    text = f"Feature: Mine\n{prose}\nRule: One\n{prose}\nExample: Hearts\n{prose}\n{STEPS}"
    assert len(read(tmp_path, text)) == 1


def test_examples_may_have_prose_and_rows_a_comment(tmp_path):
    more = "Examples:\nAs in hand | starter.\n| n |\n| 5 | # wrong on purpose\n"
    assert [c.expected.points for c in read(tmp_path, f"Feature: Mine\n{OUTLINE}{more}")] == [4, 5]


def test_a_file_is_found_whatever_the_case_of_its_extension(tmp_path):
    (tmp_path / "OTHER.FEATURE").write_text(f"Feature: Other\n{EXAMPLE}")
    assert len(read(tmp_path, f"Feature: Mine\n{EXAMPLE}")) == 2
