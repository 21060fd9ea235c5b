"""Holds the pegs of one count or one hand against what it is worth."""

from collections.abc import Iterator

from cribbage.engine.events import Overclaimed, Shown, Turned
from cribbage.notation.records.logged import Peg, Scores
from cribbage.verify.refereeing.mispegging import peg_faults
from cribbage.verify.refereeing.reading import SLIP, UNUSUAL, Reading, Stage, Table, minus, plus

_WRONG_ENDS_TRIED = 6
_MOST_DOUBT_FOR_POINTS = 9


def ends_among(table: Table, start: int, limit: int) -> list[int]:
    """Where the pegs between these steps could be parted, the latest first."""
    steps = table.log.steps
    return [limit, *(at for at in range(limit - 1, start - 1, -1) if isinstance(steps[at], Peg))]


def settlements(table: Table, reading: Reading, ends: list[int], spare: int) -> Iterator[Reading]:
    """For each end, the reading in which the steps up to it pay for the unpegged moments.

    Those with wrong pegs are given only if there is that much doubt to `spare`.
    """
    is_a_hand = any(isinstance(moment.event, Shown) for moment in reading.unpegged)
    # The pegs after a card are mostly all for its count, unless the show follows with no line.
    is_bounded = ends[0] < len(table.log.steps) and not is_a_hand
    right = [end for end in ends if agrees(table, reading, table.pegs(reading.at, end))]
    wrong = [end for end in ends if end not in right]
    for end in right:
        is_early = is_bounded and end != ends[0]
        yield _moved_on(reading, end, reading.deal.scores).doubted(UNUSUAL if is_early else 0)
    if spare < SLIP or _has_heels_in_a_count(reading):
        return
    if right and not (is_bounded or is_a_hand):
        wrong = [end for end in wrong if _is_at_most_a_go(table, table.pegs(right[0], end))]
    # The usual end, and then those with the fewest pegs.
    for end in wrong[:1] + wrong[1:][-_WRONG_ENDS_TRIED:]:
        pegs = table.pegs(reading.at, end)
        is_unusual = len(pegs) != 1 if is_a_hand else is_bounded and end != ends[0]
        yield _mispegged(table, reading, end, pegs).doubted(UNUSUAL if is_unusual else 0)


def agrees(table: Table, reading: Reading, pegs: list[Peg]) -> bool:
    """The last peg of a game may stop at the target, or pass it by as much as it is worth."""
    if not table.is_pegged:
        return True
    pegged, due = table.with_pegs(reading.board, pegs), reading.deal.scores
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
    pegged = table.capped(table.with_pegs(reading.board, pegs))
    allowed = zip(pegged, reading.deal.scores, ahead or (0,) * len(pegged), strict=True)
    if all(points <= due + early for points, due, early in allowed):
        yield reading._replace(stage=Stage.NOTHING, board=pegged).doubted(UNUSUAL)


def unjudged(table: Table, reading: Reading, end: int) -> Reading:
    """The pegs up to `end` are taken as they stand."""
    pegged = table.capped(table.with_pegs(reading.board, table.pegs(reading.at, end)))
    return _moved_on(reading._replace(unpegged=()), end, pegged)


def _mispegged(table: Table, reading: Reading, end: int, pegs: list[Peg]) -> Reading:
    """It carries on from the program's score, so that the next peg is judged afresh."""
    due, pegged = reading.deal.scores, table.capped(table.with_pegs(reading.board, pegs))
    faults = tuple(peg_faults(table, reading, pegs))
    # A program that names its winner has reached the target, whatever it forgot to print.
    is_short = reading.deal.is_won and not reading.deal.at(pegged).is_won
    is_named = is_short and table.log.winners and end == len(table.log.steps)
    out_by = sum(abs(fault.excess) for fault in faults)
    return _moved_on(reading, end, due if is_named else pegged)._replace(
        faults=reading.faults + faults,
        owed=plus(reading.owed, minus(due, pegged)),
        doubt=reading.doubt + SLIP * len(faults) + min(out_by, _MOST_DOUBT_FOR_POINTS),
    )


def _moved_on(reading: Reading, end: int, scores: Scores) -> Reading:
    deal = reading.deal.at(scores)
    return reading._replace(
        stage=Stage.END if deal.is_won else reading.stage,
        deal=deal,
        board=scores,
        at=end,
        unpegged=(),
        judged=reading.moments,
    )


def _is_at_most_a_go(table: Table, pegs: list[Peg]) -> bool:
    """Anything more, after a last count that is already paid, belongs to the show."""
    return sum(peg.points for peg in pegs) <= table.rules.points.go


def _has_heels_in_a_count(reading: Reading) -> bool:
    """That is allowed only if it comes out right."""
    return len(reading.unpegged) > 1 and isinstance(reading.unpegged[0].event, Turned)


def _worth(reading: Reading) -> int:
    """In all, to every side, and with no target."""
    if not reading.unpegged:
        return 0
    first = reading.unpegged[0]
    events = reading.deal.events[len(first.deal.events) :]
    penalties = sum(event.points for event in events if isinstance(event, Overclaimed))
    head_start = sum(first.deal.scores) - sum(reading.board)
    return sum(moment.event.score.points for moment in reading.unpegged) + penalties + head_start
