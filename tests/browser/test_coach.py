"""What the coach says is true, and it speaks up when it should."""

from collections import Counter
from random import Random

import pytest

from cribbage import (
    PACK,
    RULE_SETS,
    DealMove,
    LayMove,
    Record,
    StarterMove,
    ThrowMove,
    parse_cards,
)
from cribbage.notation.house import rules_from
from tests.browser.node import ask
from tests.browser.position import Position
from tests.browser.recounting import CLAUSES, recount
from tests.browser.test_games_agree import replay_request
from tests.games import NAMES, played_out

pytestmark = pytest.mark.slow
CARDS = {card.code: card for card in PACK}
HOUSE = [
    {"lowball": True},
    {"lowball": True, "based_on": "seven-card"},
    {"points": {"fifteen": 0, "go": 0}},
    {"points": {"pair": 3, "run": 2, "nobs": 0, "thirty_one": 1}, "stinkhole": True},
]


def records():
    for seed, rules in enumerate([*RULE_SETS.values(), *map(rules_from, HOUSE)]):
        players = rules.players[-1]
        scores = (rules.target - 35,) * rules.sides(players)
        yield played_out(Record(rules, NAMES[:players], scores=scores), Random(seed))
    for seed in range(8):
        near_the_end = Record(RULE_SETS["six-card"], NAMES[:2], scores=(111 + seed, 118 - seed))
        yield played_out(near_the_end, Random(seed))


def test_each_figure_in_the_reasons_is_true(node):
    games = list(records())
    requests = [replay_request(record, 0) | {"search_every": 5} for record in games]
    met = Counter()
    for record, reply in zip(games, ask(node, "remarks", requests), strict=True):
        positions = [record.start, *(game for game, _ in record.replay())]
        for game, move, remarks in zip(positions, record.moves, reply["said"], strict=False):
            for remark in remarks:
                better, worse = (
                    remark[key] and tuple(map(CARDS.get, remark[key]))
                    for key in ("better", "worse")
                )
                position = Position(game.view(move.seat), better, worse)
                for text in remark["texts"]:
                    assert len(text) <= 130
                    met.update(recount(text, position))
    assert set(met) == {check.__name__ for check in CLAUSES}


def deal(mine, theirs, laid="", scores=(0, 0)):
    """Seat 0's, with seat 1 dealing. Each throws its last two cards, and then they lay in turn."""
    hands = (tuple(parse_cards(mine)), tuple(parse_cards(theirs)))
    moves = [DealMove(hands, ()), *(ThrowMove(seat, hands[seat][4:]) for seat in (0, 1))]
    moves.append(StarterMove(CARDS["9D"]))
    moves += [LayMove(place % 2, CARDS[code]) for place, code in enumerate(laid.split())]
    return Record(RULE_SETS["six-card"], NAMES[:2], moves=tuple(moves), dealer=1, scores=scores)


def advise(node, record, *tried):
    request = replay_request(record, 0) | {"tried": [each.split() for each in tried]}
    return ask(node, "advise", [request])[0]


THEIRS = "2C 3C 6C 7C QD KD"
FIVE_LED = "Sixteen of the unseen cards make fifteen on a five. Lead the four: nothing can."


@pytest.mark.parametrize(
    "false",
    [
        FIVE_LED.replace("Sixteen", "Fifteen"),
        FIVE_LED.replace("nothing", "only one"),
        FIVE_LED.replace("the four", "the eight"),
        f"{FIVE_LED} It gains two.",
    ],
)
def test_a_false_or_unknown_figure_is_caught(false):
    *_, (game, _) = deal("4H 5S 8D 9S AH 2D", THEIRS).replay()
    position = Position(game.view(0), (CARDS["4H"],), (CARDS["5S"],))
    assert recount(FIVE_LED, position) == ["verdict", "gives_a_combination"]
    with pytest.raises(AssertionError):
        recount(false, position)


@pytest.mark.parametrize(
    "hand",
    ["4H 5S 8D 9S AH 2D", "5S 3H 4D KS 8H 9H", "5S 6H 7D 8S KH 2D", "5S 2H 3D JS 8H 9H"],
)
def test_leading_a_five_draws_an_objection(node, hand):
    [objection] = advise(node, deal(hand, THEIRS), "5S")["objections"]
    assert "of the unseen cards make fifteen on a five. Lead the " in objection["words"]
    assert "of the unseen cards made fifteen on a five. The " in objection["hindsight"]


def test_a_near_tie_draws_none_and_the_hint_says_so(node):
    advice = advise(node, deal("4H AD KS QH 7H 8D", THEIRS, laid="4H 2C AD 3C"), "KS", "QH")
    assert advice["objections"] == [None, None]
    assert advice["hint"]["words"].endswith("though it hardly matters here.")


def test_it_sees_a_card_that_pegs_out(node):
    record = deal("4H 5S 8D 9S AH 2D", THEIRS, laid="4H 6C", scores=(116, 100))
    advice = advise(node, record, "8D", "5S")
    words = (
        "You need only five. Lay the five: it makes fifteen and a run for five, and wins the game."
    )
    assert advice["hint"] == {"cards": ["5S"], "words": words}
    assert [each and each["words"] for each in advice["objections"]] == [words, None]


def test_cards_that_it_cannot_see_change_nothing(node):
    some, other = (
        advise(node, deal("4H 5S 8D 9S AH 2D", theirs, laid="4H 6C"), "8D", "9S")
        for theirs in (THEIRS, "6C TD TH JS 5C 5D")
    )
    assert some["hint"]["cards"] == ["5S"]
    assert some == other
