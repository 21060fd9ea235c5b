"""One deal, from the turn of the starter to the end of the show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Self

from cribbage.engine.cards import Card, Cards, check_distinct, without
from cribbage.engine.errors import ClaimError, NotHeldError, OutOfTurnError
from cribbage.engine.events import DealEvent, Laid, Missed, Overclaimed, Scored, Shown, Turned
from cribbage.engine.muggins import Claim
from cribbage.engine.play import past_thirty_one
from cribbage.engine.position import Position
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import score_of
from cribbage.engine.setup import check_players, check_scores
from cribbage.engine.show import Holding, check_holding


@dataclass(frozen=True)
class Deal(Position):
    """`hands` are the cards kept, and `held` those not yet laid.

    `turn` is the seat to lay a card, or None once the play is over.
    """

    referee: Referee = field(default=REFEREE, repr=False, compare=False)

    @classmethod
    def begin(
        cls,
        rules: RuleSet,
        dealer: int,
        hands: Sequence[Cards],
        crib: Cards,
        starter: Card,
        scores: Sequence[int],
        referee: Referee = REFEREE,
    ) -> Self:
        """Turn the starter."""
        setup = referee.set_up(rules, len(hands), dealer, False)
        kept = tuple(hands)
        deal = cls(
            rules, setup, kept, crib, starter, tuple(scores), kept, setup.leader, referee=referee
        )
        owner, heels = setup.crib_owner, score_of(*referee.heels(starter, rules.points))
        return deal._peg(Turned(owner, referee.stinkhole(deal, owner, heels), starter))

    def lay(self, seat: int, card: Card, claim: Claim | None = None) -> Self:
        """Lay a card. Whoever cannot go is skipped, so a go is never a move."""
        self._check_lay(seat, card)
        held = (*self.held[:seat], without(self.held[seat], [card]), *self.held[seat + 1 :])
        deal = self._with(held=held, pile=(*self.pile, card))
        score = self.referee.card_score(deal)
        count = deal.count
        follower = self.referee.next_player(deal, seat)
        if follower is None:
            with_go = score_of(*score.combinations, *self.referee.go(deal))
            score = self.referee.stinkhole(deal, seat, with_go)
            deal = deal._end_count(seat)
        else:
            deal = deal._with(turn=follower)
        return deal._peg(Laid(seat, score, card, count), claim)

    def show(self, claim: Claim | None = None) -> Self:
        """Count the next hand, or the crib."""
        if not self.to_show:
            raise OutOfTurnError("No hand is waiting to be counted.")
        uncounted = self.to_show[0]
        score = self.referee.hand_score(self, uncounted)
        deal = self._with(to_show=self.to_show[1:])
        return deal._peg(Shown(uncounted.seat, score, uncounted.cards, uncounted.crib), claim)

    def _check_lay(self, seat: int, card: Card) -> None:
        check_distinct([card])
        if self.turn is None:
            raise OutOfTurnError("The play is over, so no card can be laid.")
        if seat != self.turn:
            raise OutOfTurnError(f"It is seat {self.turn}'s turn, not seat {seat}'s.")
        if card not in self.held[seat]:
            raise NotHeldError(f"Seat {seat} does not hold the {card.name}.")
        if card not in self.playable(seat):
            raise past_thirty_one(self.pile, card)

    def _end_count(self, last: int) -> Self:
        leader = self.referee.next_leader(self, last)
        to_show = self.referee.show_order(self) if leader is None else []
        return self._with(pile=(), turn=leader, to_show=tuple(to_show))

    def _peg(self, event: Scored, claim: Claim | None = None) -> Self:
        seat, points = event.seat, event.score.points
        if claim is None:
            return self._record(event, seat, points)
        side = self.rules.side
        opponents = [other for other in self.setup.round_from(seat) if side(other) != side(seat)]
        if claim.caller not in (None, *opponents):
            raise ClaimError(f"Seat {claim.caller} is not an opponent, so cannot call muggins.")
        pegged, forfeit = self.referee.settle(points, claim.points, False, self.rules)
        deal = self._record(event, seat, pegged)
        if not forfeit or self.referee.is_won(deal):
            return deal
        if claim.points < points:
            return deal._record(Missed(seat, forfeit, claim.caller), claim.caller, forfeit)
        opponent = opponents[0] if claim.caller is None else claim.caller
        return deal._record(Overclaimed(seat, forfeit, opponent), opponent, forfeit)

    def _record(self, event: DealEvent, seat: int | None, points: int) -> Self:
        deal = self._with(events=(*self.events, event))
        if seat is not None:
            deal = deal._with(scores=self.referee.award(deal, seat, points))
        return deal._with(turn=None, to_show=()) if self.referee.is_won(deal) else deal

    def _with(self, **changes: object) -> Self:
        """As `dataclasses.replace`, which would take half the time of a deal."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy


def check_deal(
    rules: RuleSet, hands: Sequence[Cards], crib: Cards, starter: Card, scores: Sequence[int]
) -> None:
    """Refuse a position that no game could reach."""
    check_players(rules, len(hands))
    check_distinct(chain(*hands, crib, [starter]))
    for hand in hands:
        check_holding(Holding(hand, starter, False, rules))
    check_holding(Holding(crib, starter, True, rules))
    check_scores(rules, len(hands), scores)


def play_out(deal: Deal) -> Iterator[Deal]:
    """Every position to the end of the deal, each seat laying the first of its cards that fits."""
    yield deal
    while not deal.is_over:
        seat = deal.turn
        deal = deal.show() if seat is None else deal.lay(seat, deal.playable(seat)[0])
        yield deal
