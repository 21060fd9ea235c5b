"""The scenarios run the code that users call, so breaking that code fails them."""

from dataclasses import replace

import pytest
from msgspec import to_builtins

from cribbage import Game, Phase, Score, score_hand, score_play
from cribbage.scenarios.judge import PASS, judge
from cribbage.scenarios.reader import the_rulebook

CASES = the_rulebook().cases


def failing_ops(ops):
    return {
        case.request.op
        for case in CASES
        if case.request.op in ops and judge(case, to_builtins(case.request.answer())) != PASS
    }


def scores_nothing(*arguments, **options):
    return Score()


@pytest.mark.parametrize(("scorer", "op"), [(score_hand, "show"), (score_play, "peg")])
def test_a_broken_scorer_fails_scenarios(monkeypatch, scorer, op):
    # Its very code is swapped, so this holds under whatever name it was imported.
    monkeypatch.setattr(scorer, "__code__", scores_nothing.__code__)
    assert failing_ops({op}) == {op}


@pytest.mark.parametrize("forgotten", [{"dealer": 0}, {"scores": (0, 0)}])
def test_a_game_that_forgets_something_between_deals_fails_scenarios(monkeypatch, forgotten):
    show = Game.show

    def forgetful_show(game):
        game, events = show(game)
        is_between_deals = game.phase is Phase.DEAL and game.players == 2
        return (replace(game, **forgotten) if is_between_deals else game), events

    assert failing_ops({"game"}) == set()
    monkeypatch.setattr(Game, "show", forgetful_show)
    assert failing_ops({"game"}) == {"game"}
