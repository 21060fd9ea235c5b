"""The `setup` op."""

from typing import Annotated, Self

from msgspec import structs

from cribbage.engine.cards import check_distinct, codes, from_codes
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.rules import RuleSet
from cribbage.engine.setup import deal_out
from cribbage.notation.text import player, score_line
from cribbage.protocol.combinations import any_order
from cribbage.protocol.keys import Codes, means
from cribbage.protocol.messages import Group, Reply, Request


class SetupReply(Reply, frozen=True):
    dealt: Annotated[int, means("Cards dealt to each player.")]
    thrown: Annotated[int, means("Cards that each player throws.")]
    added: Annotated[int, means("Cards added to the crib from the pack.")]
    crib_owner: Annotated[int, means("The seat that has the crib.")]
    leader: Annotated[int, means("The seat that lays the first card.")]
    next_dealer: Annotated[int, means("The seat that deals next.")]
    head_start: Annotated[
        tuple[int, ...], means("The points that each side takes before this deal.")
    ]
    hands: Annotated[
        tuple[Codes, ...] | None, means("With `pack`: the cards dealt to each seat, in any order.")
    ] = None

    def tidied(self, rules: RuleSet) -> Self:
        return structs.replace(self, hands=self.hands and tuple(map(any_order, self.hands)))


class SetupRequest(Request, frozen=True, tag="setup"):
    """Who does what in a deal."""

    op = "setup"
    reply_type = SetupReply

    players: Annotated[int, means("How many are playing.")]
    dealer: Annotated[int, means("The dealer's seat.")]
    first_deal: Annotated[bool, means("Whether this is the first deal of the game.")]
    pack: Annotated[Codes, means("The top of the pack, if the case is about who gets which.")] = ()

    def _answer(self, referee: Referee) -> SetupReply:
        rules, pack = referee.rule_set(self.rules), from_codes(self.pack)
        setup = referee.set_up(rules, self.players, self.dealer, self.first_deal)
        check_distinct(pack)
        return SetupReply(
            dealt=setup.dealt,
            thrown=setup.thrown,
            added=setup.added,
            crib_owner=setup.crib_owner,
            leader=setup.leader,
            next_dealer=setup.next_dealer,
            head_start=setup.head_start,
            hands=tuple(map(codes, deal_out(setup, pack))) if pack else None,
        )

    def groups(self) -> list[Group]:
        return [Group("Pack", self.pack)] if self.pack else []

    def _facts(self) -> list[str]:
        deals = "deals first" if self.first_deal else "deals"
        return [f"{self.players} players.", f"{player(self.dealer)} {deals}."]

    def outcome(self) -> str:
        setup = self._answer(REFEREE)
        added = f", and the pack adds {setup.added}" if setup.added else ""
        said = (
            f"Each player gets {setup.dealt} cards and throws {setup.thrown}{added}. "
            f"{player(setup.crib_owner)} has the {self.rule_set.crib_word}, "
            f"{player(setup.leader)} leads, and {player(setup.next_dealer)} deals next."
        )
        if any(setup.head_start):
            said += f" The game starts at {score_line(setup.head_start)}."
        return said
