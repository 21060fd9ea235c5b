from dataclasses import fields, is_dataclass

import pytest
from hypothesis import given, settings

from cribbage import Card, Dealt, Game, Laid, SeatingError, Shown, Thrown, Turned, parse_cards
from tests.engine.test_game import nineteen_thirteen
from tests.games import RANDOMS, random_record


def cards_in(value):
    """Every card that can be reached from a value, however deep."""
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


@settings(max_examples=6)
@given(RANDOMS)
def test_a_view_holds_only_the_cards_that_its_seat_has_seen(random):
    record = random_record(random)
    seat = random.randrange(len(record.players))
    seen = set()
    for game, events in record.replay():
        for event in events:
            if isinstance(event, Dealt):
                seen = set(event.hands[seat])
            elif isinstance(event, Turned | Laid):
                seen.add(event.card)
            elif isinstance(event, Shown) or (isinstance(event, Thrown) and event.seat == seat):
                seen.update(event.cards)
        assert cards_in(game.view(seat)) == seen


def test_a_view_in_the_middle_of_the_play():
    game = nineteen_thirteen("QH 9S")
    mine, theirs = game.view(1), game.view(0)
    assert mine.held == mine.playable == tuple(parse_cards("QD KS JC"))
    assert (mine.thrown, mine.pile) == (tuple(parse_cards("2H 3C")), tuple(parse_cards("QH 9S")))
    assert (mine.cards_held, mine.crib_owner, theirs.playable) == ((3, 3), 0, ())


def test_there_is_no_view_from_an_empty_seat():
    with pytest.raises(SeatingError):
        Game.new().view(-1)
