"""The `legal` op."""

from typing import Annotated, Self

from cribbage.engine.cards import check_distinct, codes, count_of, from_codes
from cribbage.engine.play import check_pile
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.rules import RuleSet
from cribbage.protocol.combinations import any_order, labels
from cribbage.protocol.keys import Codes, means
from cribbage.protocol.messages import Group, Reply, Request


class LegalReply(Reply, frozen=True):
    cards: Annotated[Codes, means("The cards that may be laid, in any order. None means a go.")]

    def tidied(self, rules: RuleSet) -> Self:
        return type(self)(any_order(self.cards))


class LegalRequest(Request, frozen=True, tag="legal"):
    """Which cards may be laid."""

    op = "legal"
    reply_type = LegalReply

    pile: Annotated[Codes, means("The pile so far.")]
    hand: Annotated[Codes, means("The cards still held.")]

    def _answer(self, referee: Referee) -> LegalReply:
        pile, hand = from_codes(self.pile), from_codes(self.hand)
        check_pile(pile)
        check_distinct(pile + hand)
        return LegalReply(codes(referee.playable(pile, hand)))

    def groups(self) -> list[Group]:
        both = Group("Pile", self.pile), Group("Hand", self.hand)
        return [group for group in both if group.cards]

    def outcome(self) -> str:
        cards = self._answer(REFEREE).cards
        may = " or ".join(labels([card]) for card in cards) or "nothing, and says go"
        return f"At {count_of(from_codes(self.pile))}, the player may lay {may}."
