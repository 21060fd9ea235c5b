from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cribbage
from cribbage import PACK, RULE_SETS, Claim, Game, Laid, Missed, Phase, Won, parse_cards, shuffled


def any_move(game, random):
    seat = random.choice(game.waiting_for)
    match game.phase:
        case Phase.CUT:
            return game.cut(shuffled(random)[: len(game.waiting_for)])
        case Phase.DEAL:
            return game.deal(shuffled(random))
        case Phase.THROW:
            return game.throw(seat, random.sample(game.hands[seat], game.rules.thrown))
        case Phase.STARTER:
            return game.turn_starter()
        case Phase.PLAY:
            return game.lay(seat, random.choice(game.playable))
    return game.show()


def every_card(game):
    if not (deal := game.current):
        return chain(*game.hands, game.crib, game.stock)
    laid = [event.card for event in deal.events if isinstance(event, Laid)]
    return chain(*deal.held, laid, deal.crib, [deal.starter], game.stock)


@pytest.mark.parametrize(
    ("rules", "players"), [(name, n) for name, rules in RULE_SETS.items() for n in rules.players]
)
@settings(max_examples=8)
@given(seed=st.integers())
def test_random_games_end_soundly(rules, players, seed):
    game, random, history = Game.new(rules, players), Random(seed), []
    for _ in range(3000):
        before = game.scores
        game, events = any_move(game, random)
        history += events
        assert all(new >= old for new, old in zip(game.scores, before, strict=True))
        assert not game.hands or sorted(every_card(game)) == list(PACK)
        if game.phase is Phase.OVER:
            break
    assert [event for event in history if isinstance(event, Won)] == [Won(game.result)]
    assert [score >= game.rules.target for score in game.scores].count(True) == 1
    assert game.scores[game.result.winner] == game.rules.target
    assert max(event.count for event in history if isinstance(event, Laid)) <= 31
    dealers = [event.dealer for event in history if isinstance(event, cribbage.Dealt)]
    assert dealers == [(dealers[0] + n) % players for n in range(len(dealers))]


def card(text):
    return parse_cards(text)[0]


def nineteen_thirteen(laid="", muggins=False):
    top = parse_cards("QH 6H QD 7S KS 8D JC 9S 2H AD 3C 4D 10C")
    game, _ = Game.new(dealer=0, muggins=muggins).deal(top + [c for c in PACK if c not in top])
    game, _ = game.throw(0, parse_cards("AD 4D"))
    game, _ = game.throw(1, parse_cards("2H 3C"))
    game, _ = game.turn_starter()
    for each in parse_cards(laid):
        game, _ = game.lay(game.waiting_for[0], each)
    return game


WHOLE_PLAY = "QH 9S KS 8D QD 7S 6H JC"


def test_the_nineteen_thirteen_deal_move_by_move():
    game = nineteen_thirteen(WHOLE_PLAY)
    for scores in [(2, 13), (11, 13), (19, 13)]:
        game, _ = game.show()
        assert game.scores == scores
    assert (game.phase, game.dealer) == (Phase.DEAL, 1)


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (lambda game: game.lay(0, card("9S")), cribbage.OutOfTurnError),
        (lambda game: game.lay(1, card("9S")), cribbage.NotHeldError),
        (lambda game: game.show(), cribbage.OutOfTurnError),
        (lambda game: game.throw(1, parse_cards("QH QD")), cribbage.OutOfTurnError),
        (lambda game: game.lay(1, card("QH"), Claim(0, caller=0)), cribbage.ClaimError),
        (lambda game: game.lay(1, card("QH"), Claim(-1)), cribbage.ClaimError),
    ],
)
def test_an_illegal_move_is_named_and_changes_nothing(move, error):
    game = nineteen_thirteen()
    with pytest.raises(error):
        move(game)
    assert game == nineteen_thirteen()


def test_a_card_past_31_is_refused():
    hands = [tuple(parse_cards(each)) for each in ("QD 5S 3S 4S", "KC 8H 9H 9C", "2C 2D 6C 6D")]
    deal = cribbage.Deal.begin(RULE_SETS["six-card"], 0, hands[:2], hands[2], card("7C"), [0, 0])
    deal = deal.lay(1, card("KC")).lay(0, card("QD")).lay(1, card("8H"))
    with pytest.raises(cribbage.PastThirtyOneError):
        deal.lay(0, card("5S"))


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (lambda: Game.new("six-card", 3), cribbage.SeatingError),
        (lambda: Game.new(dealer=2), cribbage.SeatingError),
        (lambda: Game.new().cut(PACK[:3]), cribbage.CardCountError),
        (lambda: Game.new(dealer=0).deal(PACK[1:]), cribbage.CardCountError),
        (lambda: Game.new(dealer=0).deal(PACK[:26] * 2), cribbage.DuplicateCardError),
        (lambda: Game.new(dealer=0).deal(PACK)[0].throw(0, PACK[-2:]), cribbage.NotHeldError),
    ],
)
def test_a_bad_start_is_refused(move, error):
    with pytest.raises(error):
        move()


def test_only_those_tied_cut_again():
    game, _ = Game.new("box", 3).cut(parse_cards("4D QC 4S"))
    assert game.waiting_for == (0, 2)
    assert game.cut(parse_cards("9D 2C"))[0].dealer == 2


def test_the_head_start_is_taken_at_the_cut():
    assert Game.new("five-card").cut(parse_cards("3C KD"))[0].scores == (0, 3)


@pytest.mark.parametrize(
    ("claim", "scores", "missed"),
    [
        (Claim(10, caller=0), (3, 12), [Missed(1, 1, 0)]),
        (Claim(10), (2, 12), [Missed(1, 1, None)]),
        (Claim(14, caller=0), (2, 13), []),
    ],
)
def test_muggins(claim, scores, missed):
    game, events = nineteen_thirteen(WHOLE_PLAY, muggins=True).show(claim)
    assert (game.scores, list(events[1:])) == (scores, missed)


def test_you_cannot_call_muggins_on_yourself():
    with pytest.raises(cribbage.ClaimError):
        nineteen_thirteen(WHOLE_PLAY, muggins=True).show(Claim(0, caller=1))
