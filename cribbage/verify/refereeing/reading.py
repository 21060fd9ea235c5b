"""One way to read a deal's log, as far as it has got.

A log does not say where a count ends, or which hand a peg is for. So there are several readings,
each with its faults, and the one that is judged is the one with the least `doubt`.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from cribbage.engine.cards import Cards
from cribbage.engine.events import Scored
from cribbage.engine.position import Uncounted
from cribbage.engine.rules import RuleSet
from cribbage.notation.records.logged import Lay, LoggedDeal, Peg, Scores, Show
from cribbage.protocol.ops.deal import capped
from cribbage.verify.refereeing.faults import Fault, Offence
from cribbage.verify.refereeing.followed import Followed

# Doubts. All that are less than a slip only settle ties between readings with as many faults.
SLIP = 1000
ILLEGAL_MOVE = 1100  # Programs peg wrongly more often than they move wrongly.
UNUSUAL = 10


class Stage(Enum):
    """What is to be judged next."""

    HEELS = auto()
    PLAY = auto()
    SHOW = auto()
    END = auto()
    NOTHING = auto()


class Moment(NamedTuple):
    """Something that may score, with its line, and the deal as it was just before the pegging."""

    line: int
    event: Scored
    deal: Followed


class Reading(NamedTuple):
    """`at` is the next step of the log, and `board` the score that the pegs before it make.

    The deal's own score is ahead of that by whatever the `unpegged` moments are worth. `opening`
    is the board before any peg, and `owed` what each side has lost by the faults so far.
    """

    stage: Stage
    deal: Followed
    opening: Scores
    board: Scores
    owed: Scores
    at: int = 0
    counts: int = 0
    to_show: tuple[Uncounted, ...] = ()
    unpegged: tuple[Moment, ...] = ()
    judged: tuple[Moment, ...] = ()
    faults: tuple[Fault, ...] = ()
    doubt: int = 0

    def faulted(self, fault: Fault, doubt: int = ILLEGAL_MOVE) -> "Reading":
        return self._replace(faults=(*self.faults, fault), doubt=self.doubt + doubt)

    def doubted(self, doubt: int) -> "Reading":
        return self._replace(doubt=self.doubt + doubt) if doubt else self

    def has(self, *offences: Offence) -> bool:
        return any(fault.offence in offences for fault in self.faults)

    @property
    def moments(self) -> tuple[Moment, ...]:
        return self.judged + self.unpegged

    @property
    def leads(self) -> frozenset[int]:
        return frozenset(moment.line for moment in self.moments if len(moment.deal.pile) == 1)

    def after(self, line: int, before: Followed, deal: Followed) -> "Reading":
        """With the deal moved on by one thing that may score."""
        event = deal.events[len(before.events)]
        assert isinstance(event, Scored)
        return self._replace(deal=deal, unpegged=(*self.unpegged, Moment(line, event, before)))


@dataclass(frozen=True)
class Table:
    """What every reading of a deal shares. If the game `is_pegged`, its record has pegs.

    `leads` are the lines that begin counts, if they are known.
    """

    log: LoggedDeal
    rules: RuleSet
    doubtful: set[Cards]
    is_pegged: bool
    leads: frozenset[int]

    @cached_property
    def lays(self) -> list[int]:
        """Their places among the steps."""
        return [at for at, step in enumerate(self.log.steps) if isinstance(step, Lay)]

    @cached_property
    def shows(self) -> list[Show]:
        return [step for step in self.log.steps if isinstance(step, Show)]

    def gap_after(self, at: int) -> int:
        """Where the steps that may go with this one end: at the next card, or at the show."""
        steps = self.log.steps
        if later := [lay for lay in self.lays if lay > at]:
            return later[0]
        shows = (place for place in range(at + 1, len(steps)) if isinstance(steps[place], Show))
        return next(shows, len(steps))

    def pegs(self, start: int, end: int | None = None) -> list[Peg]:
        return [step for step in self.log.steps[start:end] if isinstance(step, Peg)]

    def with_pegs(self, scores: Scores, pegs: list[Peg]) -> Scores:
        total = list(scores)
        for peg in pegs:
            total[self.rules.side(peg.seat)] += peg.points
        return tuple(total)

    def capped(self, scores: Scores) -> Scores:
        return capped(scores, self.rules)

    def name(self, seat: int) -> str:
        return self.log.game.names[seat]

    def side_name(self, side: int) -> str:
        return f"{self.name(side)}'s side" if self.rules.partners else self.name(side)


def plus(one: Scores, other: Scores) -> Scores:
    return tuple(a + b for a, b in zip(one, other, strict=True))


def minus(one: Scores, other: Scores) -> Scores:
    return tuple(a - b for a, b in zip(one, other, strict=True))
