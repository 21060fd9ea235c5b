"""A program's answers to one op, and what any theory would have had it answer."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import product
from math import inf
from typing import NamedTuple

from cribbage.diagnosis.decisions import Decisions
from cribbage.diagnosis.effort import REPLAY, SUM, Effort
from cribbage.diagnosis.mistakes.model import Mistake, Theory, without
from cribbage.protocol.messages import Reply, Request
from cribbage.protocol.ops.deal import DealReply
from cribbage.protocol.ops.peg import PegReply
from cribbage.protocol.ops.show import ShowReply

SCORING = ("show", "peg")
PLAYED_OUT = ("deal", "game")
Scored = ShowReply | PegReply


class Observation(NamedTuple):
    """A request, with the totals of the program's reply and of the right one."""

    request: Request
    got: Reply
    right: Reply

    @property
    def is_right(self) -> bool:
        return self.got == self.right


def distance(one: Reply | None, other: Reply) -> float:
    """How many points apart two answers are, for the ops that answer in points."""
    match one, other:
        case ShowReply(points=a) | PegReply(points=a), ShowReply(points=b) | PegReply(points=b):
            return abs(a - b)
        case DealReply(scores=these), DealReply(scores=those):
            return sum(abs(a - b) for a, b in zip(these, those, strict=False))
    return inf


# A theory may have no answer: a mistake can make a request impossible.
Predict = Callable[[Request], Reply | None]


class Forecast(dict[Request, Reply | None]):
    """What one theory answers to each request, worked out when it is first wanted."""

    def __init__(self, predict: Predict) -> None:
        self._predict = predict

    def __missing__(self, request: Request) -> Reply | None:
        reply = self[request] = self._predict(request)
        return reply

    def fits(self, seen: Observation) -> bool:
        return self[seen.request] == seen.got


class Evidence:
    """`aimed` are the requests that were made to be like some that a theory had missed."""

    def __init__(self, op: str, predictor: Callable[[Theory], Predict], effort: Effort) -> None:
        self.op = op
        self.observations: list[Observation] = []
        self._asked: set[Request] = set()
        self.effort = effort
        self.aimed: set[Request] = set()
        self._predictor = predictor
        self._forecasts: dict[Theory, Forecast] = {}
        self._tests: dict[tuple[Theory, Request], Callable[[Mistake], bool]] = {}

    def __contains__(self, request: Request) -> bool:
        return request in self._asked

    def add(self, observations: Iterable[Observation]) -> None:
        for seen in observations:
            if seen.request not in self:
                self._asked.add(seen.request)
                self.observations.append(seen)
                self.forecast(())[seen.request] = seen.right

    def forget(self, requests: Iterable[Request]) -> None:
        """Drop what was foretold of these, as more is now known about them."""
        for request, forecast in product(requests, self._forecasts.values()):
            forecast.pop(request, None)

    def forecast(self, theory: Theory) -> Forecast:
        if theory not in self._forecasts:
            groups = _independent(theory) if self.op in SCORING else []
            predict = self._summed(groups) if len(groups) > 1 else self._replayed(theory)
            self._forecasts[theory] = Forecast(predict)
        return self._forecasts[theory]

    def foresee(self, pattern: Mistake, amount: Callable[[Request], int]) -> None:
        """Give the points that a pattern adds, which is quicker than a replay."""
        right = self.forecast(())
        self._forecasts.setdefault((pattern,), Forecast(lambda r: _plus(right[r], amount(r))))

    def may_bear_on(self, theory: Theory, request: Request) -> Callable[[Mistake], bool]:
        """A quick test that rules out most mistakes that would not change the theory's answer."""
        if self.op not in PLAYED_OUT:
            return lambda mistake: True
        if (theory, request) not in self._tests:
            self.effort.spent += 6 * REPLAY[self.op]
            decisions = Decisions(theory, request.answer)
            self._tests[theory, request] = cache(decisions.may_be_changed_by)
        return self._tests[theory, request]

    def missed(self, theory: Theory) -> list[Observation]:
        forecast = self.forecast(theory)
        return [seen for seen in self.observations if not forecast.fits(seen)]

    def matters(self, theory: Theory, mistake: Mistake, request: Request) -> bool:
        """Whether the theory would answer otherwise without this mistake."""
        return self.forecast(theory)[request] != self.forecast(without(theory, mistake))[request]

    def causes(self, theory: Theory, seen: Observation) -> Theory:
        """The mistakes that together give this wrong answer, or none if it is not foretold."""
        if seen.is_right or not self.forecast(theory).fits(seen):
            return ()
        needed = tuple(each for each in theory if self.matters(theory, each, seen.request))
        # Where either of two would do, neither is needed.
        enough = tuple(each for each in theory if not needed and self.forecast((each,)).fits(seen))
        return needed or enough or theory

    def misdirecting(self, theory: Theory, deal: Request) -> Theory:
        """The mistakes that pay the wrong player in this deal, in ways that cancel by its end."""
        deal = deal.in_detail(False)
        if self.forecast(theory)[deal] != self.forecast(())[deal]:
            return ()
        paying = (each for each in theory if set(each.parts) == {"award"})
        return tuple(filter(self.may_bear_on((), deal), paying))

    def _replayed(self, theory: Theory) -> Predict:
        predict, work = self._predictor(theory), REPLAY.get(self.op, 1)

        def counted(request: Request) -> Reply | None:
            self.effort.spent += work
            return predict(request)

        return counted

    def _summed(self, groups: list[Theory]) -> Predict:
        """A score is the sum of its parts, so what was worked out for each group is used again."""
        right, forecasts = self.forecast(()), [self.forecast(group) for group in groups]

        def predict(request: Request) -> Reply | None:
            self.effort.spent += SUM
            said = right[request]
            for forecast in forecasts:
                said = _plus(said, gap(forecast[request], right[request]))
            return said

        return predict


def gap(one: Reply | None, other: Reply | None) -> int:
    """By how many points one score of a hand or a pile is above another."""
    return one.points - other.points if isinstance(one, Scored) and isinstance(other, Scored) else 0


def _plus(reply: Reply | None, points: int) -> Reply | None:
    return type(reply)(reply.points + points) if points and isinstance(reply, Scored) else reply


def _independent(theory: Theory) -> list[Theory]:
    """The theory in groups, such that no mistake changes what one in another group does."""
    patterns = [(each,) for each in theory if each.is_pattern]
    rest = tuple(each for each in theory if not each.is_pattern)
    if any(each.around or len(each.parts) > 1 or "rule_set" in each.parts for each in rest):
        return [rest, *patterns]
    by_part: dict[tuple[str, ...], Theory] = {}
    for mistake in rest:
        part = tuple(mistake.parts)
        by_part[part] = (*by_part.get(part, ()), mistake)
    return [*by_part.values(), *patterns]
