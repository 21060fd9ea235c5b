"""What came of a run. It keeps every scenario's result, and a bounded sample of the rest."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import NamedTuple

from cribbage.engine.cards import Codes
from cribbage.protocol.keys import Json, keys_of
from cribbage.scenarios.judge import Outcome, Verdict
from cribbage.scenarios.model import Case
from cribbage.verify.known import KnownFailures
from cribbage.verify.program import Lapse
from cribbage.verify.sample import Sample

KEPT_ALIKE = 100
KEPT_FAILURES = 2000
KEPT_PASSES = 200
_BAD = (Outcome.FAILED, Outcome.ERROR)


class Symptom(NamedTuple):
    """Generated failures that look alike share this."""

    batch: str
    reason: str
    off_by: int | None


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
    def symptom(self) -> Symptom:
        got, right = self.reply.get("points"), getattr(self.case.expected, "points", None)
        off_by = got - right if isinstance(got, int) and isinstance(right, int) else None
        return Symptom(self.batch, self.verdict.reason, off_by)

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
        self.lapses: list[Lapse] = []
        self.interrupted = False
        self.seconds: dict[str, float] = {}
        self._alike = Counter[Symptom]()
        self._passes: dict[str, Sample[CaseResult]] = defaultdict(lambda: Sample(KEPT_PASSES))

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
            if not self.has_room_for(result.symptom):
                self.unlisted += 1 if result.is_bad else 0
                return
            self._alike[result.symptom] += 1
        self.results.append(result.trimmed()._replace(known=known))

    def has_room_for(self, symptom: Symptom) -> bool:
        return self._alike[symptom] < KEPT_ALIKE and self._alike.total() < KEPT_FAILURES

    def add_unrun(self, batch_id: str, verdict: Verdict) -> None:
        """A whole batch that was not run counts as one case, and so does a kind of lapse."""
        self.unrun.append(UnrunBatch(batch_id, verdict, self._count(batch_id, verdict)))

    def add_generated(self, result: CaseResult) -> None:
        """A generated case that did not pass."""
        case = result.case
        id = _named(case.id, [group.cards for group in case.request.groups()])
        self.add(result._replace(case=case._replace(id=id), batch=case.id))

    def add_unlisted_failures(
        self, batch_id: str, number: int, cards: Iterable[Iterable[Codes]]
    ) -> None:
        """Failures that there is no room for. Each one's cards are read only if it may be known."""
        self._chapter(batch_id)[Outcome.FAILED] += number
        self.unlisted += number
        if self.known.entries:
            self.excused += sum(self.known.excuses(_named(batch_id, each)) for each in cards)

    def add_generated_pass(self, result: CaseResult) -> None:
        self.add_generated_passes(result.case.id, 1, lambda _: result)

    def add_generated_passes(
        self, batch_id: str, number: int, result_at: Callable[[int], CaseResult]
    ) -> None:
        """Only the few that are kept are asked for, by their place among these."""
        self._chapter(batch_id)[Outcome.PASSED] += number
        sample = self._passes[batch_id]
        if number and not sample.kept:
            self.known.passed(f"{batch_id}.")
        sample.offer(number, lambda place: result_at(place).trimmed())

    def total(self, outcome: Outcome) -> int:
        return sum(counts[outcome] for counts in self.chapters.values())

    def evidence(self) -> Iterator[CaseResult]:
        """The results in which the program gave a usable answer, right or wrong."""
        for result in chain(self.results, *(sample.kept for sample in self._passes.values())):
            if result.verdict.outcome in (Outcome.PASSED, Outcome.FAILED):
                yield result

    def _chapter(self, id: str) -> Counter[Outcome]:
        return self.chapters[id.partition(".")[0]]

    def _count(self, id: str, verdict: Verdict) -> bool:
        """Returns whether this is a known failure."""
        self._chapter(id)[verdict.outcome] += 1
        if verdict.outcome is Outcome.SKIPPED:
            self.skips[verdict.reason] += 1
        if verdict.outcome is Outcome.PASSED:
            self.known.passed(id)
        known = verdict.outcome in _BAD and self.known.excuses(id)
        if known:
            self.excused += 1
        return known


def _named(batch_id: str, groups: Iterable[Codes]) -> str:
    """A generated case is named after its cards."""
    return f"{batch_id}.{'-'.join(map(''.join, groups))}"
