"""The record of a run. It keeps every scenario's result, and a bounded sample of the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from cribbage.protocol.ops import OPS
from cribbage.protocol.shapes import Message
from cribbage.scenarios.judge import Outcome, Verdict
from cribbage.scenarios.model import Case
from cribbage.scenarios.telling import cards_in
from cribbage.verify.known import KnownFailures

KEPT_ALIKE = 100
KEPT_FAILURES = 2000
KEPT_PASSES = 200


class Result(NamedTuple):
    case: Case
    reply: Message
    verdict: Verdict
    log: tuple[str, ...] = ()
    known: bool = False
    batch: str = ""

    @property
    def is_bad(self) -> bool:
        return self.verdict.outcome in (Outcome.FAILED, Outcome.ERROR)

    @property
    def symptom(self) -> tuple[object, ...]:
        """Generated failures that look alike share this."""
        got, right = self.reply.get("points"), self.case.expected.get("points")
        off_by = got - right if isinstance(got, int) and isinstance(right, int) else None
        return self.batch, self.verdict.reason, off_by


class Tally:
    def __init__(self, known: KnownFailures) -> None:
        self.known = known
        self.results: list[Result] = []
        self.chapters: dict[str, Counter[Outcome]] = defaultdict(Counter)
        self.skips = Counter[str]()
        self.excused = 0
        self.unlisted = 0
        self.interrupted = False
        self._alike = Counter[object]()
        self._passes: dict[str, list[Result]] = defaultdict(list)
        self._random = Random(0)

    def add(self, result: Result) -> None:
        outcome = result.verdict.outcome
        self.chapters[result.case.chapter][outcome] += 1
        if outcome is Outcome.SKIPPED:
            self.skips[result.verdict.reason] += 1
        if outcome is Outcome.PASSED:
            self.known.passed(result.case.id)
        if result.is_bad and self.known.excuses(result.case.id):
            self.excused += 1
            result = result._replace(known=True)
        if result.batch:
            if self._alike[result.symptom] >= KEPT_ALIKE or self._alike.total() >= KEPT_FAILURES:
                self.unlisted += result.is_bad
                return
            self._alike[result.symptom] += 1
        self.results.append(result._replace(reply=_bounded(result.reply)))

    def add_generated(self, result: Result) -> None:
        """A generated case that did not pass is named after its cards."""
        case = result.case
        cards = "-".join("".join(codes) for _, codes in cards_in(case.request))
        self.add(result._replace(case=case._replace(id=f"{case.id}.{cards}"), batch=case.id))

    def add_generated_pass(self, case: Case, verdict: Verdict) -> None:
        counts = self.chapters[case.chapter]
        counts[Outcome.PASSED] += 1
        sample = self._passes[case.id]
        if len(sample) < KEPT_PASSES:
            self.known.passed(f"{case.id}.")
            sample.append(Result(case, case.expected, verdict))
        elif self._random.random() < 0.01:
            sample[self._random.randrange(KEPT_PASSES)] = Result(case, case.expected, verdict)

    def total(self, outcome: Outcome) -> int:
        return sum(counts[outcome] for counts in self.chapters.values())

    def evidence(self) -> Iterator[Result]:
        """The results in which the program gave a usable answer, right or wrong."""
        for result in chain(self.results, *self._passes.values()):
            if result.verdict.outcome in (Outcome.PASSED, Outcome.FAILED):
                yield result


def _bounded(reply: Message) -> Message:
    """A reply can be a megabyte of keys that mean nothing to us."""
    return {key: value for key, value in reply.items() if key in _REPLY_KEYS}


_REPLY_KEYS = {key for op in OPS.values() for key in op.reply}
