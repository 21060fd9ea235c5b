"""Judges the end of a deal: whatever follows the show or the win, and the winner."""

from collections.abc import Iterator

from cribbage.engine.events import Shown
from cribbage.engine.result import winner_of
from cribbage.notation.records.logged import Go, Lay, Peg, Sequel, Show, Step
from cribbage.notation.text import score_line
from cribbage.verify.refereeing.faults import Fault, Labelled, Offence
from cribbage.verify.refereeing.followed import Followed
from cribbage.verify.refereeing.reading import Reading, Stage, Table
from cribbage.verify.refereeing.settling import unjudged

_DOINGS = {Lay: "A card is laid", Peg: "More is pegged", Show: "A hand is counted"}


def ended(table: Table, reading: Reading) -> Reading:
    if fault := next(_faults(table, reading), None):
        if not reading.deal.is_won:
            reading = unjudged(table, reading, len(table.log.steps))
        reading = reading.faulted(fault)
    return reading._replace(stage=Stage.NOTHING)


def after_the_win(table: Table, deal: Followed, line: int, doing: str) -> Fault:
    side = deal.scores.index(max(deal.scores))
    said = (
        f"{doing}, but the game should have ended at {score_line(deal.scores)}, "
        f"when {table.side_name(side)} reached {table.rules.target}."
    )
    return Fault(Offence.AFTER_THE_WIN, line, said, _cards(table, deal))


def _faults(table: Table, reading: Reading) -> Iterator[Fault]:
    log, deal = table.log, reading.deal
    if deal.is_won:
        won_at = max((peg.line for peg in table.pegs(0, reading.at)), default=0)
        shows = (show for show in table.shows if show.line > won_at)
        for step in sorted({*shows, *log.steps[reading.at :]}, key=lambda step: step.line):
            if not (isinstance(step, Go) or _is_counted(step, deal)):
                yield after_the_win(table, deal, step.line, _DOINGS[type(step)])
        if log.sequel is Sequel.ANOTHER_DEAL:
            yield after_the_win(table, deal, log.sequel_line, "Another deal begins")
    for peg in table.pegs(reading.at):
        said = f"{table.name(peg.seat)} pegs {peg.points}, but all has been counted."
        yield Fault(Offence.CRIB_PEGS, peg.line, said, _cards(table, deal), excess=peg.points)
    winner, scores = winner_of(deal.scores, table.rules), score_line(deal.scores)
    for line, seat in log.winners:
        if table.rules.side(seat) != winner:
            should = f"the game should go on to {table.rules.target}"
            should = should if winner is None else f"{table.side_name(winner)} has won"
            said = f"{table.name(seat)} is named the winner at {scores}, but {should}."
            yield Fault(Offence.WINNER, line, said, _cards(table, deal))


def _is_counted(step: Step, deal: Followed) -> bool:
    """The winning hand's `show` line may come after its peg."""
    shown = ((event.seat, event.crib) for event in deal.events if isinstance(event, Shown))
    return isinstance(step, Show) and (step.seat, step.crib) in shown


def _cards(table: Table, deal: Followed) -> tuple[Labelled, ...]:
    rules = table.rules
    return (
        *((f"{table.name(seat)}'s hand", hand) for seat, hand in enumerate(deal.hands)),
        (rules.crib_word.capitalize(), deal.crib),
        (rules.starter_word.capitalize(), (deal.starter,)),
    )
