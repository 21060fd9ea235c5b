import pytest

from cribbage import parse_cards
from cribbage.classroom import keys
from cribbage.classroom.bank import topics
from cribbage.classroom.dealing import grading, questions
from cribbage.classroom.slips import SLIPS, wrong_answers
from cribbage.engine.score import Kind


def answers(topic, question):
    return {list(SLIPS)[place]: given for place, given in wrong_answers(topic, question).items()}


def cards(text):
    return tuple(parse_cards(text))


def test_a_count_of_fifteens_goes_wrong_only_in_its_fifteens():
    question = keys.count(cards("KC 2D 7H 7S 8C"), False, (Kind.FIFTEEN,))
    assert question.answer == 4
    assert answers("fifteens", question) == {
        "show.fifteens.courts-by-rank": 6,
        "show.fifteens.unshared": 2,
        "show.fifteens.first-only": 2,
        "show.fifteens.no-starter": 0,
        "show.fifteens.worth-one": 2,
    }


def test_a_whole_hand_keeps_the_points_that_a_slip_does_not_touch():
    found = answers("hands", keys.count(cards("7C 8D 8H 9S KC"), False, keys.EVERY_KIND))
    assert (found["show.runs.first-only"], found["show.pairs.worth-one"]) == (9, 11)
    assert "show.nobs.missing" not in found


def test_sums_plays_and_chances():
    assert answers("values", questions.add_up(cards("KC AD"), False)) == {
        "values.courts-by-rank": 14,
        "values.ace-eleven": 21,
    }
    assert answers("values", questions.make_fifteen(cards("JC 2D AH"), False)) == {
        "values.courts-by-rank": 1,
        "values.ace-eleven": 8,
        "values.total": 13,
    }
    pegged = answers("play", questions.peg(cards("6D 5S 6C"), False))
    assert pegged == {"peg.pair.across": 2, "play.count": 17}
    chances = questions.chances(cards("2C 2D 9H KS"), False, grading.makes_pair)
    assert answers("chances", chances) == {"chances.ranks": 3, "chances.held": 12}


@pytest.mark.parametrize("id", [id for id in SLIPS if id.startswith("show.")])
def test_the_sheet_that_mends_a_slip_practises_it(id):
    _, topic, level = SLIPS[id]
    wanted = id.replace("show.fifteens", "values") if topic == "values" else id
    slots = topics()[topic].levels[level - 1].slots
    assert any(wanted in answers(topic, each) for choices in slots for each in choices)
