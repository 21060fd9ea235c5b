"""The `cut` op."""

from typing import Annotated, Self

from cribbage.engine.cards import from_codes
from cribbage.engine.errors import CardCountError
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.rules import RuleSet
from cribbage.notation.text import player
from cribbage.protocol.keys import Codes, means
from cribbage.protocol.messages import Group, Reply, Request


class CutReply(Reply, frozen=True):
    seats: Annotated[
        tuple[int, ...],
        means("The dealer's seat alone, or the seats that cut again, in any order."),
    ]

    def tidied(self, rules: RuleSet) -> Self:
        return type(self)(tuple(sorted(self.seats)))


class CutRequest(Request, frozen=True, tag="cut"):
    """Who wins the cut for deal."""

    op = "cut"
    reply_type = CutReply

    cuts: Annotated[Codes, means("Each seat's card.")]

    def _answer(self, referee: Referee) -> CutReply:
        if len(self.cuts) < 2:
            raise CardCountError("A cut needs a card from each of two players or more.")
        return CutReply(referee.lowest_cuts(from_codes(self.cuts)))

    def groups(self) -> list[Group]:
        return [Group(player(seat), (card,)) for seat, card in enumerate(self.cuts)]

    def outcome(self) -> str:
        seats = self._answer(REFEREE).seats
        who = " and ".join(map(player, seats))
        return f"{who} deals." if len(seats) == 1 else f"{who} cut again."
