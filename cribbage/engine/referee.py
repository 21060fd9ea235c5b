"""Every decision of the game, gathered so that any one can be swapped for another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cribbage.engine import flow, muggins, play, result, rules, setup, show
from cribbage.engine.cards import Card, Cards
from cribbage.engine.result import Result
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Combinations, Score
from cribbage.engine.setup import Setup
from cribbage.engine.show import Show

if TYPE_CHECKING:
    from cribbage.engine.deal import Deal


@dataclass(frozen=True)
class Referee:
    """The defaults are the rules. A catalogued mistake is a referee with one part replaced."""

    rule_set: Callable[[str], RuleSet] = rules.rule_set

    lowest_cuts: Callable[[Cards], tuple[int, ...]] = setup.lowest_cuts
    set_up: Callable[[RuleSet, int, int, bool], Setup] = setup.set_up
    keep: Callable[[RuleSet, Cards, Cards], Cards] = setup.keep

    fifteens: Callable[[Cards], Combinations] = show.fifteens
    pairs: Callable[[Cards], Combinations] = show.pairs
    runs: Callable[[Cards], Combinations] = show.runs
    flush: Callable[[Show], Combinations] = show.flush
    nobs: Callable[[Show], Combinations] = show.nobs

    fifteen: Callable[[Cards], Combinations] = play.fifteen
    thirty_one: Callable[[Cards], Combinations] = play.thirty_one
    pair: Callable[[Cards], Combinations] = play.pair
    run: Callable[[Cards], Combinations] = play.run
    playable: Callable[[Cards, Cards], Cards] = play.playable

    heels: Callable[[Card], Combinations] = flow.heels
    card_score: Callable[[Deal], Score] = flow.card_score
    next_player: Callable[[Deal, int], int | None] = flow.next_player
    go: Callable[[Deal], Combinations] = flow.go
    next_leader: Callable[[Deal, int], int | None] = flow.next_leader
    show_order: Callable[[Deal], list[flow.Showing]] = flow.show_order
    hand_score: Callable[[Deal, flow.Showing], Score] = flow.hand_score
    award: Callable[[Deal, int, int], tuple[int, ...]] = flow.award
    is_won: Callable[[Deal], bool] = flow.is_won

    result_of: Callable[[Sequence[int], RuleSet], Result | None] = result.result_of
    settle: Callable[[int, int, bool], tuple[int, int]] = muggins.settle

    def count(self, shown: Show) -> Score:
        cards = shown.cards
        by_rank = (*self.fifteens(cards), *self.pairs(cards), *self.runs(cards))
        return Score((*by_rank, *self.flush(shown), *self.nobs(shown)))

    def peg(self, pile: Cards) -> Score:
        by_count = (*self.fifteen(pile), *self.thirty_one(pile))
        return Score((*by_count, *self.pair(pile), *self.run(pile)))


REFEREE = Referee()
