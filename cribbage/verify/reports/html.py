"""The report as one self-contained page, with the cards drawn."""

from collections import defaultdict
from typing import NamedTuple

from cribbage.drawing.templates import templates
from cribbage.notation.text import printable
from cribbage.scenarios.judge import Outcome
from cribbage.verify.report import BadCase, Report
from cribbage.verify.reports import explanation, wording


class Mark(NamedTuple):
    """`problem` is why the program gave no answer to some cases, if it did not."""

    passed: int
    out_of: int
    problem: str


def html(report: Report, mark: Mark | None = None) -> str:
    """With a `mark` it is for a student, and says nothing of what was not set."""
    failures = [c for c in report.bad_cases if c.outcome is Outcome.FAILED and not c.batch]
    bad = [(case, 0) for case in (*report.probes, *report.findings, *failures)]
    template = templates(__package__).get_template("report.html")
    return template.render(
        report=report,
        mark=mark,
        bad=[*_errors(report), *bad],
        wording=wording,
        explanation=explanation,
        printable=printable,
    )


def _errors(report: Report) -> list[tuple[BadCase, int]]:
    """One of each kind, with how many more are like it."""
    alike: dict[str, list[BadCase]] = defaultdict(list)
    for case in report.bad_cases:
        if case.outcome is Outcome.ERROR:
            alike[case.reason].append(case)
    return [(first, len(others)) for first, *others in alike.values()]
