"""The `game` op."""

from typing import Annotated, Self

from msgspec import UNSET, Struct, UnsetType, structs

from cribbage.engine.cards import BY_CODE, from_codes
from cribbage.engine.errors import CardCountError
from cribbage.engine.game import Game
from cribbage.engine.moves import DealMove, Phase
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.result import Skunk
from cribbage.engine.rules import RuleSet
from cribbage.notation.text import player, score_line
from cribbage.protocol.keys import Code, Codes, means
from cribbage.protocol.messages import Group, Reply, Request
from cribbage.protocol.ops.deal import capped, score_facts, scores_outcome, table_groups


class DealToPlay(Struct, frozen=True):
    hands: Annotated[tuple[Codes, ...], means("The cards that each seat keeps.")]
    throws: Annotated[tuple[Codes, ...], means("The cards that each seat is dealt and throws.")]
    added: Annotated[Codes, means("The cards that the pack adds to the crib, if any.")]
    starter: Annotated[Code, means("The starter.")]

    def groups(self, rules: RuleSet) -> list[Group]:
        crib = (*self.added, *(card for thrown in self.throws for card in thrown))
        return table_groups(self.hands, crib, self.starter, rules)


class DealPlayed(Struct, frozen=True):
    dealer: Annotated[int, means("The dealer's seat.")]
    crib_owner: Annotated[int, means("The seat that had the crib.")]
    leader: Annotated[int, means("The seat that had the first lead.")]
    scores: Annotated[tuple[int, ...], means("Each side's score afterwards.")]

    def told(self, rules: RuleSet) -> str:
        return (
            f"{player(self.dealer)} deals, {player(self.leader)} leads, and "
            f"{player(self.crib_owner)} has the {rules.crib_word} ({score_line(self.scores)})"
        )


class GameReply(Reply, frozen=True):
    scores: Annotated[
        tuple[int, ...], means("Each side's score. Anything past the target counts as it.")
    ]
    winner: Annotated[int | UnsetType | None, means("The side that has won, if any.")] = UNSET
    skunk: Annotated[Skunk | None, means("How badly the loser lost.")] = None
    deals: Annotated[tuple[DealPlayed, ...] | None, means("Each deal that was played.")] = None

    def tidied(self, rules: RuleSet) -> Self:
        deals = self.deals and tuple(
            structs.replace(deal, scores=capped(deal.scores, rules)) for deal in self.deals
        )
        return structs.replace(self, scores=capped(self.scores, rules), deals=deals)

    def working(self, rules: RuleSet) -> list[str]:
        return [f"Deal {n}: {deal.told(rules)}" for n, deal in enumerate(self.deals or (), 1)]


class GameRequest(Request, frozen=True, tag="game"):
    """The scores after the cut and several deals, stopping if the game ends.

    Your program decides who deals, who leads and whose crib it is. Each seat lays the first of
    its listed cards that fits. There is no muggins.
    """

    op = "game"
    reply_type = GameReply

    cuts: Annotated[
        tuple[Codes, ...],
        means("Each seat's card in the cut, and then those of any seats that cut again."),
    ]
    scores: Annotated[
        tuple[int, ...], means("The scores to start from. If all are 0, give any head start.")
    ]
    deals: Annotated[tuple[DealToPlay, ...], means("The cards of each deal, in order.")]

    def _answer(self, referee: Referee) -> GameReply:
        if not self.cuts or not self.deals:
            raise CardCountError("A game needs a cut and at least one deal.")
        game = Game.new(self.rules, len(self.cuts[0]), scores=self.scores, referee=referee)
        for cut in self.cuts:
            if game.phase is Phase.CUT:
                game, _ = game.cut(from_codes(cut))
        played = []
        for deal in self.deals:
            if game.phase is not Phase.OVER:
                game = _play(game, deal)
                assert game.current
                setup = game.current.setup
                played.append(DealPlayed(setup.dealer, setup.crib_owner, setup.leader, game.scores))
        if result := game.result:
            return GameReply(game.scores, result.winner, result.skunk, tuple(played))
        return GameReply(game.scores, None, Skunk.NONE, tuple(played))

    def groups(self) -> list[Group]:
        return [
            *(Group("Cut", cut) for cut in self.cuts),
            *(
                Group(f"{number}: {label}", cards)
                for number, deal in enumerate(self.deals, 1)
                for label, cards in deal.groups(self.rule_set)
            ),
        ]

    def _facts(self) -> list[str]:
        return score_facts(self.scores)

    def outcome(self) -> str:
        game = self._answer(REFEREE)
        said = scores_outcome(game.scores, self.rule_set)
        if game.skunk and game.skunk is not Skunk.NONE:
            said += f" It is a {game.skunk.replace('-', ' ')}."
        return said


def _play(game: Game, deal: DealToPlay) -> Game:
    if len(deal.hands) != len(deal.throws):
        raise CardCountError("Each seat needs both a hand and a throw.")
    pairs = zip(deal.hands, deal.throws, strict=True)
    dealt = tuple(from_codes(kept + thrown) for kept, thrown in pairs)
    game, _ = game.apply(DealMove(dealt, from_codes(deal.added)))
    for seat, thrown in enumerate(deal.throws):
        game, _ = game.throw(seat, from_codes(thrown))
    game, _ = game.turn_starter(BY_CODE[deal.starter])
    while game.phase is Phase.PLAY:
        game, _ = game.lay(game.waiting_for[0], game.playable[0])
    while game.phase is Phase.SHOW:
        game, _ = game.show()
    return game
