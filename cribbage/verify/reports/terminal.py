"""The report in a terminal: diagnoses first, then examples, then the counts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from textwrap import indent, wrap

from click import style

from cribbage.notation.text import printable
from cribbage.scenarios.judge import Outcome
from cribbage.verify.report import BadCase, Failure, Finding, Report
from cribbage.verify.reports import wording

_UNEXPLAINED_SHOWN = 5
_ERRORS_SHOWN = 5
_WIDTH = 84


def terminal(report: Report, everything: bool = False) -> str:
    sections = [
        [style(wording.heading(report), bold=True), *wording.house_rules(report)],
        _diagnoses(report),
        *_examples(report, everything),
        *map(_finding, report.findings),
        _counts(report),
        [style(line, fg="red") for line in wording.problems(report)],
        [style(wording.verdict(report), bold=True, fg="green" if report.is_clean else "red")],
    ]
    return "\n\n".join(filter(None, map("\n".join, sections)))


def _diagnoses(report: Report) -> Iterator[str]:
    unexplained, unlisted = report.summary.unexplained, report.summary.unlisted
    if report.diagnoses or unexplained:
        yield style("What is wrong", bold=True)
    for diagnosed in report.diagnoses:
        yield f"  - {wording.diagnosis(report, diagnosed)}"
    if unexplained:
        yield f"  - Not explained by any mistake that we know: {wording.cases(unexplained)}."
    if unlisted:
        yield f"  - Counted, but too many alike to examine: {wording.cases(unlisted)} more."


def _examples(report: Report, everything: bool) -> Iterator[Iterable[str]]:
    """One failure for each diagnosis, a few that are not explained, and one error of each kind."""
    bad = [case for case in report.bad_cases if not case.known]
    if everything:
        yield from map(_case, bad)
        return
    errors: dict[str, list[BadCase]] = defaultdict(list)
    failures: list[Failure] = []
    for case in bad:
        if case.outcome is Outcome.ERROR:
            errors[case.reason].append(case)
        elif isinstance(case, Failure) and not case.batch:
            failures.append(case)
    shown = _plainest(report, failures)
    yield from map(_case, shown)
    kinds_of_error = list(errors.values())[:_ERRORS_SHOWN]
    for first, *others in kinds_of_error:
        yield _case(first, f" (and {len(others):,} more like it)" if others else "")
    hidden = len(failures) - len(shown) + sum(map(len, errors.values())) - len(kinds_of_error)
    if hidden:
        yield [f"{hidden:,} more are not shown: use --all, or --html FILE."]


def _plainest(report: Report, failures: list[Failure]) -> list[Failure]:
    failures = sorted(failures, key=lambda case: (len(case.causes), len(case.working)))
    chosen = []
    for diagnosed in report.diagnoses:
        chosen += [case for case in failures if diagnosed.id in case.causes][:1]
    chosen += [case for case in failures if not case.causes][:_UNEXPLAINED_SHOWN]
    return list({case.id: case for case in chosen}.values())


def _case(case: BadCase, note: str = "") -> Iterator[str]:
    yield f"{style(case.outcome.upper(), fg='red', bold=True)} {printable(case.id)}{note}"
    if case.title:
        yield f"  {printable(case.title)}"
    for name, text in wording.facts(case):
        lines = wrap(text, _WIDTH) if name in ("Rule", "Error") else [text]
        for place, line in enumerate(lines):
            yield f"  {style(('' if place else name).ljust(13), dim=True)} {line}"


def _finding(finding: Finding) -> Iterator[str]:
    if not finding.known:
        yield from _case(finding, f" (shrunk from {wording.cases(finding.cases)})")
        yield "  As a scenario:"
        yield indent(finding.gherkin, "    ")


def _counts(report: Report) -> Iterator[str]:
    rows = {printable(name): wording.counts(each) for name, each in report.chapters.items()}
    width = max(map(len, ["Chapter", *rows]))

    def row(name: str, cells: Iterable[str]) -> str:
        return name.ljust(width) + "".join(cell.rjust(12) for cell in cells)

    yield style(row("Chapter", wording.COLUMNS), bold=True)
    yield from (row(name, cells) for name, cells in rows.items())
    for line in wording.skips(report):
        yield from wrap(line, _WIDTH, subsequent_indent="  ")
