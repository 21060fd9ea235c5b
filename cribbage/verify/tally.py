"""What came of a run. It keeps every scenario's result, and a bounded sample of the rest."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from random import Random
from typing import NamedTuple

from cribbage.protocol.keys import Json, keys_of
from cribbage.scenarios.judge import Outcome, Verdict
from cribbage.scenarios.model import Case
from cribbage.verify.known import KnownFailures

KEPT_ALIKE = 100
KEPT_FAILURES = 2000
KEPT_PASSES = 200
_BAD = (Outcome.FAILED, Outcome.ERROR)


class CaseResult(NamedTuple):
    """`reply` is as the program sent it. `batch` is the id of the one that generated the case."""

    case: Case
    reply: Json
    verdict: Verdict
    log: tuple[str, ...] = ()
    known: bool = False
    batch: str = ""

    @property
    def is_bad(self) -> bool:
        return self.verdict.outcome in _BAD

    @property
    def symptom(self) -> tuple[object, ...]:
        """Generated failures that look alike share this."""
        got, right = self.reply.get("points"), getattr(self.case.expected, "points", None)
        off_by = got - right if isinstance(got, int) and isinstance(right, int) else None
        return self.batch, self.verdict.reason, off_by

    def trimmed(self) -> "CaseResult":
        """A reply can be a megabyte of keys that mean nothing to us."""
        keys = keys_of(self.case.request.reply_type)
        return self._replace(reply={key: self.reply[key] for key in keys if key in self.reply})


class UnrunBatch(NamedTuple):
    id: str
    verdict: Verdict
    known: bool


class Tally:
    def __init__(self, known: KnownFailures) -> None:
        self.known = known
        self.results: list[CaseResult] = []
        self.unrun: list[UnrunBatch] = []
        self.chapters: dict[str, Counter[Outcome]] = defaultdict(Counter)
        self.skips = Counter[str]()
        self.excused = 0
        self.unlisted = 0
        self.interrupted = False
        self.seconds: dict[str, float] = {}
        self._alike = Counter[object]()
        self._passes: dict[str, list[CaseResult]] = defaultdict(list)
        self._random = Random(0)

    @contextmanager
    def timing(self, id: str) -> Iterator[None]:
        """Note how long a scenario's case takes, or a whole batch."""
        start = time.perf_counter()
        try:
            yield
        finally:
            self.seconds[id] = time.perf_counter() - start

    def add(self, result: CaseResult) -> None:
        known = self._count(result.case.id, result.verdict)
        if result.batch:
            if self._alike[result.symptom] >= KEPT_ALIKE or self._alike.total() >= KEPT_FAILURES:
                self.unlisted += 1 if result.is_bad else 0
                return
            self._alike[result.symptom] += 1
        self.results.append(result.trimmed()._replace(known=known))

    def add_unrun(self, batch_id: str, verdict: Verdict) -> None:
        """A whole batch that was not run counts as one case, and so does a kind of lapse."""
        self.unrun.append(UnrunBatch(batch_id, verdict, self._count(batch_id, verdict)))

    def add_generated(self, result: CaseResult) -> None:
        """A generated case that did not pass is named after its cards."""
        case = result.case
        cards = "-".join("".join(group.cards) for group in case.request.groups())
        self.add(result._replace(case=case._replace(id=f"{case.id}.{cards}"), batch=case.id))

    def add_generated_pass(self, result: CaseResult) -> None:
        case = result.case
        self.chapters[case.chapter][result.verdict.outcome] += 1
        sample = self._passes[case.id]
        if len(sample) < KEPT_PASSES:
            self.known.passed(f"{case.id}.")
            sample.append(result.trimmed())
        elif self._random.random() < 0.01:
            sample[self._random.randrange(KEPT_PASSES)] = result.trimmed()

    def total(self, outcome: Outcome) -> int:
        return sum(counts[outcome] for counts in self.chapters.values())

    def evidence(self) -> Iterator[CaseResult]:
        """The results in which the program gave a usable answer, right or wrong."""
        for result in chain(self.results, *self._passes.values()):
            if result.verdict.outcome in (Outcome.PASSED, Outcome.FAILED):
                yield result

    def _count(self, id: str, verdict: Verdict) -> bool:
        """Returns whether this is a known failure."""
        self.chapters[id.partition(".")[0]][verdict.outcome] += 1
        if verdict.outcome is Outcome.SKIPPED:
            self.skips[verdict.reason] += 1
        if verdict.outcome is Outcome.PASSED:
            self.known.passed(id)
        known = verdict.outcome in _BAD and self.known.excuses(id)
        if known:
            self.excused += 1
        return known
