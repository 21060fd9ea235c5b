"""Holds the pegs of one count or one hand against what it is worth."""

from collections.abc import Iterator, Sequence

from cribbage.engine.events import Overclaimed, Turned
from cribbage.notation.records.logged import Peg, Scores
from cribbage.verify.refereeing.mispegging import peg_faults
from cribbage.verify.refereeing.reading import SLIP, UNUSUAL, Reading, Stage, Table

_WRONG_ENDS_TRIED = 6
_MOST_DOUBT_FOR_POINTS = 9


def ends_among(table: Table, start: int, limit: int) -> list[int]:
    """Where the pegs between these steps could be parted, the latest first."""
    steps = table.log.steps
    return [limit, *(at for at in range(limit - 1, start - 1, -1) if isinstance(steps[at], Peg))]


def settlements(
    table: Table, reading: Reading, ends: Sequence[int], spare: int, is_for_a_hand: bool = False
) -> Iterator[Reading]:
    """For each end, the reading in which the steps up to it pay for the unpegged moments.

    Those with wrong pegs are given only if there is that much doubt to `spare`.
    """
    wrong = []
    for end in ends:
        pegs = table.pegs(reading.at, end)
        if agrees(table, reading, pegs):
            is_early = end != ends[0] and not is_for_a_hand
            yield _moved_on(reading, end, reading.deal.scores).doubted(UNUSUAL if is_early else 0)
        else:
            wrong.append((end, pegs))
    if spare < SLIP or _has_heels_in_a_count(reading):
        return
    # The usual end, and then those with the fewest pegs.
    for end, pegs in wrong[:1] + wrong[1:][-_WRONG_ENDS_TRIED:]:
        # A hand is mostly one peg, and the pegs after a card are mostly all for its count.
        unusual = len(pegs) != 1 if is_for_a_hand else end != ends[0]
        yield _mispegged(table, reading, end, pegs).doubted(UNUSUAL if unusual else 0)


def agrees(table: Table, reading: Reading, pegs: list[Peg]) -> bool:
    """The last peg of a game may stop at the target, or pass it by as much as it is worth."""
    if not table.is_pegged:
        return True
    pegged, due = table.plus(reading.board, pegs), reading.deal.scores
    if pegged == due:
        return True
    if table.capped(pegged) != table.capped(due):
        return False
    return sum(peg.points for peg in pegs) <= _worth(reading)


def stopped(table: Table, reading: Reading, ahead: Scores = ()) -> Iterator[Reading]:
    """The reading in which the record stops before this is all pegged, if its pegs allow that.

    Each side may have pegged `ahead` for what was about to happen.
    """
    pegs = table.pegs(reading.at)
    pegged = table.capped(table.plus(reading.board, pegs))
    allowed = zip(pegged, reading.deal.scores, ahead or (0,) * len(pegged), strict=True)
    if all(points <= due + early for points, due, early in allowed):
        yield reading._replace(stage=Stage.NOTHING, board=pegged).doubted(UNUSUAL)


def unjudged(table: Table, reading: Reading, end: int) -> Reading:
    """The pegs up to `end` are taken as they stand."""
    pegged = table.capped(table.plus(reading.board, table.pegs(reading.at, end)))
    return _moved_on(reading._replace(unpegged=()), end, pegged)


def _mispegged(table: Table, reading: Reading, end: int, pegs: list[Peg]) -> Reading:
    """It carries on from the program's score, so that the next peg is judged afresh."""
    due, pegged = reading.deal.scores, table.capped(table.plus(reading.board, pegs))
    faults = tuple(peg_faults(table, reading, pegs))
    # A program that names its winner has reached the target, whatever it forgot to print.
    is_named = table.log.winners and end == len(table.log.steps) and reading.deal.is_won
    short = [right - given for right, given in zip(due, pegged, strict=True)]
    return _moved_on(reading, end, due if is_named else pegged)._replace(
        faults=reading.faults + faults,
        owed=tuple(map(sum, zip(reading.owed, short, strict=True))),
        doubt=reading.doubt
        + SLIP * len(faults)
        + min(sum(map(abs, short)), _MOST_DOUBT_FOR_POINTS),
    )


def _moved_on(reading: Reading, end: int, scores: Scores) -> Reading:
    deal = reading.deal.at(scores)
    return reading._replace(
        stage=Stage.END if deal.is_won else reading.stage,
        deal=deal,
        board=scores,
        at=end,
        unpegged=(),
        judged=reading.judged + reading.unpegged,
    )


def _has_heels_in_a_count(reading: Reading) -> bool:
    """That is allowed only if it comes out right."""
    return len(reading.unpegged) > 1 and isinstance(reading.unpegged[0].event, Turned)


def _worth(reading: Reading) -> int:
    """In all, to every side, and with no target."""
    first = reading.unpegged[0]
    events = reading.deal.events[len(first.deal.events) :]
    penalties = sum(event.points for event in events if isinstance(event, Overclaimed))
    head_start = sum(first.deal.scores) - sum(reading.board)
    return sum(moment.event.score.points for moment in reading.unpegged) + penalties + head_start
