"""Lists as the browser reads them, compared with Python."""

import re
from pathlib import Path
from random import Random

import pytest

from cribbage import RULE_SETS
from cribbage.classroom.sheets import MAX_CLASS, MAX_OWN_HANDS
from cribbage.notation.lists import read_list
from cribbage.notation.register import read_register
from cribbage.notation.rows import ListError
from tests.browser.node import ask, engine_in
from tests.notation import saved

pytestmark = pytest.mark.slow

# A card's own refusal may be worded differently. Those of the list may not.
CARD_ERROR = re.compile(r"(Line \d+): (?!.*(?:header|column|head|lost|both|sheet)).*", re.DOTALL)


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    node = engine_in(tmp_path_factory.mktemp("lists"), Path(__file__).with_name("lists.mjs"))
    return lambda op, texts: ask(node, op, [{"text": text} for text in texts])


def with_slips(samples, number=3000):
    """The samples, and then each with a few pieces lost, or taken from another."""
    random = Random(1)
    split = [re.findall(r"\w+|\W", text) for text in samples if len(text) < 500]
    yield from samples
    for _ in range(number):
        pieces = list(random.choice(split))
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(pieces) + 1)
            other = random.choice([*random.choice(split), *'"\n\t,;', ""])
            pieces[at : at + random.randint(0, 1)] = [other]
        yield "".join(pieces)


def test_lists_of_hands(answers):
    texts = [*saved.HANDS, *saved.REFUSED_HANDS, *saved.MISCOUNTED, "J5555\n" * 1001]
    texts = list(with_slips(texts))
    for text, theirs in zip(texts, answers("hands", texts), strict=True):
        ours = read_list(text, False, RULE_SETS["six-card"], MAX_OWN_HANDS)
        hands = [
            [line, [card.code for card in each.hand], each.starter.code, each.crib]
            for line, each in ours.hands.items()
        ]
        assert theirs["hands"] == hands, text
        assert (theirs["notes"], theirs["wrong"]) == (ours.notes, ours.wrong), text
        their_errors, our_errors = (
            [CARD_ERROR.sub(r"\1", error) for error in errors]
            for errors in (theirs["errors"], ours.errors)
        )
        assert their_errors == our_errors, text


def test_class_lists(answers):
    texts = list(with_slips([*saved.REGISTERS, *saved.REFUSED_REGISTERS]))
    for text, theirs in zip(texts, answers("register", texts), strict=True):
        try:
            pupils, notes = read_register(text, MAX_CLASS)
            ours = {"pupils": [each._asdict() for each in pupils], "notes": notes}
        except ListError as error:
            ours = {"error": str(error)}
        assert theirs == ours, text


def test_a_teachers_own_questions(answers):
    texts = "\ufeffCrib cards\tCut\tPoints\r\n2H 4H 6H 8H\tQC\t4\r\n", "4 4686", "Week three"
    crib, doubted, empty = answers("own", texts)
    assert crib == {
        "answers": [0],
        "notes": [
            "Line 2 (2H 4H 6H 8H QC 4): The list says 4, but it scores 0.",
            "Line 1 (Crib cards Cut Points) is taken as a header.",
        ],
    }
    assert doubted["error"].startswith("Line 1: The number at the start")
    assert empty["error"].startswith("There are no hands")
