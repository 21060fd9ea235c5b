"""Judges the deals of a log in turn, each from the score that the program had reached."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from cribbage.engine.events import Turned
from cribbage.engine.referee import REFEREE, Referee
from cribbage.notation.records.logged import LoggedDeal, Peg, Scores, Sequel
from cribbage.verify.refereeing.beliefs import believed
from cribbage.verify.refereeing.dealing import Dealing, dealer_faults, first_dealer_faults
from cribbage.verify.refereeing.faults import Fault, Offence
from cribbage.verify.refereeing.followed import Followed
from cribbage.verify.refereeing.hands import with_the_order_of_the_show
from cribbage.verify.refereeing.misprints import corrections
from cribbage.verify.refereeing.reading import Moment, Reading, Stage, Table, plus
from cribbage.verify.refereeing.search import TooManyFaultsError, likeliest


class Occasion(NamedTuple):
    """A deal with all that is needed to judge it.

    `dealers` dealt the first and the one before. `leads` are the lines that begin counts, if known.
    """

    log: LoggedDeal
    scores: Scores
    dealers: tuple[int, int]
    is_pegged: bool
    leads: frozenset[int] = frozenset()


class Ruling(NamedTuple):
    """There is no `reading` of a deal that stops before its starter."""

    occasion: Occasion
    faults: tuple[Fault, ...]
    reading: Reading | None

    @property
    def is_won(self) -> bool:
        return (
            self.reading is not None and max(self.reading.board) >= self.reading.deal.rules.target
        )


def rulings(deals: Iterable[LoggedDeal]) -> Iterator[Ruling | None]:
    """None is for a deal that follows the end of its game, and so has no score to start from."""
    last: Ruling | None = None
    owed: Scores = ()
    for log in deals:
        if log.number == 1:
            last, owed = None, (0,) * len(log.game.scores)
        if last and last.is_won:
            yield None
            continue
        last = _allowing_for_a_misprint(ruling_on(_occasion(log, last)))
        if again := _with_points_restored(last, owed):
            last, owed = again, (0,) * len(owed)
        if last.reading:
            owed = plus(owed, last.reading.owed)
        yield last


def ruling_on(
    occasion: Occasion, referee: Referee = REFEREE, most_faults: int | None = None
) -> Ruling:
    """With a mistaken referee, a program that makes the same mistakes has no faults.

    If the play and the show have over `most_faults`, it raises `TooManyFaultsError`.
    """
    log = occasion.log
    rules, players = referee.rule_set(log.game.rules), len(log.game.names)
    is_first = log.number == 1
    setup = referee.set_up(rules, players, log.dealer.seat, is_first and not any(occasion.scores))
    dealing = Dealing(log, rules, setup)
    if is_first:
        faults = [*first_dealer_faults(log, referee), *dealing.faults]
    else:
        before = referee.set_up(rules, players, occasion.dealers[1], False)
        faults = [*dealer_faults(log, before), *dealing.faults]
    if log.starter is None:
        if log.winners:
            said = "A winner is named before the starter is turned, when nobody can have gone out."
            faults.append(Fault(Offence.WINNER, log.winners[0].line, said))
        elif log.sequel is Sequel.ANOTHER_DEAL:
            said = "The deal stops before its starter, and should be played out."
            faults.append(Fault(Offence.UNLAID, log.last_line, said))
        return Ruling(occasion, tuple(faults), None)

    table = Table(log, rules, dealing.doubtful, occasion.is_pegged, occasion.leads)
    scores = plus(occasion.scores, setup.head_start)
    [starter], hands = log.starter.cards, dealing.hands
    deal = Followed.begin(rules, log.dealer.seat, hands, dealing.crib, starter, scores, referee)
    turned = deal.events[0]
    assert isinstance(turned, Turned)
    heels = Moment(log.starter.line, turned, deal.before_the_starter(scores))
    # A head start may be pegged, or left unsaid.
    openings = [
        Reading(Stage.HEELS, deal.led(), board, board, (0,) * len(board), unpegged=(heels,))
        for board in dict.fromkeys((scores, occasion.scores))
    ]
    openings = [with_the_order_of_the_show(table, each) for each in openings]
    reading = believed(table, likeliest(table, openings, most_faults))
    faults += reading.faults
    return Ruling(occasion, tuple(sorted(faults, key=lambda fault: fault.line)), reading)


def _occasion(log: LoggedDeal, last: Ruling | None) -> Occasion:
    has_pegs = any(isinstance(step, Peg) for step in log.steps)
    if last is None:
        return Occasion(log, log.game.scores, (log.dealer.seat, log.dealer.seat), has_pegs)
    before = last.occasion
    scores = last.reading.board if last.reading else before.scores
    dealer = last.reading.deal.setup.dealer if last.reading else before.log.dealer.seat
    dealers = (before.dealers[0], dealer)
    return Occasion(log, scores, dealers, has_pegs or before.is_pegged)


def _allowing_for_a_misprint(ruling: Ruling) -> Ruling:
    """If one line put right leaves no fault, that line is the only one."""
    occasion = ruling.occasion
    for fault in ruling.faults if len(ruling.faults) > 1 else ():
        for log in corrections(occasion.log, fault):
            with suppress(TooManyFaultsError):
                meant = ruling_on(occasion._replace(log=log), most_faults=0)
                if not meant.faults:
                    return Ruling(occasion, (fault,), meant.reading)
    return ruling


def _with_points_restored(ruling: Ruling, owed: Scores) -> Ruling | None:
    """If an earlier peg was only misprinted, the program's score is not what its pegs make it."""
    occasion = ruling.occasion
    if not (ruling.faults and any(owed)):
        return None
    scores = plus(occasion.scores, owed)
    log = occasion.log
    is_about_the_score = ruling.is_won or log.beliefs or log.sequel is not Sequel.ANOTHER_DEAL
    if not is_about_the_score or not all(0 <= each < log.game.rules.target for each in scores):
        return None
    again = ruling_on(occasion._replace(scores=scores))
    return None if again.faults else again
