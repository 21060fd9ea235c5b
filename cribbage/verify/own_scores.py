"""Lets a deal be replayed with the scores that the program gives its hands and piles."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from cribbage.engine.cards import Cards, codes
from cribbage.engine.referee import Referee
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Combination, Kind, Score
from cribbage.engine.show import Holding
from cribbage.protocol.messages import Request
from cribbage.protocol.ops.peg import PegRequest
from cribbage.protocol.ops.show import ShowRequest


@dataclass(frozen=True)
class MiscountingReferee(Referee):
    """`miscounts` are the program's wrong points, by the keys that `questions_in` gives."""

    miscounts: dict[Hashable, int] = field(default_factory=dict, compare=False)

    def count(self, holding: Holding) -> Score:
        if self.miscounts and (key := _hand_key(holding)) in self.miscounts:
            return _worth(self.miscounts[key])
        return super().count(holding)

    def peg(self, pile: Cards, rules: RuleSet) -> Score:
        if self.miscounts and (key := _pile_key(pile, rules)) in self.miscounts:
            return _worth(self.miscounts[key])
        return super().peg(pile, rules)


@dataclass(frozen=True)
class _ListeningReferee(Referee):
    """Notes what it is asked to score, and scores nothing, so that nobody goes out early."""

    sent: str | RuleSet = ""
    heard: dict[Hashable, Request] = field(default_factory=dict, compare=False)

    def count(self, holding: Holding) -> Score:
        hand, starter = codes(holding.hand), holding.starter.code
        self.heard[_hand_key(holding)] = ShowRequest(self.sent, hand, starter, holding.crib)
        return Score()

    def peg(self, pile: Cards, rules: RuleSet) -> Score:
        self.heard[_pile_key(pile, rules)] = PegRequest(self.sent, codes(pile))
        return Score()


def questions_in(request: Request) -> dict[Hashable, Request]:
    """A request for each hand and pile of a deal or a game."""
    listener = _ListeningReferee(sent=request.rules, award=lambda deal, seat, points: deal.scores)
    request.answer(listener)
    return listener.heard


def _hand_key(holding: Holding) -> Hashable:
    rules = holding.rules
    return rules.name, rules.points, rules.crib_flush_needs_starter, holding.crib, holding.cards


def _pile_key(pile: Cards, rules: RuleSet) -> Hashable:
    return rules.points, pile


def _worth(points: int) -> Score:
    """Only the total is known, so the kind is a stand-in."""
    return Score((Combination(Kind.RUN, (), points),))
