"""Holds a deal's `score` lines, which say what the program believes, against its pegs."""

from cribbage.notation.records.logged import Believed, Peg, Scores
from cribbage.notation.text import score_line
from cribbage.verify.refereeing.faults import Fault, Offence
from cribbage.verify.refereeing.reading import Reading, Table, minus, plus


def believed(table: Table, reading: Reading) -> Reading:
    """The reading with any faults in them, and with the board as the program has it."""
    if not table.log.beliefs:
        return reading
    drift = (0,) * len(reading.board)
    for belief in table.log.beliefs:
        said = table.capped(belief.scores)
        spans = _pegged_by(table, reading, belief) if table.is_pegged else _passed(reading, belief)
        # A program that printed a wrong peg may still have added the right one.
        for shift in (drift, reading.owed):
            if any(_is_within(table, said, low, high, shift) for low, high in spans):
                drift = shift
                break
        else:
            due = table.capped(plus(spans[-1][0], drift))
            source = "pegs" if table.is_pegged else "cards"
            summary = (
                f"The score is given as {score_line(belief.scores)}, "
                f"but the {source} make it {score_line(due)}."
            )
            reading = reading.faulted(Fault(Offence.SCORE, belief.line, summary))
            drift = plus(drift, minus(said, due))
    if reading.deal.is_won or not any(drift):
        return reading
    # A score past the target is no win by the pegs, so the game is judged as going on.
    board = tuple(
        max(min(score, table.rules.target - 1), 0) for score in plus(reading.board, drift)
    )
    return reading._replace(board=board, owed=minus(reading.owed, drift))


def _pegged_by(table: Table, reading: Reading, belief: Believed) -> list[tuple[Scores, Scores]]:
    """The score may be printed before the pegs that make it, so the next few may be in it too."""
    earlier = [peg for peg in table.pegs(0) if peg.line < belief.line]
    coming: list[Peg] = []
    for step in (step for step in table.log.steps if step.line > belief.line):
        if isinstance(step, Peg):
            coming.append(step)
        elif coming:
            break
    so_far = table.with_pegs(reading.opening, earlier)
    is_cut_off = not coming and table.log.may_be_unfinished
    unpegged = minus(reading.deal.scores, reading.board) if is_cut_off else (0,) * len(so_far)
    return [(so_far, plus(table.with_pegs(so_far, coming), unpegged))]


def _passed(reading: Reading, belief: Believed) -> list[tuple[Scores, Scores]]:
    """With no pegs, any score that the deal passes through near that line will do."""
    moments = reading.moments
    scores = [moment.deal.scores for moment in moments] + [reading.deal.scores]
    laid = [
        at for at, moment in enumerate(moments) if moment.line < belief.line and moment.deal.pile
    ]
    return [(each, each) for each in scores[laid[-1] if laid else 0 :]]


def _is_within(table: Table, said: Scores, low: Scores, high: Scores, shift: Scores) -> bool:
    low, high = (table.capped(plus(scores, shift)) for scores in (low, high))
    return all(a <= score <= b for a, score, b in zip(low, said, high, strict=True))
