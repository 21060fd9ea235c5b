"""The `show` op."""

from typing import Annotated, Self

from msgspec import Struct, structs

from cribbage.engine.cards import BY_CODE, from_codes
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Kind, Score
from cribbage.engine.scorer import score_hand
from cribbage.engine.totals import hand_points
from cribbage.notation.saying import say_count
from cribbage.protocol.combinations import Listed, listed, tidied, working
from cribbage.protocol.keys import Code, Codes, means
from cribbage.protocol.messages import Group, Reply, Request

_PART_OF = {
    Kind.FIFTEEN: "fifteens",
    Kind.PAIR: "pairs",
    Kind.RUN: "runs",
    Kind.FLUSH: "flush",
    Kind.NOBS: "nobs",
}


class Parts(Struct, frozen=True, omit_defaults=True):
    fifteens: int | None = None
    pairs: int | None = None
    runs: int | None = None
    flush: int | None = None
    nobs: int | None = None

    @classmethod
    def of(cls, combinations: Listed) -> Self:
        points = dict.fromkeys(_PART_OF.values(), 0)
        for each in combinations:
            if each.kind in _PART_OF:
                points[_PART_OF[each.kind]] += each.points or 0
        return cls(**points)


class ShowReply(Reply, frozen=True):
    points: Annotated[int, means("The total.")]
    parts: Annotated[
        Parts | None, means("Points for `fifteens`, `pairs`, `runs`, `flush`, `nobs`.")
    ] = None
    combinations: Annotated[Listed | None, means("Every combination, in any order.")] = None

    def tidied(self, rules: RuleSet) -> Self:
        return structs.replace(self, combinations=tidied(self.combinations))

    def working(self, rules: RuleSet) -> list[str]:
        return working(self.combinations)


class ShowRequest(Request, frozen=True, tag="show"):
    """What a hand or the crib scores with the starter."""

    op = "show"
    reply_type = ShowReply

    hand: Annotated[Codes, means("The cards kept, or the four of the crib.")]
    starter: Annotated[Code, means("The starter.")]
    crib: Annotated[bool, means("Whether this is the crib.")]

    def _answer(self, referee: Referee) -> ShowReply:
        score = self._score(referee)
        if not self.detail:
            return ShowReply(score.points)
        combinations = listed(score)
        return ShowReply(score.points, Parts.of(combinations), combinations)

    def _score(self, referee: Referee) -> Score:
        hand, rules = from_codes(self.hand), referee.rule_set(self.rules)
        return score_hand(hand, BY_CODE[self.starter], self.crib, rules, referee=referee)

    def totals(self) -> ShowReply:
        hand = from_codes(self.hand)
        return ShowReply(hand_points(hand, BY_CODE[self.starter], self.crib, self.rules))

    def groups(self) -> list[Group]:
        rules = self.rule_set
        return [
            Group(rules.crib_word.capitalize() if self.crib else "Hand", self.hand),
            Group(rules.starter_word.capitalize(), (self.starter,)),
        ]

    def outcome(self) -> str:
        score = self._score(REFEREE)
        return f"It scores {score.points}: {say_count(score)}."
