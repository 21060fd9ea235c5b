"""One deal, from the turn of the starter to the end of the show."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from cribbage.engine.cards import Card, Cards, check_distinct, count_of, without
from cribbage.engine.errors import ClaimError, NotHeldError, OutOfTurnError, SeatingError
from cribbage.engine.events import Laid, Missed, Scored, Shown, Turned
from cribbage.engine.flow import Showing
from cribbage.engine.muggins import Claim
from cribbage.engine.play import past_thirty_one
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Score
from cribbage.engine.setup import Setup
from cribbage.engine.show import Show, check_show


@dataclass(frozen=True)
class Deal:
    """`hands` are the cards kept, and `held` those not yet laid.

    `turn` is the seat to lay a card, or None once the play is over.
    """

    rules: RuleSet
    setup: Setup
    hands: tuple[Cards, ...]
    crib: Cards
    starter: Card
    scores: tuple[int, ...]
    held: tuple[Cards, ...]
    turn: int | None
    pile: Cards = ()
    to_show: tuple[Showing, ...] = ()
    events: tuple[Scored | Missed, ...] = ()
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
    ) -> Deal:
        """Turn the starter."""
        setup = referee.set_up(rules, len(hands), dealer, False)
        kept = tuple(hands)
        deal = cls(
            rules, setup, kept, crib, starter, tuple(scores), kept, setup.leader, referee=referee
        )
        return deal._peg(Turned(setup.crib_owner, Score(tuple(referee.heels(starter))), starter))

    @property
    def count(self) -> int:
        return count_of(self.pile)

    @property
    def is_over(self) -> bool:
        return self.turn is None and not self.to_show

    def playable(self, seat: int) -> Cards:
        return self.referee.playable(self.pile, self.held[seat])

    def lay(self, seat: int, card: Card, claim: Claim | None = None) -> Deal:
        """Lay a card. Whoever cannot go is skipped, so a go is never a move."""
        self._check_lay(seat, card)
        held = (*self.held[:seat], without(self.held[seat], [card]), *self.held[seat + 1 :])
        deal = replace(self, held=held, pile=(*self.pile, card))
        score = self.referee.card_score(deal)
        count = deal.count
        follower = self.referee.next_player(deal, seat)
        if follower is None:
            score = Score((*score.combinations, *self.referee.go(deal)))
            deal = deal._end_count(seat)
        else:
            deal = replace(deal, turn=follower)
        return deal._peg(Laid(seat, score, card, count), claim)

    def show(self, claim: Claim | None = None) -> Deal:
        """Count the next hand, or the crib."""
        if not self.to_show:
            raise OutOfTurnError("No hand is waiting to be counted.")
        showing = self.to_show[0]
        score = self.referee.hand_score(self, showing)
        deal = replace(self, to_show=self.to_show[1:])
        return deal._peg(Shown(showing.seat, score, showing.cards, showing.crib), claim)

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

    def _end_count(self, last: int) -> Deal:
        leader = self.referee.next_leader(self, last)
        to_show = self.referee.show_order(self) if leader is None else []
        return replace(self, pile=(), turn=leader, to_show=tuple(to_show))

    def _peg(self, event: Scored, claim: Claim | None = None) -> Deal:
        points = event.score.points
        if claim is None:
            return self._record(event, event.seat, points)
        side = self.rules.side
        opponents = [seat for seat in range(len(self.hands)) if side(seat) != side(event.seat)]
        if claim.caller not in (None, *opponents):
            raise ClaimError(f"Seat {claim.caller} is not an opponent, so cannot call muggins.")
        pegged, missed = self.referee.settle(points, claim.points, False)
        deal = self._record(event, event.seat, pegged)
        if not missed or self.referee.is_won(deal):
            return deal
        return deal._record(Missed(event.seat, missed, claim.caller), claim.caller, missed)

    def _record(self, event: Scored | Missed, seat: int | None, points: int) -> Deal:
        deal = replace(self, events=(*self.events, event))
        if points and seat is not None:
            deal = replace(deal, scores=self.referee.award(deal, seat, points))
        return replace(deal, turn=None, to_show=()) if self.referee.is_won(deal) else deal


def check_deal(
    rules: RuleSet, hands: Sequence[Cards], crib: Cards, starter: Card, scores: Sequence[int]
) -> None:
    """Refuse a position that no game could reach."""
    check_distinct(chain(*hands, crib, [starter]))
    for hand in hands:
        check_show(Show(hand, starter, False, rules))
    check_show(Show(crib, starter, True, rules))
    sides = rules.sides(len(hands))
    if len(scores) != sides or not all(0 <= score < rules.target for score in scores):
        raise SeatingError(f"The deal needs {sides} scores, each from 0 to {rules.target - 1}.")


def play_out(deal: Deal) -> Iterator[Deal]:
    """Every position to the end of the deal, each seat laying the first of its cards that fits."""
    yield deal
    while not deal.is_over:
        seat = deal.turn
        deal = deal.show() if seat is None else deal.lay(seat, deal.playable(seat)[0])
        yield deal
