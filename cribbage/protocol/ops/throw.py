"""The `throw` op."""

from typing import Annotated, Self

from cribbage.engine.cards import check_distinct, codes, from_codes
from cribbage.engine.errors import CardCountError, IllegalMoveError
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.rules import RuleSet
from cribbage.protocol.combinations import any_order, labels
from cribbage.protocol.keys import Codes, means
from cribbage.protocol.messages import Group, Reply, Request


class ThrowReply(Reply, frozen=True):
    kept: Annotated[
        Codes | None, means("The cards kept, in any order, or null if the throw is refused.")
    ]

    def tidied(self, rules: RuleSet) -> Self:
        return type(self)(self.kept and any_order(self.kept))


class ThrowRequest(Request, frozen=True, tag="throw"):
    """What is left after a throw to the crib."""

    op = "throw"
    reply_type = ThrowReply

    dealt: Annotated[Codes, means("The cards dealt.")]
    thrown: Annotated[Codes, means("The cards thrown.")]

    def _answer(self, referee: Referee) -> ThrowReply:
        rules, dealt = self.rule_set, from_codes(self.dealt)
        check_distinct(dealt)
        if len(dealt) != rules.dealt:
            raise CardCountError(f"The {rules.label} game deals {rules.dealt}, not {len(dealt)}.")
        try:
            kept = referee.keep(referee.rule_set(rules), dealt, from_codes(self.thrown))
        except IllegalMoveError:
            return ThrowReply(None)
        return ThrowReply(codes(kept))

    def groups(self) -> list[Group]:
        both = Group("Dealt", self.dealt), Group("Thrown", self.thrown)
        return [group for group in both if group.cards]

    def outcome(self) -> str:
        throwing = f"Throwing {labels(self.thrown) or 'nothing'}"
        kept = self._answer(REFEREE).kept
        return f"{throwing} leaves {labels(kept)}." if kept else f"{throwing} is refused."
