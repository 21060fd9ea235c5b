"""One slip is one fault, on its own line."""

import re
from random import Random

import pytest

from cribbage import RULE_SETS, RecordError
from tests.notation.test_records import NINETEEN_THIRTEEN
from tests.refereeing.logs import HABITS, Writer, faults_in

DEAL = NINETEEN_THIRTEEN + "dealer South\n"
SHOWS = "show South\npeg South 11\nshow North\npeg North 9\n"


def from_score(scores):
    return "South\ndealer North", f"South\nscore {scores}\ndealer North"


def changed(*changes):
    text = DEAL
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


@pytest.mark.parametrize(
    ("changes", "offence", "line", "said"),
    [
        ([("dealer South", "dealer North")], "dealer", 26, "North dealt last, so South should"),
        ([("dealer N", "cut North KD\ncut South 3C\ndealer N")], "cut", 5, "South cut lowest"),
        ([("dealer N", "cut North 3D\ncut South 3C\ndealer N")], "cut", 5, "should cut again"),
        ([("JC 2H 3C", "JC 2H 3C 5C")], "hand-size", 5, "dealt 7 cards, and should get 6"),
        ([("2H 3C", "2H 4D")] * 2, "dealt-twice", 5, "4♦ turns up"),
        ([("QD", "QH")] * 2, "dealt-twice", 5, "Q♥ turns up"),
        ([("North AD 4D", "North AD 5D")], "throw-not-held", 6, "North throws 5♦"),
        ([("North AD 4D", "North AD")], "throw-size", 6, "throws 1 card, and should throw 2"),
        ([("starter", "pack 5C\nstarter")], "throw-size", 8, "adds 1 card to the crib"),
        (
            [("starter TC\n", ""), ("throw S", "starter TC\nthrow S")],
            "starter-early",
            7,
            "",
        ),
        ([("starter TC", "starter TC\npeg North 2")], "heels", 9, "2 before any card is laid"),
        ([("lay South QH", "lay South QS")], "lay-not-held", 9, "Q♠, which was not dealt"),
        ([("lay South QD", "lay South QH")], "lay-not-held", 14, "has been laid already"),
        ([("South QH\nlay North 9S", "North 9S\nlay South QH")], "lead", 9, "South should lead"),
        (
            [("South QD\nlay North 7S\nlay North 6H", "North 6H\nlay South QD\nlay North 7S")],
            "turn",
            14,
            "South's turn",
        ),
        ([("lay North 9S", "go North\nlay North 9S")], "false-go", 10, "says go at 10, and should"),
        ([("peg South 1\n", "")], "play-pegs", 11, "pegs nothing in the count Q♥ 9♠ K♠"),
        ([("peg South 1\n", "peg North 1\n")], "play-pegs", 12, "which South should peg"),
        ([("peg North 2", "peg North 2\npeg North 1")], "play-pegs", 18, "and should peg 2"),
        ([("lay South JC\npeg South 1\n", "")], "unlaid", 18, "South should lead another count"),
        ([("peg South 11", "peg South 10")], "hand-pegs", 21, "10 for South's hand, and should"),
        ([("peg North 9\n", "")], "hand-pegs", 22, "nothing for North's hand, and should peg 9"),
        ([("peg North 8", "peg North 12")], "crib-pegs", 25, "12 for the crib, and should peg 8"),
        ([("North crib\npeg North", "South crib\npeg South")], "crib-owner", 24, "North should"),
        ([("show North crib\npeg North", "peg South")], "crib-owner", 24, "North should peg"),
        ([(SHOWS, "show North\npeg North 9\nshow South\npeg South 11\n")], "show-order", 22, ""),
        ([(SHOWS, "peg North 9\npeg South 11\n")], "show-order", 20, "counted too soon"),
        ([("dealer South", "score 19 14\ndealer South")], "score", 26, "the pegs make it 19–13"),
        ([("dealer South", "winner North")], "winner", 26, "should go on to 121"),
        ([from_score("0 120")], "after-the-win", 14, "A card is laid, but the game should have"),
        ([from_score("0 110")], "after-the-win", 23, "ended at 2–121, when South reached 121"),
        ([from_score("102 0")], "after-the-win", 27, "Another deal begins"),
        ([from_score("102 0"), ("dealer South", "winner South")], "winner", 27, "North has won"),
    ],
)
def test_a_slip(changes, offence, line, said):
    [fault] = faults_in(changed(*changes))
    assert (fault.offence.id, fault.line) == (offence, line)
    assert said in fault.summary


def play(*lines):
    """The faults of the deal with another play. Its hands are 6 7 8 9, and Q Q K J."""
    text = re.sub("lay South QH.*?(?=show)", "\n".join(lines) + "\n", DEAL, flags=re.DOTALL)
    return [(fault.offence.id, fault.line) for fault in faults_in(text)]


def test_a_card_past_31():
    first = ["lay South QH", "lay North 9S", "lay South KS", "lay North 6H"]
    second = ["lay South QD", "lay North 8D", "lay South JC", "peg South 1"]
    assert play(*first, *second, "lay North 7S", "peg North 1") == [("past-31", 12)]


def test_a_count_that_ends_while_a_card_fits():
    first = ["lay South QH", "lay North 9S", "lay South KS", "peg South 1"]
    second = ["lay North 8D", "lay South QD", "lay North 7S", "peg North 1"]
    third = ["lay South JC", "lay North 6H", "peg North 1"]
    assert play(*first, *second, *third) == [("count-cut-short", 16)]


def test_errors_that_cancel_are_both_found():
    text = changed(("peg North 9", "peg North 11"), ("peg North 8", "peg North 6"))
    assert [fault.excess for fault in faults_in(text)] == [2, -2]


@pytest.mark.parametrize("habit", ["plain", "merged", "terse", "scores"])
def test_any_one_peg_misprinted_in_a_whole_game(habit):
    for seed in range(25):
        game, random = Writer("short", seed, habit), Random(seed)
        last_deal = game.starts[-1]
        at = random.choice([n for n, s in enumerate(game.lines[:last_deal]) if s[:3] == "peg"])
        word, name, points = game.lines[at].split()
        game.lines[at] = f"{word} {name} {int(points) - 1}"
        [fault] = faults_in(game.text)
        assert fault.excess == -1
        assert abs(fault.line - at) < 10


@pytest.mark.slow
def test_a_log_that_is_garbled_is_judged_or_refused():
    outcomes = set()
    for seed in range(500):
        random = Random(seed)
        lines = Writer(random.choice(list(RULE_SETS)), seed % 40, random.choice(HABITS)).lines[:90]
        for _ in range(random.choice([1, 2, 8])):
            at, other = random.randrange(2, len(lines)), random.randrange(2, len(lines))
            lines[at : at + 1] = random.choice([[], [lines[other]], [lines[at], lines[other]]])
        try:
            outcomes.add(bool(faults_in("\n".join(lines))))
        except RecordError:
            outcomes.add("refused")
    assert outcomes == {True, False, "refused"}


@pytest.mark.parametrize(
    ("old", "new", "offence"),
    [
        ("lay North 9S", "lay South 9S", "lay-not-held"),
        ("lay North 9S", "lay North 9S\nlay North 9S", "lay-not-held"),
        ("\ndealer North", "\ndealer South", "dealer"),
    ],
)
def test_a_line_that_is_only_misprinted(old, new, offence):
    swapped = {"North": "South", "South": "North"}
    first = re.sub("North|South", lambda name: swapped[name[0]], NINETEEN_THIRTEEN)
    second = "\n" + DEAL.split("\n", 2)[2]
    [fault] = faults_in(first + second.replace(old, new))
    assert fault.offence.id == offence


def test_a_wrong_hand_that_wins_is_not_blamed_on_the_play():
    text = changed(from_score("0 107")).partition("show")[0] + "peg South 12\nwinner South"
    [fault] = faults_in(text)
    assert fault.summary == "South pegs 12 for South's hand, and should peg 11."


@pytest.mark.parametrize(
    ("scores", "last_line", "winner", "points"),
    [("119 0", "lay North 7S\n", "North", 2), ("0 119", "peg North 2\n", "South", 1)],
)
def test_a_peg_that_wins_before_its_card_is_printed(scores, last_line, winner, points):
    text = "".join(changed(from_score(scores)).partition(last_line)[:2])
    assert faults_in(f"{text}peg {winner} {points}\nwinner {winner}") == []
    assert faults_in(f"{text}peg {winner} {points + 1}\nwinner {winner}")


def test_a_crib_that_is_taken_by_the_wrong_player_to_win():
    text = changed(from_score("105 100")).partition("show")[0]
    [fault] = faults_in(f"{text}peg South 11\npeg North 9\npeg South 8\nwinner South")
    assert fault.offence.id == "crib-owner"
