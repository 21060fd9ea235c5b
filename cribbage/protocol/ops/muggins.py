"""The `muggins` op."""

from typing import Annotated

from cribbage.engine.referee import REFEREE, Referee
from cribbage.protocol.keys import means
from cribbage.protocol.messages import Reply, Request


class MugginsReply(Reply, frozen=True):
    player: Annotated[int, means("What the player pegs.")]
    opponent: Annotated[int, means("What the opponent who calls muggins pegs.")]


class MugginsRequest(Request, frozen=True, tag="muggins"):
    """What each side pegs when a claim is challenged."""

    op = "muggins"
    reply_type = MugginsReply

    points: Annotated[int, means("The true points.")]
    claimed: Annotated[int, means("The points claimed.")]
    heels: Annotated[bool, means("Whether the points are for his heels.")]

    def _answer(self, referee: Referee) -> MugginsReply:
        rules = referee.rule_set(self.rules)
        return MugginsReply(*referee.settle(self.points, self.claimed, self.heels, rules))

    def _facts(self) -> list[str]:
        what = "His heels" if self.heels else "The count"
        return [f"{what} is worth {self.points}, and {self.claimed} is claimed."]

    def outcome(self) -> str:
        pegs = self._answer(REFEREE)
        return f"The player pegs {pegs.player}, and the opponent {pegs.opponent}."
