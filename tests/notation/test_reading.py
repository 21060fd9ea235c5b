import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage import PACK, CribbageError, format_cards, parse_cards, say_count
from cribbage.notation.reading import read_hand
from tests.notation.typed import DOUBTFUL, TYPED


@pytest.mark.parametrize(("text", "result"), TYPED.items())
def test_hands_as_people_type_them(text, result):
    if isinstance(result, int):
        assert read_hand(text).score.points == result
    else:
        with pytest.raises(CribbageError, match=re.escape(result)):
            read_hand(text)


@pytest.mark.parametrize(("text", "doubtful"), DOUBTFUL.items())
def test_a_number_that_may_be_no_card_is_warned_of(text, doubtful):
    assert bool(read_hand(text).doubt) == doubtful


@given(st.lists(st.sampled_from(PACK), unique=True))
def test_notation_round_trips(cards):
    assert parse_cards(format_cards(cards)) == cards
    assert parse_cards("".join(map(str, cards))) == cards
    assert parse_cards(", ".join(card.name for card in cards)) == cards


def test_parse_cards_puts_the_starter_last_and_needs_suits():
    assert format_cards(parse_cards("5D | 5H JD 2C")) == "5♥ J♦ 2♣ 5♦"
    with pytest.raises(CribbageError, match="no suits"):
        parse_cards("6 7 8")


@settings(max_examples=1000)
@given(st.text() | st.text("015AJThsd♥ |(),🂵🂼"))
def test_any_text_is_read_or_refused(text):
    with suppress(CribbageError):
        typed = read_hand(text)
        assert len({*typed.hand, typed.starter}) == 5


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("6H 7S 8D 9S TC", "fifteen two, fifteen four, and a run of five is nine"),
        ("5H KC QD 2S 9C", "fifteen two, fifteen four"),
        ("2C 2D 2H KS KC", "three of a kind is six, and a pair is eight"),
        ("JH 2H 4H 6H 8H", "a flush is five, and one for his nobs is six"),
        ("JH 2C 4S 6D 8H", "one for his nobs"),
        ("2C 4D 8H QS 6C", "nineteen, which is how players say nothing"),
    ],
)
def test_the_count_is_said_as_players_say_it(hand, said):
    assert say_count(read_hand(hand).score) == said
