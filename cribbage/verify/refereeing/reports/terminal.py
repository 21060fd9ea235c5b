"""The referee's report in a terminal: diagnoses, a fault of each, and what was not checked."""

from collections.abc import Iterator
from textwrap import wrap

from click import style

from cribbage.notation.text import printable
from cribbage.verify.refereeing.report import FaultReport, RecordReport
from cribbage.verify.refereeing.reports import wording
from cribbage.verify.reports.terminal import labelled

_WIDTH = 96


def terminal(report: RecordReport, everything: bool = False) -> str:
    shown = report.faults if everything else [each.fault for each in report.examples]
    hidden = len(report.faults) - len(shown)
    colour = "red" if not report.is_clean else "yellow" if report.unexercised else "green"
    sections = [
        [style(wording.heading(report), bold=True)],
        _diagnoses(report),
        *map(_fault, shown),
        [f"Not shown: {hidden:,} more. Use --all, or --html FILE."] if hidden > 0 else [],
        _unexercised(report),
        wording.unjudged(report),
        _passed_over(report),
        [style(wording.verdict(report), bold=True, fg=colour)],
    ]
    return "\n\n".join(filter(None, map("\n".join, sections)))


def _diagnoses(report: RecordReport) -> Iterator[str]:
    if report.diagnoses or report.diagnosis_error:
        yield style("What is wrong", bold=True)
        yield from (f"  - {wording.diagnosis(report, each)}" for each in report.diagnoses)
        yield from (f"  - {line}" for line in wording.remainder(report))


def _fault(fault: FaultReport) -> Iterator[str]:
    yield f"{style('FAULT', fg='red', bold=True)} {wording.place(fault)}"
    yield f"  {printable(fault.summary)}"
    yield from labelled(wording.facts(fault))


def _unexercised(report: RecordReport) -> Iterator[str]:
    if report.unexercised:
        yield style("Never exercised, so not checked", bold=True)
        said = "; ".join(each.summary for each in report.unexercised)
        yield from wrap(f"{said}.", _WIDTH, initial_indent="  ", subsequent_indent="  ")


def _passed_over(report: RecordReport) -> Iterator[str]:
    if report.passed_over.lines:
        yield wording.passed_over(report)
        for each in report.passed_over.first:
            yield printable(f"  {each.file}:{each.line}: {each.text}")
