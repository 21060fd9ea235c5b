"""The shape of the rulebook itself, including the traps in Gherkin and pytest-bdd."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from cribbage import RULE_SETS, Points
from cribbage.about import FEATURES
from cribbage.notation.house import format_settings
from cribbage.protocol.ops import OPS
from cribbage.scenarios.reader import the_rulebook
from cribbage.scenarios.steps import STEPS

BOOK = the_rulebook()
TEXT = "\n".join(file.read_text("utf-8") for file in FEATURES.rglob("*.feature"))


@pytest.mark.slow
def test_pytest_bdd_collects_every_case():
    bound = Path(__file__).parents[1] / "test_rulebook.py"
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", bound]
    listed = subprocess.run(command, capture_output=True, text=True).stdout
    assert listed.count("::") == len(BOOK.cases)


def test_ids_are_tags_that_name_their_feature():
    for feature in BOOK.features:
        for rule in feature.rules:
            assert f"@rule:{rule.id}\n" in TEXT
            for each in (rule, *rule.scenarios):
                assert each.id.startswith(f"{feature.id}.")
    assert all(f"@id:{scenario.id}\n" in TEXT for scenario in BOOK.scenarios)
    anchors = [each.id for each in BOOK.scenarios if each.is_outline] + [c.id for c in BOOK.cases]
    assert len(set(anchors)) == len(anchors)
    assert len({rule.id for rule in BOOK.rules}) == len(BOOK.rules)


def test_titles_are_unique_within_a_feature():
    for feature in BOOK.features:
        titles = [scenario.title for rule in feature.rules for scenario in rule.scenarios]
        assert len(set(titles)) == len(titles), feature.id


def test_no_prose_is_lost():
    kept = "\n".join(each.prose for each in (*BOOK.features, *BOOK.rules, *BOOK.scenarios))
    syntax = r"@id:|@rule:|\||(Feature|Rule|Example|Examples|Scenario Outline):"
    for line in TEXT.splitlines():
        is_step = re.match(" {6}(Given|When|Then|And) ", line)
        assert is_step or re.match(syntax, line.strip()) or line.strip() in kept, line


def test_every_rule_has_words_and_a_scenario():
    """Only manners may go without one, since no program shuffles or peeks."""
    assert all(rule.title and rule.prose for rule in BOOK.rules)
    assert all(rule.scenarios or rule.id.startswith("table.") for rule in BOOK.rules)


def test_every_rule_of_the_table_names_its_source():
    source = re.compile(r"\n\*Source: (ACC rules? \d|reported|old law|custom).*\*$")
    rules = [rule for rule in BOOK.rules if rule.id.startswith("table.")]
    assert rules
    assert [rule.id for rule in rules if not source.search(rule.prose)] == []


def test_every_op_and_rule_set_is_covered():
    assert {case.request.op for case in BOOK.cases} == set(OPS)
    for op in ("deal", "setup", "result"):
        covered = {case.request.rules for case in BOOK.cases if case.request.op == op}
        assert covered >= set(RULE_SETS)


def test_every_house_rule_is_covered():
    settings = [line for case in BOOK.cases for line in format_settings(case.request.rule_set)]
    assert {line.partition(" ")[0] for line in settings} >= {
        *("target", "skunk", "double_skunk", "triple_skunk", "players", "dealt", "stinkhole"),
        *("crib_flush_needs_starter", "lowball", "overclaim"),
        *(f"points.{key}" for key in vars(Points())),
    }


def test_no_step_is_ambiguous():
    for text in set(re.findall(r"^ {6}(?:Given|When|Then|And) ([^<\n]+)$", TEXT, re.MULTILINE)):
        assert sum(step.matches(text) for step in STEPS) == 1, text
