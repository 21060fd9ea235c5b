"""The sentences that every format of the report shares. All of them are safe to print."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import structs

from cribbage.notation.house import format_settings
from cribbage.notation.text import plural, printable
from cribbage.protocol.combinations import labels
from cribbage.protocol.keys import Json, brief
from cribbage.scenarios.judge import Outcome
from cribbage.verify.report import BadCase, CaseReport, Counts, Failure, Report, RuleBroken

COLUMNS = Counts.__struct_fields__

Fact = tuple[str, str]


def cases(number: int) -> str:
    return plural(number, "case")


def heading(report: Report) -> str:
    program = f"{report.program.name} {report.program.version}".strip()
    return printable(f"{program} against cribbage rulebook {report.rulebook}")


def house_rules(report: Report) -> list[str]:
    return [
        printable(
            f"House rules ({rules.name}): {', '.join([rules.based_on, *format_settings(rules)])}."
        )
        for rules in report.house_rules
    ]


def counts(counted: Counts) -> list[str]:
    return [f"{number:,}" for number in structs.astuple(counted)[: len(COLUMNS)]]


def verdict(report: Report) -> str:
    summary = report.summary
    said = ", ".join(f"{n} {name}" for n, name in zip(counts(summary), COLUMNS, strict=True))
    if summary.known:
        said += f" ({summary.known:,} listed as known)"
    if summary.restarts:
        said += f" ({plural(summary.restarts, 'restart')})"
    if report.interrupted:
        said += " (the run was interrupted)"
    return said


def skips(report: Report) -> list[str]:
    """Why cases were skipped, with how many for each reason."""
    counted = [f"{why} ({number:,})" for why, number in report.skips.items()]
    undeclared = sorted(each.replace(" not declared", "") for each in counted if "declared" in each)
    lines = [f"Skipped, as not declared: {', '.join(undeclared)}."] if undeclared else []
    lines += [f"Skipped: {each}" for each in counted if "declared" not in each]
    if report.unknown_names:
        lines.append(f"These names in hello are no op or rule set: {brief(report.unknown_names)}.")
    return lines


def facts(case: CaseReport) -> list[Fact]:
    """Everything about a failure or an error, as labelled lines."""
    lines = [("Error", case.reason)] if case.reason else []
    if isinstance(case, Failure):
        lines += [(label, labels(cards)) for label, cards in case.request.groups()]
        lines += [("Given", case.request.situation()), *_answers(case)]
        if case.outcome is Outcome.FAILED:
            lines += listed("Count", case.working) + rule_facts(case.rule)
        lines += [*listed("Log", case.log), ("Try", case.reproduce)]
    return [(label, printable(text)) for label, text in lines if text]


def errors_alike(bad: Iterable[BadCase]) -> list[list[BadCase]]:
    """The errors among these, gathered by their reason."""
    alike: dict[str, list[BadCase]] = defaultdict(list)
    for case in bad:
        if case.outcome is Outcome.ERROR:
            alike[case.reason].append(case)
    return list(alike.values())


def problems(report: Report) -> list[str]:
    return [printable(f"{id} {why}.") for id, why in report.known_failure_problems.items()]


def _answers(case: Failure) -> list[Fact]:
    """Where a deal's events part from the rules says more than both lists of them would."""
    expected, got, parting = dict(case.expected), dict(case.got), []
    if departure := case.departure:
        expected.pop("events", None)
        got.pop("events", None)
        parting = [("Goes wrong at", departure.place), ("  The rules", departure.expected)]
        parting.append(("  Yours", departure.got))
    return [("Expected", _answer(expected)), ("Got", _answer(got)), *parting]


def rule_facts(rule: RuleBroken | None) -> list[Fact]:
    if rule is None:
        return []
    text = " ".join(rule.text.split())
    guide = f"cribbage guide {rule.link}" if rule.link else ""
    return [("Rule", f"{rule.title}. {text}"), ("Guide", guide)]


def _answer(reply: Json) -> str:
    return ", ".join(f"{key} {brief(value, 600)}" for key, value in reply.items())


def listed(label: str, lines: list[str]) -> list[Fact]:
    return [("" if place else label, line) for place, line in enumerate(lines)]
