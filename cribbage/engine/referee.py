"""Every decision of the game, gathered so that any one can be swapped for another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cribbage.engine import flow, muggins, result, rules, setup
from cribbage.engine.cards import Card, Cards
from cribbage.engine.position import Position, Uncounted
from cribbage.engine.result import Result
from cribbage.engine.rules import Points, RuleSet
from cribbage.engine.score import Combinations, Score
from cribbage.engine.scorer import Scorer
from cribbage.engine.setup import Setup


@dataclass(frozen=True, eq=False, repr=False)
class Referee(Scorer):
    """The defaults are the rules. A catalogued mistake is a referee with one part replaced."""

    rule_set: Callable[[RuleSet | str], RuleSet] = rules.rule_set

    lowest_cuts: Callable[[Cards], tuple[int, ...]] = setup.lowest_cuts
    set_up: Callable[[RuleSet, int, int, bool], Setup] = setup.set_up
    keep: Callable[[RuleSet, Cards, Cards], Cards] = setup.keep

    heels: Callable[[Card, Points], Combinations] = flow.heels
    card_score: Callable[[Position], Score] = flow.card_score
    next_player: Callable[[Position, int], int | None] = flow.next_player
    go: Callable[[Position], Combinations] = flow.go
    stinkhole: Callable[[Position, int, Score], Score] = flow.stinkhole
    next_leader: Callable[[Position, int], int | None] = flow.next_leader
    show_order: Callable[[Position], list[Uncounted]] = flow.show_order
    hand_score: Callable[[Position, Uncounted], Score] = flow.hand_score
    award: Callable[[Position, int, int], tuple[int, ...]] = flow.award
    is_won: Callable[[Position], bool] = flow.is_won

    result_of: Callable[[Sequence[int], RuleSet], Result | None] = result.result_of
    settle: Callable[[int, int, bool, RuleSet], tuple[int, int]] = muggins.settle


REFEREE = Referee()
