"""The `starters` op, which carries many `show` requests at once. No scenario asks it."""

from typing import Annotated

from cribbage.engine.referee import Referee
from cribbage.engine.totals import points_by_starter
from cribbage.protocol.keys import Code, Codes, ManyCodes, means
from cribbage.protocol.messages import Reply, Request
from cribbage.protocol.ops.show import ShowRequest


class StartersReply(Reply, frozen=True):
    points: Annotated[tuple[int, ...], means("The total with each starter, in the same order.")]


class StartersRequest(Request, frozen=True, tag="starters"):
    """What `show` gives for one hand with each of several starters.

    It is sent only if `hello` has `every_starter`, and is not listed in `ops`.
    """

    op = "starters"
    reply_type = StartersReply

    hand: Annotated[Codes, means("The cards kept, or the four of the crib.")]
    starters: Annotated[ManyCodes, means("The starters, each to be counted alone with the hand.")]
    crib: Annotated[bool, means("Whether this is the crib.")]

    def show(self, starter: Code) -> ShowRequest:
        return ShowRequest(self.rules, self.hand, starter, self.crib)

    def _answer(self, referee: Referee) -> StartersReply:
        shows = map(self.show, self.starters)
        return StartersReply(tuple(show._answer(referee).points for show in shows))

    def totals(self) -> StartersReply:
        return StartersReply(points_by_starter(self.hand, self.starters, self.crib, self.rule_set))
