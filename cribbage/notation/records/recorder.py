"""Turns the lines of one game into moves, playing each as it comes."""

from collections.abc import Callable
from dataclasses import replace

from cribbage.engine.cards import Card, Cards, check_distinct
from cribbage.engine.errors import RecordError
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
from cribbage.engine.record import Record
from cribbage.engine.setup import added_from_the_pack
from cribbage.notation.records.lines import (
    BEGIN_WITH_DEALER,
    Words,
    read_card,
    read_cards,
    read_claim,
    read_number,
    read_seat,
    shows_the_crib,
)
from cribbage.notation.records.pegs import Pegs
from cribbage.notation.records.writing import check_names
from cribbage.notation.text import score_line


class Recorder:
    """A `show` line may be left out, so the end of a deal also counts any hands left."""

    def __init__(self, opening: Record) -> None:
        check_names(opening.players)
        self._opening = opening
        self._game = opening.start
        self._moves: list[Move] = []
        # Lines that are only part of a move wait here for the rest.
        self._cuts: dict[int, Card] = {}
        self._hands: dict[int, Cards] = {}
        self._added: Cards = ()
        self._throws: list[ThrowMove] = []
        self._pegs = Pegs(self._game)
        self._head_start_to_peg = opening.rules.head_start

    def read(self, word: str, words: Words) -> None:
        WORDS[word](self, words)

    def finish(self) -> Record:
        """The game so far, with as many hands counted as its pegs account for."""
        while self._game.phase is Phase.SHOW and self._pegs.are_ahead_of(self._game):
            self._make(ShowMove())
        if self._is_between_deals and not self._hands and self._pegs.are_ahead_of(self._game):
            self._pegs.check(self._game)
        return replace(self._opening, moves=tuple(self._moves))

    def cut(self, words: Words) -> None:
        # Logs use this word for other things, such as the starter.
        if self._game.phase is not Phase.CUT or not set(words[:1]) & set(self._opening.players):
            return
        self._cuts[self._seat(words)] = read_card(words[1:])
        cutting = self._game.waiting_for
        if len(self._cuts) == len(cutting):
            if set(self._cuts) != set(cutting):
                raise RecordError("Only those who tied for lowest cut again.")
            self._make(CutMove(tuple(self._cuts.pop(seat) for seat in cutting)))

    def score(self, words: Words) -> None:
        scores = tuple(map(read_number, words))
        if self._game.phase is Phase.CUT and not self._moves:
            self._open(replace(self._opening, scores=scores))
        elif any(isinstance(move, StarterMove) for move in self._moves):
            self._pegs.move_to(scores)
        elif scores != self._game.scores:
            raise RecordError("Give the starting score straight after the players.")

    def dealer(self, words: Words) -> None:
        seat = self._seat(words)
        if self._game.phase is Phase.CUT and not self._moves:
            self._open(replace(self._opening, dealer=seat))
        self._finish_the_deal()
        if self._game.phase is not Phase.DEAL or self._hands:
            raise RecordError(f"A deal cannot begin: the game is waiting for {self._game.phase}.")
        self._check_turn(seat, "deal")

    def hand(self, words: Words) -> None:
        seat = self._seat(words)
        if self._game.phase is not Phase.DEAL or seat in self._hands:
            raise RecordError(BEGIN_WITH_DEALER)
        self._hands[seat] = _distinct_cards(words[1:])
        self._deal_once_whole()

    def pack(self, words: Words) -> None:
        if self._game.phase is not Phase.DEAL:
            raise RecordError("The pack has no more cards to add to the crib.")
        self._added += _distinct_cards(words)
        self._deal_once_whole()

    def throw(self, words: Words) -> None:
        move = ThrowMove(self._seat(words), _distinct_cards(words[1:]))
        if self._hands:
            self._throws.append(move)
        else:
            self._make(move)

    def starter(self, words: Words) -> None:
        if self._hands:
            raise RecordError("A hand, or the cards that the pack adds to the crib, are missing.")
        self._head_start_to_peg = 0
        self._make(StarterMove(read_card(words)))

    def lay(self, words: Words) -> None:
        seat = self._seat(words)
        card, claim = read_claim(words[1:], self._opening.players)
        if self._game.phase is Phase.PLAY:
            self._check_turn(seat, "lay a card")
        self._make(LayMove(seat, read_card(card), claim))

    def go(self, words: Words) -> None:
        self._seat(words)

    def show(self, words: Words) -> None:
        seat = self._seat(words)
        what, claim = read_claim(words[1:], self._opening.players)
        is_crib = shows_the_crib(what)
        # A hand that scored nothing may have no line at all.
        while (deal := self._game.current) and deal.to_show:
            if (deal.to_show[0].seat, deal.to_show[0].crib) == (seat, is_crib):
                break
            self._make(ShowMove())
        self._make(ShowMove(claim))

    def peg(self, words: Words) -> None:
        side = self._game.rules.side(self._seat(words))
        points = read_number(" ".join(words[1:]))
        if points and points == self._head_start_to_peg:  # The game gives it without being told.
            self._head_start_to_peg = 0
        elif self._game.phase is Phase.CUT:
            raise RecordError("Nothing but a head start is pegged before the first deal.")
        else:
            self._pegs.add(side, points)

    def winner(self, words: Words) -> None:
        side = self._game.rules.side(self._seat(words))
        self._finish_the_deal()
        result = self._game.result
        if result is None or result.winner != side:
            raise RecordError(f"{words[0]} has not won at {score_line(self._game.scores)}.")

    @property
    def _is_between_deals(self) -> bool:
        return self._game.phase in (Phase.DEAL, Phase.OVER)

    def _open(self, opening: Record) -> None:
        self._opening, self._game = opening, opening.start
        self._pegs = Pegs(self._game)

    def _make(self, move: Move) -> None:
        self._game, _ = self._game.apply(move)
        self._moves.append(move)
        if isinstance(move, CutMove):  # It may have brought a head start.
            self._pegs = Pegs(self._game)

    def _deal_once_whole(self) -> None:
        players = self._game.players
        from_the_pack = added_from_the_pack(self._game.rules, players)
        if len(self._hands) == players and len(self._added) >= from_the_pack:
            self._make(DealMove(tuple(self._hands[seat] for seat in range(players)), self._added))
            for throw in self._throws:
                self._make(throw)
            self._hands, self._added, self._throws = {}, (), []

    def _finish_the_deal(self) -> None:
        while self._game.phase is Phase.SHOW:
            self._make(ShowMove())
        if self._is_between_deals:
            self._pegs.check(self._game)

    def _check_turn(self, seat: int, to_do: str) -> None:
        [due], names = self._game.waiting_for, self._opening.players
        if seat != due:
            raise RecordError(f"It is {names[due]}'s turn to {to_do}, not {names[seat]}'s.")

    def _seat(self, words: Words) -> int:
        return read_seat(words, self._opening.players)


def _distinct_cards(words: Words) -> Cards:
    """A card given twice in a line is blamed on that line, not on the one that ends the deal."""
    cards = read_cards(words)
    check_distinct(cards)
    return cards


WORDS: dict[str, Callable[[Recorder, Words], None]] = {
    "cut": Recorder.cut,
    "score": Recorder.score,
    "dealer": Recorder.dealer,
    "hand": Recorder.hand,
    "pack": Recorder.pack,
    "throw": Recorder.throw,
    "starter": Recorder.starter,
    "lay": Recorder.lay,
    "go": Recorder.go,
    "show": Recorder.show,
    "peg": Recorder.peg,
    "winner": Recorder.winner,
}
