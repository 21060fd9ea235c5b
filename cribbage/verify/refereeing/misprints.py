"""A line that breaks a rule may be only misprinted, with the game going on as it should."""

from collections.abc import Iterator
from dataclasses import replace

from cribbage.notation.records.logged import Lay, LoggedDeal
from cribbage.verify.refereeing.faults import Fault, Offence


def corrections(log: LoggedDeal, fault: Fault) -> Iterator[LoggedDeal]:
    """The deal as it might have been meant, if the fault is of a kind that a misprint makes."""
    seats = range(len(log.game.names))
    if fault.offence is Offence.DEALER:
        for seat in seats:
            if seat != log.dealer.seat:
                yield replace(log, dealer=log.dealer._replace(seat=seat))
    elif fault.offence is Offence.LAY_NOT_HELD:
        [(at, lay)] = (pair for pair in enumerate(log.steps) if pair[1].line == fault.line)
        assert isinstance(lay, Lay)
        holders = [seat for seat in seats if seat != lay.seat and lay.card in log.hands[seat].cards]
        before, after = log.steps[:at], log.steps[at + 1 :]
        yield replace(log, steps=before + after)
        for seat in holders:
            yield replace(log, steps=[*before, lay._replace(seat=seat), *after])
