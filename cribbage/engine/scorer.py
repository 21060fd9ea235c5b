"""Scores a hand, or a card of the play, from parts that can each be swapped for another."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cribbage.engine import play, show
from cribbage.engine.cards import Card, Cards
from cribbage.engine.errors import CardCountError
from cribbage.engine.rules import SIX_CARD, Points, RuleSet, rule_set
from cribbage.engine.score import Combinations, Score, score_of
from cribbage.engine.show import Holding

Finder = Callable[[Cards, Points], Combinations]


@dataclass(frozen=True, eq=False, repr=False)
class Scorer:
    """The defaults are the rules."""

    fifteens: Finder = show.fifteens
    pairs: Finder = show.pairs
    runs: Finder = show.runs
    flush: Callable[[Holding], Combinations] = show.flush
    nobs: Callable[[Holding], Combinations] = show.nobs

    fifteen: Finder = play.fifteen
    thirty_one: Finder = play.thirty_one
    pair: Finder = play.pair
    run: Finder = play.run
    playable: Callable[[Cards, Cards], Cards] = play.playable

    def count(self, holding: Holding) -> Score:
        cards, points = holding.cards, holding.rules.points
        return score_of(
            *self.fifteens(cards, points),
            *self.pairs(cards, points),
            *self.runs(cards, points),
            *self.flush(holding),
            *self.nobs(holding),
        )

    def peg(self, pile: Cards, rules: RuleSet) -> Score:
        points = rules.points
        return score_of(
            *self.fifteen(pile, points),
            *self.thirty_one(pile, points),
            *self.pair(pile, points),
            *self.run(pile, points),
        )


SCORER = Scorer()


def score_hand(
    hand: Iterable[Card],
    starter: Card,
    crib: bool = False,
    rules: RuleSet | str = SIX_CARD,
    *,
    referee: Scorer = SCORER,
) -> Score:
    """Count a hand, or the crib, naming every combination."""
    holding = Holding(tuple(hand), starter, crib, rule_set(rules))
    show.check_holding(holding)
    return referee.count(holding)


def score_play(
    pile: Iterable[Card], rules: RuleSet | str = SIX_CARD, *, referee: Scorer = SCORER
) -> Score:
    """What the last card of a pile pegs. The go is left out: it depends on the cards unlaid."""
    pile = tuple(pile)
    if not pile:
        raise CardCountError("The pile is empty, so there is no card to score.")
    play.check_pile(pile)
    return referee.peg(pile, rule_set(rules))
