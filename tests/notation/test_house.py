import re
from dataclasses import replace

import pytest
from hypothesis import given

from cribbage import RULE_SETS, HouseRulesError, Overclaim, Points, parse_rules, read_rules
from cribbage.notation.house import format_settings
from tests.games import RULES

THE_CROWN = """\
name = "The Crown"
based_on = "six-card"   # the default
target = 91
skunk = 60
crib_flush_needs_starter = false
stinkhole = true
lowball = true
overclaim = "penalised"

[points]
nobs = 2
go = 0
"""


def lines(rules):
    return rules.skunk, rules.double_skunk, rules.triple_skunk


def test_every_kind_of_setting():
    assert parse_rules(THE_CROWN) == replace(
        RULE_SETS["six-card"],
        name="The Crown",
        target=91,
        skunk=60,
        double_skunk=None,
        crib_flush_needs_starter=False,
        stinkhole=True,
        lowball=True,
        overclaim=Overclaim.PENALISED,
        points=Points(nobs=2, go=0),
    )


@pytest.mark.parametrize("name", RULE_SETS)
def test_what_is_left_unsaid_comes_from_the_base(name):
    rules = parse_rules(f'based_on = "{name.upper()}"')
    assert (rules, rules.based_on) == (replace(RULE_SETS[name], name="house"), name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_however_it_was_saved(tmp_path, encoding):
    text = THE_CROWN.replace("The Crown", "Le Café’s").replace(" = ", "\u00a0=\t")
    (tmp_path / "ours.toml").write_bytes(text.replace("\n", " \r\n").encode(encoding))
    assert read_rules(tmp_path / "ours.toml") == replace(parse_rules(THE_CROWN), name="Le Café’s")


def test_a_file_is_not_taken_for_the_rule_set_that_it_is_named_after():
    assert parse_rules("target = 61\nskunk = 30", "short").is_house


def test_a_name_may_hold_any_emoji():
    assert parse_rules('name = "👩\u200d🏫 Class 4"').name == "👩\u200d🏫 Class 4"


def test_rules_without_a_name_take_the_files(tmp_path):
    (tmp_path / "week 1.toml").write_text("")
    assert read_rules(str(tmp_path / "week 1.toml")).name == "week 1"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("target = 181", (90, 60, None)),
        ("target = 61", (None, None, None)),
        ("target = 91\nskunk = 90", (90, 60, None)),
        ("skunk = 50", (50, None, None)),
        ("skunk = false", (None, None, None)),
        ("double_skunk = 0", (90, 0, None)),
        ("triple_skunk = 30", (90, 60, 30)),
    ],
)
def test_a_line_of_the_base_is_kept_only_where_it_fits(text, expected):
    assert lines(parse_rules(text)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("stink_hole = true", "called stink_hole: the nearest is stinkhole"),
        ("bidding = 2", "called bidding: choose from name, players"),
        ("[rules]\ntarget = 91", "under no heading"),
        ("nobs = 2", "nobs belongs under [points]"),
        ("[points]\nnobs = 2\ntarget = 61", "target belongs above [points]"),
        ("[points]\nfifteens = 1", "called points.fifteens: the nearest is fifteen"),
        ("points = 2", "points must be a table"),
        ("points.nobs = -1", "points.nobs must be from 0 to 99, not -1"),
        ("points.nobs = true", "points.nobs must be a whole number, not true"),
        ('target = "91"', 'target must be a whole number, not "91"'),
        ("target = 9.5", "target must be a whole number"),
        ("target = 1000", "target must be from 2 to 999"),
        ("stinkhole = 1", "stinkhole must be true or false"),
        ("stinkhole = yes", "not valid TOML: Invalid value (at line 1"),
        ("skunk = true", "skunk must be a whole number, or false"),
        ("skunk = 121", "skunk must be 0 or more and below target (121)"),
        ("double_skunk = 90", "double_skunk must be 0 or more and below skunk (90)"),
        ("skunk = false\ndouble_skunk = 60", "double_skunk needs a skunk line"),
        ('overclaim = "fined"', 'overclaim must be one of "corrected", "penalised"'),
        ('based_on = "nine-card"', 'based_on must be one of "six-card"'),
        ('name = "a\\nb"', "name must be one line"),
        ("players = 5", "players must be from 2 to 4, not 5"),
        ("players = []", "players is empty"),
        ("players = 4", "with players = 4, set thrown = 1"),
        ("partners = true", "partners needs players = 4"),
        ('based_on = "box"\nlowball = true', "lowball is for two sides"),
        ("dealt = 2", "dealt must be from 3 to 10"),
        ("thrown = 0", "thrown must be from 1 to 2"),
        ("head_start = 121", "head_start must be from 0 to 120"),
        ("\n".join(f"points.{key} = 0" for key in vars(Points())), "Everything in points is 0"),
    ],
)
def test_a_fault_is_refused_by_its_key(text, cause):
    with pytest.raises(HouseRulesError, match=re.escape(cause)):
        parse_rules(text)


@given(RULES)
def test_any_rules_can_be_written_and_read_back(rules):
    text = "\n".join([f'based_on = "{rules.based_on}"', *format_settings(rules)])
    assert parse_rules(text, rules.name) == rules
