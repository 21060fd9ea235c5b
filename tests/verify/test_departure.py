import pytest
from msgspec import structs

from cribbage.diagnosis.mistakes.model import mistaken
from cribbage.protocol.ops.deal import DealRequest
from cribbage.verify.departure import departure
from tests.verify.programs import making

HANDS = (("QD", "TS", "4D", "6C"), ("KC", "TD", "8C", "6H"))
DEAL = DealRequest("six-card", 0, (0, 0), "5S", HANDS, ("4H", "8D", "TH", "KS"), detail=True)


def reply(*ids, keep=lambda event: True):
    whole = DEAL.answer(mistaken(making(*ids)))
    events = [structs.replace(e, combinations=None, count=None, scores=None) for e in whole.events]
    return structs.replace(whole, events=tuple(filter(keep, events)))


@pytest.mark.parametrize(
    ("id", "place", "expected", "got"),
    [
        (
            "deal.lead.dealer",
            "The K♣ in the play",
            "Player 2 lays K♣, count 10",
            "Player 1 lays Q♦ and pegs 0",
        ),
        (
            "deal.go.worth-two",
            "The 10♦ in the play, after K♣ Q♦",
            "Player 2 lays 10♦, count 30: go for 1 (0–1)",
            "Player 2 lays 10♦ and pegs 2",
        ),
        (
            "deal.show.no-crib",
            "The show, with two counted",
            "Player 1 counts 4 in the crib (14–6)",
            "Nothing more",
        ),
    ],
)
def test_the_first_event_that_differs_is_shown(id, place, expected, got):
    assert structs.astuple(departure(DEAL, reply(id))) == (place, expected, got)


def test_events_that_score_nothing_may_be_left_out():
    assert departure(DEAL, reply()) is None
    assert departure(DEAL, reply(keep=lambda event: event.points)) is None
    assert "10♦" in departure(DEAL, reply("deal.go.worth-two", keep=lambda e: e.points)).place


def test_a_go_that_is_paid_to_the_wrong_player_is_shown_with_its_card():
    first, second, go, *rest = reply().events
    stray = structs.replace(go, seat=0, card=None)
    events = (first, second, structs.replace(go, points=0), stray, *rest)
    assert departure(DEAL, structs.replace(reply(), events=events)).got == (
        "Player 2 lays 10♦ and pegs 0. Player 1 pegs 1 without laying a card"
    )


def test_totals_alone_show_nothing():
    assert departure(DEAL, reply("deal.go.worth-two").totals()) is None
