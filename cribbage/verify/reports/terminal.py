"""The report in a terminal: diagnoses first, then examples, then the counts."""

from collections import defaultdict
from collections.abc import Iterator
from textwrap import indent, wrap

from click import style

from cribbage.notation.text import printable
from cribbage.protocol.shapes import Message
from cribbage.verify.report import is_clean
from cribbage.verify.reports import wording

_UNEXPLAINED_SHOWN = 5
_ERRORS_SHOWN = 5
_WIDTH = 84


def terminal(report: Message, everything: bool = False) -> str:
    sections = [
        [style(wording.heading(report), bold=True)],
        _diagnoses(report),
        *_examples(report, everything),
        *map(_finding, report["findings"]),
        _counts(report),
        [style(line, fg="red") for line in wording.problems(report)],
        [style(wording.verdict(report), bold=True, fg="green" if is_clean(report) else "red")],
    ]
    return "\n\n".join(filter(None, map("\n".join, sections)))


def _diagnoses(report: Message) -> Iterator[str]:
    unexplained = report["summary"]["unexplained"]
    if report["diagnoses"] or unexplained:
        yield style("What is wrong", bold=True)
    for entry in report["diagnoses"]:
        yield f"  - {wording.diagnosis(report, entry)}"
    if unexplained:
        yield f"  - Not explained by any mistake that we know: {wording.cases(unexplained)}."
    if unlisted := report["summary"]["unlisted"]:
        yield f"  - Counted, but too many alike to examine: {wording.cases(unlisted)} more."


def _examples(report: Message, everything: bool) -> Iterator[Iterator[str]]:
    """One failure for each diagnosis, a few that are not explained, and one error of each kind."""
    bad = [case for case in report["cases"] if case.get("known") is False]
    errors: dict[str, list[Message]] = defaultdict(list)
    for case in bad:
        if case["outcome"] == "error":
            errors[case["reason"]].append(case)
    failures = [case for case in bad if case["outcome"] == "failed" and not case["batch"]]
    failures.sort(key=lambda case: (len(case["causes"]), len(case["working"])))
    listed = len(failures) + sum(map(len, errors.values()))
    shown = []
    for entry in report["diagnoses"]:
        shown += [case for case in failures if entry["id"] in case["causes"]][:1]
    shown += [case for case in failures if not case["causes"]][:_UNEXPLAINED_SHOWN]
    shown += [alike[0] for alike in errors.values()][:_ERRORS_SHOWN]
    shown = bad if everything else list({case["id"]: case for case in shown}.values())
    for case in shown:
        others = 0 if everything else len(errors.get(case.get("reason", ""), [case])) - 1
        yield _case(case, f" (and {others:,} more like it)" if others else "")
    if listed > len(shown):
        yield iter([f"{listed - len(shown):,} more are not shown: use --all, or --html FILE."])


def _case(case: Message, note: str = "") -> Iterator[str]:
    label = style("FAILED" if case["outcome"] == "failed" else "ERROR", fg="red", bold=True)
    yield f"{label} {printable(case['id'])}{note}"
    if case["title"]:
        yield f"  {printable(case['title'])}"
    for name, text in wording.facts(case):
        lines = wrap(text, _WIDTH) if name in ("Rule", "Error") else [text]
        for place, line in enumerate(lines):
            yield f"  {style(('' if place else name).ljust(13), dim=True)} {line}"


def _finding(finding: Message) -> Iterator[str]:
    if not finding["known"]:
        yield from _case(finding, f" (shrunk from {wording.cases(finding['cases'])})")
        yield "  As a scenario:"
        yield indent(finding["gherkin"], "    ")


def _counts(report: Message) -> Iterator[str]:
    columns = ("passed", "failed", "errors", "skipped")
    names = [printable(chapter) for chapter in report["chapters"]]
    width = max(map(len, ["Chapter", *names]))
    yield style("Chapter".ljust(width) + "".join(f"{name:>12}" for name in columns), bold=True)
    for name, counts in zip(names, report["chapters"].values(), strict=True):
        yield name.ljust(width) + "".join(f"{counts[column]:>12,}" for column in columns)
    for line in wording.skips(report):
        yield from wrap(line, _WIDTH, subsequent_indent="  ")
