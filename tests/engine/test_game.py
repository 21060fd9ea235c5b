from dataclasses import asdict
from itertools import chain

import pytest
from hypothesis import given, settings

import cribbage
from cribbage import (
    PACK,
    RULE_SETS,
    Claim,
    Game,
    Laid,
    Missed,
    Overclaimed,
    Phase,
    Record,
    Result,
    Skunk,
    Won,
    parse_cards,
    parse_rules,
)
from cribbage.verify.requests import random_deal
from tests import brute
from tests.games import NAMES, RANDOMS, RULES, played_out, random_record


def every_card(game):
    if not (deal := game.current):
        return chain(*game.hands, game.crib, game.stock)
    laid = [event.card for event in deal.events if isinstance(event, Laid)]
    return chain(*deal.held, laid, deal.crib, [deal.starter], game.stock)


def check_a_whole_game(record):
    game, rules, scores = record.game, record.rules, record.start.scores
    for after, _ in record.replay():
        assert all(new >= old for new, old in zip(after.scores, scores, strict=True))
        assert not after.hands or sorted(every_card(after)) == list(PACK)
        scores = after.scores
    history = record.events
    assert [event for event in history if isinstance(event, Won)] == [Won(game.result)]
    assert [score >= rules.target for score in scores].count(True) == 1
    assert (scores[game.result.winner] == rules.target) is not rules.lowball
    assert all(event.count <= 31 for event in history if isinstance(event, Laid))
    dealers = [event.dealer for event in history if isinstance(event, cribbage.Dealt)]
    assert dealers == [(dealers[0] + n) % game.players for n in range(len(dealers))]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players"), [(name, n) for name, rules in RULE_SETS.items() for n in rules.players]
)
@settings(max_examples=8)
@given(random=RANDOMS)
def test_random_games_end_soundly(name, players, random):
    check_a_whole_game(played_out(Record(RULE_SETS[name], NAMES[:players]), random))


@settings(max_examples=15)
@given(RANDOMS)
def test_games_under_random_rules_end_soundly(random):
    check_a_whole_game(random_record(random))


@settings(max_examples=300)
@given(RULES, RANDOMS)
def test_deals_agree_with_brute_force(rules, random):
    deal = random_deal(rules, random)
    right = brute.deal(deal.hands, deal.crib, deal.starter, deal.dealer, deal.scores, asdict(rules))
    assert list(deal.totals().scores) == right


def card(text):
    return parse_cards(text)[0]


def nineteen_thirteen(laid="", rules="six-card", **options):
    top = parse_cards("QH 6H QD 7S KS 8D JC 9S 2H AD 3C 4D 10C")
    game, _ = Game.new(rules, dealer=0, **options).deal(top + [c for c in PACK if c not in top])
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
        (lambda: Game.new(scores=[121, 0]), cribbage.SeatingError),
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


@pytest.mark.parametrize(
    ("before", "claim", "scores", "after_the_count"),
    [
        ((0, 0), Claim(14), (5, 13), [Overclaimed(1, 3, 0)]),
        ((0, 0), Claim(11), (2, 13), []),
        ((117, 0), Claim(14), (121, 13), [Overclaimed(1, 3, 0), Won(Result(0, Skunk.DOUBLE))]),
        ((117, 108), Claim(14), (119, 121), [Won(Result(1, Skunk.NONE))]),
    ],
)
def test_a_penalty_for_overclaiming(before, claim, scores, after_the_count):
    rules = parse_rules('overclaim = "penalised"')
    game, events = nineteen_thirteen(WHOLE_PLAY, rules, scores=before).show(claim)
    assert (game.scores, list(events[1:])) == (scores, after_the_count)


def test_you_cannot_call_muggins_on_yourself():
    with pytest.raises(cribbage.ClaimError):
        nineteen_thirteen(WHOLE_PLAY, muggins=True).show(Claim(0, caller=1))
