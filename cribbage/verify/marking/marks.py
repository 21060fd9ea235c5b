"""The marks of each student, and what the class has in common."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cribbage.notation.text import plural, shortened
from cribbage.scenarios.judge import Outcome
from cribbage.verify.marking.assignment import Submission
from cribbage.verify.report import BadCase, Counts, Diagnosed, Failure, Report

NOT_REACHED = "Not marked, because the run was interrupted."
_ALL_SKIPPED = "It skipped every case: no function is filled in."
_COMPLAINT = re.compile(r"(?i)error:|exception")
_END_OF_INPUT = re.compile(r"EOFError|NoSuchElementException")
_NOTHING = Counts(0, 0, 0, 0)


class Marked(NamedTuple):
    """`obstacle` is why it could not be started. If it was never reached, it has no report."""

    submission: Submission
    report: Report | None
    obstacle: str = ""

    @property
    def counts(self) -> Counts:
        return self.report.summary if self.report else _NOTHING

    @property
    def is_clean(self) -> bool:
        return self.report is not None and self.report.is_clean and not self.problem

    @property
    def mistakes(self) -> list[str]:
        if self.report is None:
            return []
        said = [diagnosed.summary for diagnosed in self.report.diagnoses]
        unexplained = self.report.summary.unexplained
        if unexplained:
            said.append(f"{plural(unexplained, 'wrong answer')} not explained")
        return said

    @property
    def problem(self) -> str:
        """Why it gave no answer, to some cases or to all."""
        if self.report is None:
            return self.obstacle
        errors = [case for case in self.report.bad_cases if case.outcome is Outcome.ERROR]
        if not errors:
            return self.obstacle or ("" if self.has_answered else _ALL_SKIPPED)
        said = _in_words(errors[0])
        if self.obstacle:
            return said
        unrun = [case.reason for case in errors if case.reason.startswith("Not run")]
        said = f"No answer in {plural(len(errors), 'case')}. {said}"
        if unrun and unrun[0] not in said:
            said += f" {len(unrun):,} were {unrun[0].replace('Not', 'not', 1)}"
        return said

    @property
    def has_answered(self) -> bool:
        return bool(self.counts.passed or self.counts.failed)

    def passed_in(self, chapter: str) -> int:
        return self.report.chapters.get(chapter, _NOTHING).passed if self.report else 0


def _in_words(error: BadCase) -> str:
    log = error.log if isinstance(error, Failure) else []
    complaints = [line.strip() for line in log if _COMPLAINT.search(line)]
    if not complaints or error.reason.startswith("The program reported"):
        return error.reason
    printed = f"It printed: {shortened(complaints[-1], 120).rstrip('.')}."
    if _END_OF_INPUT.search(printed):
        return f"It seems to wait for something to be typed, and nothing is. {printed}"
    return f"{error.reason} {printed}"


class Common(NamedTuple):
    diagnosed: Diagnosed
    students: list[Marked]


@dataclass(frozen=True)
class Marks:
    """`loose_files` lay among the submissions, and were not marked."""

    title: str
    students: list[Marked]
    loose_files: list[str]

    @cached_property
    def chapters(self) -> dict[str, int]:
        """What each is out of: the most cases put to any submission that answered some of them."""
        most = Counter[str]()
        for report in filter(None, (student.report for student in self.students)):
            for chapter, counts in report.chapters.items():
                if answered := counts.passed + counts.failed:
                    most[chapter] = max(most[chapter], answered + counts.errors)
        return dict(most)

    @property
    def out_of(self) -> int:
        return sum(self.chapters.values())

    @property
    def commonest(self) -> list[Common]:
        """Every mistake, with those who make it."""
        first: dict[str, Diagnosed] = {}
        makers = defaultdict[str, list[Marked]](list)
        for student in self.students:
            for diagnosed in student.report.diagnoses if student.report else ():
                first.setdefault(diagnosed.id, diagnosed)
                makers[diagnosed.id].append(student)
        mistakes = (Common(diagnosed, makers[id]) for id, diagnosed in first.items())
        return sorted(mistakes, key=lambda common: -len(common.students))
