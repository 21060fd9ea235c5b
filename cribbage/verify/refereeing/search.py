"""Finds the reading of a deal that has the fewest faults."""

from collections.abc import Hashable, Iterator
from operator import attrgetter

from cribbage.verify.refereeing.counts import readings_of_a_count
from cribbage.verify.refereeing.ending import ended
from cribbage.verify.refereeing.hands import readings_of_a_hand
from cribbage.verify.refereeing.reading import ILLEGAL_MOVE, SLIP, UNUSUAL, Reading, Stage, Table
from cribbage.verify.refereeing.settling import ends_among, settlements, stopped

_ANY_DOUBT = 1000 * SLIP
_TIE_BREAKS = SLIP // 2


class TooManyFaultsError(ValueError):
    """No reading has so few."""


def likeliest(table: Table, openings: list[Reading], most_faults: int | None = None) -> Reading:
    """The fewer faults that a search allows, the quicker it is, and most deals have none."""
    limits = [faults * SLIP + _TIE_BREAKS for faults in (0, 2)] + [_ANY_DOUBT]
    for limit in limits if most_faults is None else [most_faults * SLIP + _TIE_BREAKS]:
        search = _Search(table, limit)
        for opening in openings:
            search.follow(opening)
        if search.best:
            return search.best
    raise TooManyFaultsError


class _Search:
    """Depth first, dropping a reading once it has more doubt than the best that is finished."""

    def __init__(self, table: Table, limit: int) -> None:
        self.best: Reading | None = None
        self._table = table
        self._limit = limit
        self._least_doubt: dict[Hashable, int] = {}

    def follow(self, reading: Reading) -> None:
        if reading.doubt > self._limit:
            return
        if reading.stage is Stage.NOTHING:
            self.best, self._limit = reading, reading.doubt - 1
            return
        place = (reading.stage, reading.at, reading.deal.turn, reading.to_show)
        key = (place, reading.board, len(reading.unpegged))
        if self._least_doubt.get(key, _ANY_DOUBT) <= reading.doubt:
            return
        self._least_doubt[key] = reading.doubt
        for round in self._rounds(reading):
            for each in sorted(round, key=attrgetter("doubt")):
                self.follow(each)
            if reading.doubt > self._limit:
                return

    def _rounds(self, reading: Reading) -> Iterator[list[Reading]]:
        table = self._table
        match reading.stage:
            case Stage.HEELS:
                yield list(_readings_of_heels(table, reading, self._limit))
            case Stage.PLAY:
                yield from readings_of_a_count(table, reading, self._limit)
            case Stage.SHOW:
                yield from readings_of_a_hand(table, reading, self._limit)
            case Stage.END:
                yield [ended(table, reading)]
                return
        is_all_read = not (reading.unpegged or table.log.steps[reading.at :])
        if table.log.winners and is_all_read and reading.doubt + ILLEGAL_MOVE <= self._limit:
            yield [ended(table, reading)]


def _readings_of_heels(table: Table, reading: Reading, limit: int) -> Iterator[Reading]:
    log, gap = table.log, table.gap_after(-1)
    reading = reading._replace(stage=Stage.PLAY)
    yield from settlements(table, reading, ends_among(table, 0, gap), limit - reading.doubt)
    if gap == len(log.steps) and log.may_be_unfinished:
        yield from stopped(table, reading)
    # It may be pegged along with the first count.
    if table.lays and reading.deal.scores != reading.board and not reading.deal.is_won:
        yield reading.doubted(UNUSUAL)
