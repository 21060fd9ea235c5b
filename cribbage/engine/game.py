"""A whole game, move by move, from the cut for deal to the result."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from cribbage.engine.cards import PACK, Card, Cards, check_distinct, without
from cribbage.engine.deal import Deal
from cribbage.engine.errors import (
    CardCountError,
    ClaimError,
    DuplicateCardError,
    OutOfTurnError,
    SeatingError,
)
from cribbage.engine.events import Cut, Dealt, Event, Thrown, Won
from cribbage.engine.moves import (
    CutMove,
    DealMove,
    LayMove,
    Move,
    Phase,
    ShowMove,
    StarterMove,
    ThrowMove,
)
from cribbage.engine.muggins import Claim
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.result import Result
from cribbage.engine.rules import SIX_CARD, RuleSet
from cribbage.engine.setup import Setup, check_players, check_scores, deal_out, stacked
from cribbage.engine.view import View

# What a move returns: the next position, and the events that led to it.
After = tuple["Game", tuple[Event, ...]]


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
    throws: tuple[Cards, ...] = ()
    referee: Referee = field(default=REFEREE, repr=False, compare=False)

    @classmethod
    def new(
        cls,
        rules: RuleSet | str = SIX_CARD,
        players: int | None = None,
        *,
        dealer: int | None = None,
        muggins: bool = False,
        scores: Sequence[int] | None = None,
        referee: Referee = REFEREE,
    ) -> Game:
        """Start a game. It opens with the cut, unless the first `dealer` is named.

        Any head start is given only if the `scores` to start from are all 0, as is the default.
        """
        rules = referee.rule_set(rules)
        players = rules.players[0] if players is None else players
        check_players(rules, players)
        scores = (0,) * rules.sides(players) if scores is None else tuple(scores)
        check_scores(rules, players, scores)
        seats = tuple(range(players))
        game = cls(rules, players, muggins, Phase.CUT, scores, cutting=seats, referee=referee)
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
        return tuple(throwing) or (self.crib_owner,)

    @property
    def crib_owner(self) -> int:
        """The seat that has the crib while `dealer` deals."""
        return self._setup.crib_owner

    @property
    def playable(self) -> Cards:
        """The cards that the seat to play may lay."""
        deal = self.current
        return deal.playable(deal.turn) if deal and deal.turn is not None else ()

    @property
    def result(self) -> Result | None:
        """How the game ended, once it has."""
        return self.referee.result_of(self.scores, self.rules)

    def view(self, seat: int) -> View:
        """The game as this seat sees it."""
        if seat not in range(self.players):
            raise SeatingError(f"The seats are 0 to {self.players - 1}, not {seat}.")
        deal = self.current
        held = deal.held if deal else self.hands or ((),) * self.players
        return View(
            rules=self.rules,
            seat=seat,
            phase=self.phase,
            waiting_for=self.waiting_for,
            scores=self.scores,
            dealer=self.dealer,
            crib_owner=self.crib_owner,
            held=held[seat],
            thrown=self.throws[seat] if self.throws else (),
            playable=self.playable if deal and deal.turn == seat else (),
            cards_held=tuple(map(len, held)),
            starter=deal.starter if deal else None,
            pile=deal.pile if deal else (),
            events=deal.events if deal else (),
        )

    def apply(self, move: Move) -> After:
        """Make a move of any kind."""
        match move:
            case CutMove(cards):
                return self.cut(cards)
            case DealMove(hands, added):
                self._expect(Phase.DEAL)
                return self.deal(stacked(self._setup, hands, added))
            case ThrowMove(seat, cards):
                return self.throw(seat, cards)
            case StarterMove(card):
                return self.turn_starter(card)
            case LayMove(seat, card, claim):
                return self.lay(seat, card, claim)
            case ShowMove(claim):
                return self.show(claim)
        raise TypeError(f"Expected a move but got {move!r}.")

    def cut(self, cards: Iterable[Card]) -> After:
        """Cut for deal: one card for each seat in `waiting_for`."""
        self._expect(Phase.CUT)
        cards = tuple(cards)
        if len(cards) != len(self.cutting):
            raise CardCountError(f"The cut needs {len(self.cutting)} cards, not {len(cards)}.")
        lowest = tuple(self.cutting[index] for index in self.referee.lowest_cuts(cards))
        is_tie = len(lowest) > 1
        game = replace(self, cutting=lowest) if is_tie else self._first_dealer(lowest[0])
        return game, (Cut(lowest),)

    def deal(self, pack: Iterable[Card]) -> After:
        """Deal from the top of a shuffled pack."""
        self._expect(Phase.DEAL)
        pack = tuple(pack)
        check_distinct(pack)
        if len(pack) != len(PACK):
            raise CardCountError(f"A pack has {len(PACK)} cards, not {len(pack)}.")
        setup = self._setup
        hands = deal_out(setup, pack)
        rest = pack[self.players * setup.dealt :]
        crib, stock = rest[: setup.added], rest[setup.added :]
        game = replace(
            self,
            phase=Phase.THROW,
            hands=hands,
            crib=crib,
            stock=stock,
            current=None,
            throws=((),) * self.players,
        )
        return game, (Dealt(self.dealer, hands, crib),)

    def throw(self, seat: int, cards: Iterable[Card]) -> After:
        """Throw to the crib. The seats may do so in any order."""
        self._expect(Phase.THROW)
        if seat not in self.waiting_for:
            raise OutOfTurnError(f"Seat {seat} has no throw to make.")
        cards = tuple(cards)
        kept = self.referee.keep(self.rules, self.hands[seat], cards)
        game = replace(
            self,
            phase=Phase.STARTER if self.waiting_for == (seat,) else Phase.THROW,
            hands=(*self.hands[:seat], kept, *self.hands[seat + 1 :]),
            throws=(*self.throws[:seat], cards, *self.throws[seat + 1 :]),
            crib=self.crib + cards,
        )
        return game, (Thrown(seat, cards),)

    def turn_starter(self, card: Card | None = None) -> After:
        """Turn up the next card of the pack, or cut the pack to `card`."""
        self._expect(Phase.STARTER)
        starter = self.stock[0] if card is None else card
        if starter not in self.stock:
            raise DuplicateCardError(f"The {starter.name} has been dealt, so it cannot be turned.")
        deal = Deal.begin(
            self.rules, self.dealer, self.hands, self.crib, starter, self.scores, self.referee
        )
        return replace(self, stock=without(self.stock, [starter]))._advance(deal)

    def lay(self, seat: int, card: Card, claim: Claim | None = None) -> After:
        """Lay a card. With no `claim`, it pegs all that it is worth."""
        return self._advance(self._deal_in(Phase.PLAY, claim).lay(seat, card, claim))

    def show(self, claim: Claim | None = None) -> After:
        """Count the next hand, or the crib. With no `claim`, it pegs all that it is worth."""
        return self._advance(self._deal_in(Phase.SHOW, claim).show(claim))

    @property
    def _setup(self) -> Setup:
        return self.referee.set_up(self.rules, self.players, self.dealer, False)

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
        head_start = self.referee.set_up(self.rules, self.players, dealer, True).head_start
        scores = self.scores if any(self.scores) else head_start
        return replace(self, phase=Phase.DEAL, dealer=dealer, cutting=(), scores=scores)

    def _advance(self, deal: Deal) -> After:
        told = len(self.current.events) if self.current else 0
        events = deal.events[told:]
        phase = Phase.SHOW if deal.turn is None else Phase.PLAY
        game = replace(self, phase=phase, current=deal, scores=deal.scores)
        if not deal.is_over:
            return game, events
        if result := game.result:
            return replace(game, phase=Phase.OVER), (*events, Won(result))
        return replace(game, phase=Phase.DEAL, dealer=deal.setup.next_dealer), events
