import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from cribbage import RULE_SETS, Record, RecordError, format_record, parse_records, parse_rules
from tests.games import RANDOMS, random_record

NINETEEN_THIRTEEN = """\
rules six-card
players North South
dealer North
hand North 6H 7S 8D 9S AD 4D
hand South QH QD KS JC 2H 3C
throw North AD 4D
throw South 2H 3C
starter TC
lay South QH
lay North 9S
lay South KS
peg South 1
lay North 8D
lay South QD
lay North 7S
lay North 6H
peg North 2
lay South JC
peg South 1
show South
peg South 11
show North
peg North 9
show North crib
peg North 8
"""
[WHOLE] = parse_records(NINETEEN_THIRTEEN)


def test_the_nineteen_thirteen_deal():
    assert (WHOLE.players, WHOLE.dealer, WHOLE.game.scores) == (("North", "South"), 0, (19, 13))
    assert format_record(WHOLE) == NINETEEN_THIRTEEN


@settings(max_examples=25)
@given(RANDOMS)
def test_any_game_or_start_of_one_round_trips(random):
    record = random_record(random)
    begun = replace(record, moves=record.moves[: random.randrange(len(record.moves))])
    read = parse_records(format_record(record) + format_record(begun))
    assert read == [record, begun]
    assert read[0].rules.based_on == record.rules.based_on


@settings(max_examples=10)
@given(RANDOMS)
def test_a_record_may_stop_at_any_line(random):
    record = random_record(random)
    lines = format_record(record).splitlines()
    for stop in random.sample(range(2, len(lines)), min(4, len(lines) - 2)):
        [begun] = parse_records("\n".join(lines[:stop]))
        assert begun.moves == record.moves[: len(begun.moves)]


OTHER_WAYS = [
    ("rules six-card\n", "\ufeff"),
    ("\n", "  # noted\r\n"),
    ("\n", "\nDEBUG thinking...\n\n"),
    ("lay ", "LAY\t"),
    ("TC", "10♣"),
    ("starter", "cut 10C\nstarter"),
    (
        "lay North 7S\nlay North 6H\npeg North 2",
        "lay North 7S\ngo South\npeg North 1\nlay North 6H\npeg North 1",
    ),
    ("show South\npeg South 11", "peg South 11\nshow South"),
    ("show North\npeg North 9", "peg North 9\nshow North"),
    ("peg South 11", "peg South 2\npeg South 9"),
    ("show South\npeg South 11\nshow North\n", "peg South 11\n"),
    ("show North\npeg North 9\nshow North crib\npeg North 8", "peg North 17\nscore 19 13"),
]


@pytest.mark.parametrize(("old", "new"), OTHER_WAYS)
def test_other_ways_of_writing_the_same_deal(old, new):
    assert parse_records(NINETEEN_THIRTEEN.replace(old, new)) == [WHOLE]


@settings(max_examples=15)
@given(RANDOMS)
def test_each_peg_may_come_just_before_what_it_is_for(random):
    record = random_record(random)
    early = re.sub(r"((?:starter|lay|show) .*\n)((?:peg .*\n)+)", r"\2\1", format_record(record))
    assert parse_records(early) == [record]


@pytest.mark.parametrize("head_start", ["", "peg B 3\n"])
def test_a_head_start_may_be_pegged_or_left_unsaid(head_start):
    cards = "hand A AC 2C 3C 4C 5C\nhand B AD 2D 3D 4D 5D\nthrow A AC 2C\nthrow B AD 2D\n"
    play = "lay B 3D\nlay A 3C\npeg A 2\nlay B 5D\nlay A 5C\npeg A 2\nlay B 4D\nlay A 4C\npeg A 3\n"
    show = "peg B 8\npeg A 8\npeg A 8\ndealer B"
    text = f"rules five-card\nplayers A B\ndealer A\n{head_start}{cards}starter KH\n{play}{show}"
    assert parse_records(text)[0].game.scores == (23, 11)


def test_a_list_of_moves_needs_no_pegs():
    moves = re.sub("(peg|show) .*\n", "", NINETEEN_THIRTEEN) + "dealer South"
    assert parse_records(moves) == [WHOLE]


def test_the_pack_may_add_to_the_crib_after_the_throws():
    text = "rules box\nplayers A B\ndealer A\nhand A AC 2C 3C 4C 5C\nhand B AD 2D 3D 4D 5D\n"
    throws, pack = "throw A AC\nthrow B AD\n", "pack KS QS\n"
    [after] = parse_records(f"{text}{throws}{pack}starter 9H")
    assert format_record(after) == f"{text}{pack}{throws}starter 9H\n"


def test_rules_that_are_given_override_the_records():
    [record] = parse_records(NINETEEN_THIRTEEN.replace("six-card", "unheard-of"), "short")
    assert record.rules == RULE_SETS["short"]


def test_a_name_of_house_rules_stays_whole():
    record = Record(parse_rules('name = "No. #1  with muggins"'), ["A", "B"])
    assert parse_records(format_record(record)) == [record]


FAULTS = [
    ("six-card", "nine-card", "Line 1: There is no rule set"),
    ("six-card", '{"target": "far"}', "Line 1: target must be a whole number"),
    ("six-card", "{target = 91}", "Line 1: House rules are one JSON object"),
    ("players North South\n", "", "Line 2: A game begins with any rules line"),
    ("dealer North", "rules short\ndealer North", "Line 4: A game begins with any rules line"),
    ("North South", "North North", "Line 2: Two players are called North"),
    ("North South", "North South East", "Line 2: The six-card game is for 2 players"),
    ("dealer North\n", "", "Line 3: Each deal begins with its dealer"),
    ("2H 3C\nthrow N", "2H 4D\nthrow N", "Line 5: The four of diamonds is given twice"),
    ("6H 7S", "6H 6H", "Line 4: The six of hearts is given twice"),
    ("starter TC", "starter QH", "Line 8: The queen of hearts has been dealt"),
    ("lay South QH", "lay North 9S", "Line 9: It is South's turn to lay a card, not North's"),
    ("lay South QH", "lay Souht QH", "Line 9: Expected one of North, South, not 'Souht'"),
    ("lay South QH", "lay South QX", "Line 9: 'QX' is not a card"),
    ("peg South 11", "peg South x", "Line 21: Expected a number"),
    (
        "peg North 8",
        "peg North 9",
        "Line 25: The pegs so far make it 20–13, but the cards make it 19–13",
    ),
    ("peg North 8", "peg North 7\ndealer South", "Line 26: The pegs so far make it 18–13"),
    ("peg North 8", "peg North 8\ndealer North", "Line 26: It is South's turn to deal"),
    ("peg North 8", "peg North 8\nwinner North", "Line 26: North has not won at 19–13"),
    ("show South", "show South claims 9 muggins North", "Line 20: Muggins cannot be called"),
]


@pytest.mark.parametrize(("old", "new", "cause"), FAULTS)
def test_a_fault_is_named_with_its_line(old, new, cause):
    with pytest.raises(RecordError, match=re.escape(cause)):
        parse_records(NINETEEN_THIRTEEN.replace(old, new, 1))


def test_a_name_that_could_not_be_read_back_is_refused():
    with pytest.raises(RecordError, match="one word"):
        format_record(replace(WHOLE, players=("North East", "South")))
