"""Reads a program's log a deal at a time. It refuses what it cannot read, and judges nothing."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cribbage.engine.cards import Cards
from cribbage.engine.errors import CribbageError, RecordError
from cribbage.engine.muggins import Claim
from cribbage.engine.rules import SIX_CARD, RuleSet
from cribbage.engine.setup import check_players, check_scores
from cribbage.notation.records import lines
from cribbage.notation.records.lines import BEGIN_WITH_DEALER, BEGIN_WITH_PLAYERS, Line, Words
from cribbage.notation.records.logged import (
    Believed,
    Go,
    Lay,
    Listed,
    LoggedDeal,
    LoggedGame,
    Named,
    Peg,
    Sequel,
    Show,
)
from cribbage.notation.records.writing import check_names
from cribbage.notation.text import shortened

MOST_LINES_IN_A_DEAL = 500
MOST_CARDS_IN_A_LINE = 13
_PASSED_OVER_KEPT = 5
_ONLY_A_NAME = ("dealer", "go", "winner")


class PassedOver(NamedTuple):
    file: str
    line: int
    text: str


class LogReader:
    """`rules` overrides those that a log names. The counts are of all the logs read so far."""

    def __init__(self, rules: RuleSet | None = None) -> None:
        self.games = 0
        self.passed_over = 0
        self.first_passed_over: list[PassedOver] = []
        self._override = rules

    def deals(self, file: str, text: Iterable[str]) -> Iterator[LoggedDeal]:
        """A line that cannot be read raises `RecordError`, with its place."""
        log, earlier_games = _Log(file, self._override), self.games
        for number, written in enumerate(text, 1):
            line = Line.of(number, written)
            try:
                is_read = not line.word or log.read(line)
            except CribbageError as error:
                raise RecordError(f"{file}:{number}: {error}") from None
            if not is_read:
                self._pass_over(file, line)
            self.games = earlier_games + log.games
            while log.finished:
                yield log.finished.pop()
        if log.deal:
            yield log.deal

    def _pass_over(self, file: str, line: Line) -> None:
        self.passed_over += 1
        if len(self.first_passed_over) < _PASSED_OVER_KEPT:
            text = shortened(line.text.strip(), 80)
            self.first_passed_over.append(PassedOver(file, line.number, text))


class _Log:
    """One file. Each method that reads a line changes nothing unless it can read all of it."""

    def __init__(self, file: str, override: RuleSet | None) -> None:
        self.games = 0
        self.deal: LoggedDeal | None = None
        self.finished: list[LoggedDeal] = []
        self._file = file
        self._override = override
        self._rules = override or SIX_CARD
        self._muggins = False
        self._begun: LoggedGame | None = None
        self._head_start: list[Peg] = []
        self._lines_in_the_deal = 0

    def read(self, line: Line) -> bool:
        """Returns whether it is a line of the record."""
        if line.word not in _WORDS or (line.word == "cut" and not self._is_cut_for_deal(line)):
            return False
        deal = self.deal
        is_sentence = line.text.split()[0].istitle()  # Such as "Dealer Ann shuffles".
        if is_sentence and line.word in _ONLY_A_NAME and len(line.rest) > 1:
            return False
        try:
            _WORDS[line.word](self, line)
        except CribbageError:
            if is_sentence:
                return False
            raise
        self._lines_in_the_deal = self._lines_in_the_deal + 1 if self.deal is deal else 1
        if self._lines_in_the_deal > MOST_LINES_IN_A_DEAL:
            raise RecordError(f"A deal has at most {MOST_LINES_IN_A_DEAL} lines.")
        if self.deal:
            self.deal.last_line = line.number
        return True

    def rules(self, line: Line) -> None:
        self._rules = self._override or lines.read_rules(line)
        self._muggins = lines.has_muggins(line)
        self._end_the_deal(Sequel.ANOTHER_GAME, line)
        self._begun, self._lines_in_the_deal = None, 0

    def players(self, line: Line) -> None:
        rules, names = self._rules, tuple(line.rest)
        try:
            check_players(rules, len(names))
        except CribbageError as error:
            raise RecordError(f"{error} Names are one word, and rules are named first.") from None
        check_names(names)
        self._end_the_deal(Sequel.ANOTHER_GAME, line)
        self.games += 1
        scores = (0,) * rules.sides(len(names))
        self._begun = LoggedGame(self._file, self.games, rules, self._muggins, names, scores)
        self._head_start, self._lines_in_the_deal = [], 0

    def cut(self, line: Line) -> None:
        card = lines.read_card(line.rest[1:])
        self._game.cuts.append(Listed(line.number, self._seat(line), (card,)))

    def score(self, line: Line) -> None:
        game, deal = self._game, self.deal
        scores = tuple(map(lines.read_number, line.rest))
        if len(scores) != len(game.scores):
            raise RecordError(f"A score is {len(game.scores)} numbers, one for each side.")
        if deal and (deal.number > 1 or deal.starter or deal.steps):
            deal.beliefs.append(Believed(line.number, scores))
        elif not self._head_start:
            check_scores(game.rules, len(game.names), scores)
            game.scores = scores

    def dealer(self, line: Line) -> None:
        dealer = Named(line.number, self._seat(line))
        number = self.deal.number + 1 if self.deal else 1
        self._end_the_deal(Sequel.ANOTHER_DEAL, line)
        self.deal = LoggedDeal(self._game, number, dealer, steps=[*self._head_start])
        self._head_start = []

    def hand(self, line: Line) -> None:
        seat = self._seat(line)
        if seat in self._deal.hands:
            raise RecordError(BEGIN_WITH_DEALER)
        self._deal.hands[seat] = Listed(line.number, seat, _cards(line.rest[1:]))

    def throw(self, line: Line) -> None:
        self._deal.throws.append(Listed(line.number, self._seat(line), _cards(line.rest[1:])))

    def pack(self, line: Line) -> None:
        self._deal.added.append(Listed(line.number, self._deal.dealer.seat, _cards(line.rest)))

    def starter(self, line: Line) -> None:
        deal = self._deal
        if deal.starter:
            raise RecordError("A deal has one starter, and begins with its dealer.")
        for seat, name in enumerate(self._game.names):
            if seat not in deal.hands:
                raise RecordError(f"The deal has no hand line for {name}.")
        deal.starter = Listed(line.number, deal.dealer.seat, (lines.read_card(line.rest),))

    def lay(self, line: Line) -> None:
        seat, (card, claim) = self._seat(line), self._claim(line)
        self._deal_in_play.steps.append(Lay(line.number, seat, lines.read_card(card), claim))

    def go(self, line: Line) -> None:
        self._deal_in_play.steps.append(Go(line.number, self._seat(line)))

    def show(self, line: Line) -> None:
        seat, (what, claim) = self._seat(line), self._claim(line)
        self._deal_in_play.steps.append(Show(line.number, seat, lines.shows_the_crib(what), claim))

    def peg(self, line: Line) -> None:
        peg = Peg(line.number, self._seat(line), lines.read_number(" ".join(line.rest[1:])))
        if peg.points:
            (self.deal.steps if self.deal else self._head_start).append(peg)

    def winner(self, line: Line) -> None:
        self._deal.winners.append(Named(line.number, self._seat(line)))

    @property
    def _game(self) -> LoggedGame:
        if self._begun is None:
            raise RecordError(BEGIN_WITH_PLAYERS)
        return self._begun

    @property
    def _deal(self) -> LoggedDeal:
        if self.deal is None:
            raise RecordError(BEGIN_WITH_DEALER if self._begun else BEGIN_WITH_PLAYERS)
        return self.deal

    @property
    def _deal_in_play(self) -> LoggedDeal:
        if self._deal.starter is None:
            raise RecordError("The deal has no starter line, which comes before the play.")
        return self._deal

    def _is_cut_for_deal(self, line: Line) -> bool:
        """Logs use this word for other things, such as the starter."""
        names = self._begun.names if self._begun and not self.deal else ()
        return any(word in names for word in line.rest[:1])

    def _end_the_deal(self, sequel: Sequel, line: Line) -> None:
        if self.deal:
            self.deal.sequel, self.deal.sequel_line = sequel, line.number
            self.finished.append(self.deal)
        self.deal = None

    def _seat(self, line: Line) -> int:
        return lines.read_seat(line.rest, self._game.names)

    def _claim(self, line: Line) -> tuple[Words, Claim | None]:
        game = self._game
        words, claim = lines.read_claim(line.rest[1:], game.names)
        if claim and claim.caller is not None:
            if not game.muggins:
                raise RecordError("To call muggins, end the rules line: with muggins")
            if game.rules.side(claim.caller) == game.rules.side(self._seat(line)):
                raise RecordError("Only an opponent can call muggins.")
        return words, claim


_WORDS: dict[str, Callable[[_Log, Line], None]] = {
    "rules": _Log.rules,
    "players": _Log.players,
    "cut": _Log.cut,
    "score": _Log.score,
    "dealer": _Log.dealer,
    "hand": _Log.hand,
    "throw": _Log.throw,
    "pack": _Log.pack,
    "starter": _Log.starter,
    "lay": _Log.lay,
    "go": _Log.go,
    "show": _Log.show,
    "peg": _Log.peg,
    "winner": _Log.winner,
}


def _cards(words: Words) -> Cards:
    cards = lines.read_cards(words)
    if not 0 < len(cards) <= MOST_CARDS_IN_A_LINE:
        raise RecordError(f"Expected 1 to {MOST_CARDS_IN_A_LINE} cards, not {len(cards)}.")
    return cards
