"""A whole game, move by move, from the cut for deal to the result."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from cribbage.engine.cards import PACK, Card, Cards, check_distinct
from cribbage.engine.deal import Deal
from cribbage.engine.errors import CardCountError, ClaimError, OutOfTurnError
from cribbage.engine.events import Cut, Dealt, Event, Thrown, Won
from cribbage.engine.muggins import Claim
from cribbage.engine.result import Result, result_of
from cribbage.engine.rules import SIX_CARD, RuleSet, rule_set
from cribbage.engine.setup import check_players, deal_out, keep, lowest_cuts, set_up


class Phase(StrEnum):
    """What the game is waiting for."""

    CUT = "the cut for deal"
    DEAL = "the deal"
    THROW = "the throws to the crib"
    STARTER = "the starter"
    PLAY = "the play"
    SHOW = "the show"
    OVER = "nothing: it is over"


Move = tuple["Game", tuple[Event, ...]]


@dataclass(frozen=True)
class Game:
    """A position. Each move returns the next position and the events that led to it."""

    rules: RuleSet
    players: int
    muggins: bool
    phase: Phase
    scores: tuple[int, ...]
    dealer: int = 0
    cutting: tuple[int, ...] = ()
    hands: tuple[Cards, ...] = ()
    crib: Cards = ()
    stock: Cards = ()
    current: Deal | None = None

    @classmethod
    def new(
        cls,
        rules: RuleSet | str = SIX_CARD,
        players: int | None = None,
        *,
        dealer: int | None = None,
        muggins: bool = False,
    ) -> Game:
        """Start a game. It opens with the cut, unless the first `dealer` is named."""
        rules = rule_set(rules)
        players = rules.players[0] if players is None else players
        check_players(rules, players)
        scores = (0,) * rules.sides(players)
        game = cls(rules, players, muggins, Phase.CUT, scores, cutting=tuple(range(players)))
        return game if dealer is None else game._first_dealer(dealer)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that may move now."""
        if self.phase is Phase.CUT:
            return self.cutting
        if self.phase is Phase.DEAL:
            return (self.dealer,)
        if self.phase is Phase.OVER:
            return ()
        if deal := self.current:
            return (deal.to_show[0].seat if deal.turn is None else deal.turn,)
        throwing = [seat for seat, hand in enumerate(self.hands) if len(hand) > self.rules.kept]
        return tuple(throwing) or (set_up(self.rules, self.players, self.dealer, False).crib_owner,)

    @property
    def playable(self) -> Cards:
        """The cards that the seat to play may lay."""
        deal = self.current
        return deal.playable(deal.turn) if deal and deal.turn is not None else ()

    @property
    def result(self) -> Result | None:
        """How the game ended, once it has."""
        return result_of(self.scores, self.rules)

    def cut(self, cards: Iterable[Card]) -> Move:
        """Cut for deal: one card for each seat in `waiting_for`."""
        self._expect(Phase.CUT)
        cards = tuple(cards)
        if len(cards) != len(self.cutting):
            raise CardCountError(f"The cut needs {len(self.cutting)} cards, not {len(cards)}.")
        lowest = tuple(self.cutting[index] for index in lowest_cuts(cards))
        game = replace(self, cutting=lowest) if lowest[1:] else self._first_dealer(lowest[0])
        return game, (Cut(lowest),)

    def deal(self, pack: Iterable[Card]) -> Move:
        """Deal from the top of a shuffled pack."""
        self._expect(Phase.DEAL)
        pack = tuple(pack)
        check_distinct(pack)
        if len(pack) != len(PACK):
            raise CardCountError(f"A pack has {len(PACK)} cards, not {len(pack)}.")
        setup = set_up(self.rules, self.players, self.dealer, False)
        hands = deal_out(setup, pack)
        rest = pack[self.players * setup.dealt :]
        crib, stock = rest[: setup.added], rest[setup.added :]
        game = replace(self, phase=Phase.THROW, hands=hands, crib=crib, stock=stock, current=None)
        return game, (Dealt(self.dealer, hands, crib),)

    def throw(self, seat: int, cards: Iterable[Card]) -> Move:
        """Throw to the crib. The seats may do so in any order."""
        self._expect(Phase.THROW)
        if seat not in self.waiting_for:
            raise OutOfTurnError(f"Seat {seat} has no throw to make.")
        cards = tuple(cards)
        kept = keep(self.rules, self.hands[seat], cards)
        game = replace(
            self,
            phase=Phase.STARTER if self.waiting_for == (seat,) else Phase.THROW,
            hands=(*self.hands[:seat], kept, *self.hands[seat + 1 :]),
            crib=self.crib + cards,
        )
        return game, (Thrown(seat, cards),)

    def turn_starter(self) -> Move:
        """Turn up the next card of the pack."""
        self._expect(Phase.STARTER)
        deal = Deal.begin(
            self.rules, self.dealer, self.hands, self.crib, self.stock[0], self.scores
        )
        return replace(self, stock=self.stock[1:])._advance(deal)

    def lay(self, seat: int, card: Card, claim: Claim | None = None) -> Move:
        """Lay a card. With no `claim`, it pegs all that it is worth."""
        return self._advance(self._deal_in(Phase.PLAY, claim).lay(seat, card, claim))

    def show(self, claim: Claim | None = None) -> Move:
        """Count the next hand, or the crib. With no `claim`, it pegs all that it is worth."""
        return self._advance(self._deal_in(Phase.SHOW, claim).show(claim))

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise OutOfTurnError(
                f"This is not the time for {phase}: the game is waiting for {self.phase}."
            )

    def _deal_in(self, phase: Phase, claim: Claim | None) -> Deal:
        self._expect(phase)
        if claim and claim.caller is not None and not self.muggins:
            raise ClaimError("Muggins cannot be called: this game is played without it.")
        assert self.current
        return self.current

    def _first_dealer(self, dealer: int) -> Game:
        head_start = set_up(self.rules, self.players, dealer, True).head_start
        return replace(self, phase=Phase.DEAL, dealer=dealer, cutting=(), scores=head_start)

    def _advance(self, deal: Deal) -> Move:
        events = deal.events[len(self.current.events) if self.current else 0 :]
        game = replace(self, current=deal, scores=deal.scores)
        if result := game.result:
            return replace(game, phase=Phase.OVER), (*events, Won(result))
        if deal.is_over:
            return replace(game, phase=Phase.DEAL, dealer=deal.setup.next_dealer), events
        return replace(game, phase=Phase.SHOW if deal.turn is None else Phase.PLAY), events
