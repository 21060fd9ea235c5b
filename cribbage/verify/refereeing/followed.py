"""A deal that goes wherever the program takes it."""

from typing import Self

from cribbage.engine.cards import Card
from cribbage.engine.deal import Deal
from cribbage.engine.events import Laid, Shown
from cribbage.engine.muggins import Claim
from cribbage.engine.position import Uncounted
from cribbage.engine.score import Score, score_of
from cribbage.notation.records.logged import Scores


class Followed(Deal):
    """It refuses no move, and its referee scores each as if it had been legal."""

    def before_the_starter(self, scores: Scores) -> Self:
        return self._with(scores=scores, events=())

    def led(self) -> Self:
        """With the first lead to come, even if his heels has won the game."""
        return self._with(turn=self.setup.leader)

    def placed(self, seat: int, card: Card) -> Self:
        """With the card on the pile, but not yet pegged."""
        hand = self.held[seat]
        at = hand.index(card)
        held = (*self.held[:seat], hand[:at] + hand[at + 1 :], *self.held[seat + 1 :])
        return self._with(held=held, pile=(*self.pile, card), turn=seat)

    def pegged(self, seat: int, claim: Claim | None) -> Self:
        """The card just placed, in a count that goes on."""
        score = self.referee.card_score(self)
        return self._peg(Laid(seat, score, self.pile[-1], self.count), claim)

    def pegged_last(self, seat: int, claim: Claim | None, with_go: bool = True) -> Self:
        """The card just placed, as the last of its count."""
        referee = self.referee
        go = referee.go(self) if with_go else []
        score = score_of(*referee.card_score(self).combinations, *go)
        event = Laid(seat, referee.stinkhole(self, seat, score), self.pile[-1], self.count)
        leader = referee.next_leader(self, seat)
        return self._with(pile=(), turn=leader)._peg(event, claim)._with(turn=leader)

    def counted(self, hand: Uncounted, score: Score, claim: Claim | None) -> Self:
        deal = self._with(turn=None, pile=())
        return deal._peg(Shown(hand.seat, score, hand.cards, hand.crib), claim)

    def at(self, scores: Scores) -> Self:
        return self if scores == self.scores else self._with(scores=scores)

    def without_the_cards_of(self, seats: frozenset[int]) -> Self:
        held = tuple(() if seat in seats else hand for seat, hand in enumerate(self.held))
        return self._with(held=held)

    @property
    def is_won(self) -> bool:
        return self.referee.is_won(self)
