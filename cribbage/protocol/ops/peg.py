"""The `peg` op."""

from typing import Annotated, Self

from msgspec import structs

from cribbage.engine.cards import count_of, from_codes
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.rules import RuleSet
from cribbage.engine.scorer import score_play
from cribbage.protocol.combinations import Listed, listed, tidied, working
from cribbage.protocol.keys import Codes, means
from cribbage.protocol.messages import Group, Reply, Request


class PegReply(Reply, frozen=True):
    points: Annotated[int, means("The total.")]
    combinations: Annotated[Listed | None, means("Every combination, in any order.")] = None

    def tidied(self, rules: RuleSet) -> Self:
        return structs.replace(self, combinations=tidied(self.combinations))

    def working(self, rules: RuleSet) -> list[str]:
        return working(self.combinations)


class PegRequest(Request, frozen=True, tag="peg"):
    """What the last card of the pile pegs for fifteen, 31, pairs and runs. Not the go."""

    op = "peg"
    reply_type = PegReply

    pile: Annotated[Codes, means("The cards laid since the count began, oldest first.")]

    @property
    def count(self) -> int:
        return count_of(from_codes(self.pile))

    @property
    def is_whole_play(self) -> bool:
        """Whether the pile is all that was kept. It names no players, so the fewest are taken."""
        rules = self.rule_set
        return len(self.pile) == min(rules.players) * rules.kept

    def _answer(self, referee: Referee) -> PegReply:
        score = score_play(from_codes(self.pile), referee.rule_set(self.rules), referee=referee)
        return PegReply(score.points, listed(score) if self.detail else None)

    def totals(self) -> PegReply:
        return self.in_detail(False)._answer(REFEREE)

    def groups(self) -> list[Group]:
        return [Group("Pile", self.pile)]

    def outcome(self) -> str:
        pegged = self._answer(REFEREE).points or "nothing"
        return f"The count is {self.count}, and the card pegs {pegged}."
