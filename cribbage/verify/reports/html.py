"""The report as one self-contained page, with the cards drawn."""

from typing import NamedTuple

from cribbage.drawing.templates import templates
from cribbage.notation.text import printable
from cribbage.scenarios.judge import Outcome
from cribbage.verify.report import Report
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
    errors = [(first, len(others)) for first, *others in wording.errors_alike(report.bad_cases)]
    template = templates(__package__).get_template("report.html")
    return template.render(
        report=report,
        mark=mark,
        bad=[*errors, *bad],
        wording=wording,
        explanation=explanation,
        printable=printable,
    )
