"""The report in a terminal: diagnoses first, then examples, then the counts."""

from collections.abc import Iterable, Iterator
from textwrap import indent, wrap

from click import style

from cribbage.notation.text import printable
from cribbage.scenarios.judge import Outcome
from cribbage.verify.report import BadCase, Contrasted, Failure, Finding, Report
from cribbage.verify.reports import explanation, wording

_UNEXPLAINED_SHOWN = 3
_ERRORS_SHOWN = 5
_WIDTH = 84


def terminal(report: Report, everything: bool = False) -> str:
    sections = [
        [style(wording.heading(report), bold=True), *wording.house_rules(report)],
        _diagnoses(report),
        _rules_file(report),
        *_examples(report, everything),
        *map(_finding, report.findings),
        _counts(report),
        [style(line, fg="red") for line in wording.problems(report)],
        [style(wording.verdict(report), bold=True, fg="green" if report.is_clean else "red")],
    ]
    return "\n\n".join(filter(None, map("\n".join, sections)))


def _diagnoses(report: Report) -> Iterator[str]:
    remainder = explanation.remainder(report)
    if report.diagnoses or remainder:
        yield style("What is wrong", bold=True)
    for diagnosed in report.diagnoses:
        yield f"  - {explanation.diagnosis(report, diagnosed)}"
        yield from _contrast(diagnosed)
    yield from (f"  - {line}" for line in remainder)
    for clue in report.clues:
        yield from wrap(clue.summary, _WIDTH + 12, initial_indent="    ", subsequent_indent="    ")
        yield from _contrast(clue)


def _contrast(entry: Contrasted) -> Iterator[str]:
    for row in explanation.contrast(entry):
        parts = list(filter(None, (row.setting, row.cards, row.verdict)))
        is_short = len(" ".join(parts)) <= _WIDTH + 6
        for place, line in enumerate([" ".join(parts)] if is_short else parts):
            yield f"      {style(('' if place else row.label).ljust(7), dim=True)} {line}"


def _rules_file(report: Report) -> Iterator[str]:
    if report.rules_file:
        yield from wrap(explanation.rules_file_advice(report), _WIDTH + 12, break_on_hyphens=False)
        yield indent(report.rules_file.text.rstrip(), "    ")


def _examples(report: Report, everything: bool) -> Iterator[Iterable[str]]:
    """One failure for each diagnosis, a few that are not explained, and one error of each kind."""
    bad = [case for case in report.bad_cases if not case.known]
    if everything:
        yield from map(_case, bad)
        return
    errors = wording.errors_alike(bad)
    failed = (case for case in bad if case.outcome is not Outcome.ERROR and not case.batch)
    failures = [case for case in failed if isinstance(case, Failure)]
    shown = _plainest(report, failures)
    yield from map(_case, shown)
    kinds_of_error = errors[:_ERRORS_SHOWN]
    for first, *others in kinds_of_error:
        yield _case(first, f" (and {len(others):,} more like it)" if others else "")
    hidden = (
        sum(case not in shown for case in failures) + sum(map(len, errors)) - len(kinds_of_error)
    )
    if hidden:
        yield [f"{hidden:,} more are not shown: use --all, or --html FILE."]


def _plainest(report: Report, failures: list[Failure]) -> list[Failure]:
    """For a deal that is a probe, since a scenario's deal has too much else going on."""
    failures = sorted(failures, key=lambda case: (len(case.causes), len(case.working)))
    probes = report.probes if failures else []
    chosen = []
    for diagnosed in report.diagnoses:
        if alike := [case for case in failures if diagnosed.id in case.causes]:
            chosen.append(diagnosed.smallest if diagnosed.smallest in probes else alike[0])
    if unexplained := [case for case in failures if not case.causes]:
        chosen += [case for case in probes if not case.causes] + unexplained[:_UNEXPLAINED_SHOWN]
    return list({id(case): case for case in chosen if case}.values())


def _case(case: BadCase, note: str = "") -> Iterator[str]:
    yield f"{style(case.outcome.upper(), fg='red', bold=True)} {printable(case.id)}{note}"
    if case.title:
        yield f"  {printable(case.title)}"
    yield from labelled(wording.facts(case))


def labelled(facts: Iterable[wording.Fact]) -> Iterator[str]:
    for name, text in facts:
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
