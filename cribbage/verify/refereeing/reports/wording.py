"""The sentences that every format of the referee's report shares. All are safe to print."""

from cribbage.notation.text import plural, printable
from cribbage.protocol.combinations import labels
from cribbage.verify.refereeing.report import FaultReport, RecordReport
from cribbage.verify.report import Diagnosed
from cribbage.verify.reports.wording import Fact, listed, rule_facts


def heading(report: RecordReport) -> str:
    [first, *others] = ["Standard input" if file == "-" else file for file in report.files]
    files = f"{first} and {plural(len(others), 'other file')}" if others else first
    return printable(f"{files}, refereed by cribbage rulebook {report.rulebook}")


def verdict(report: RecordReport) -> str:
    faults = plural(report.summary.faults, "fault") if report.summary.faults else "No faults"
    said = f"{faults} in {plural(report.deals, 'deal')} of {plural(report.games, 'game')}"
    if report.unexercised:
        said += f"{', and' if report.summary.faults else ', but'} {len(report.unexercised)} of "
        said += f"{report.summary.situations} situations never came up"
    return said + (" (it was interrupted)" if report.interrupted else "")


def diagnosis(report: RecordReport, diagnosed: Diagnosed) -> str:
    more = " or more" if report.summary.unlisted else ""
    line = f"{diagnosed.summary}: {plural(diagnosed.cases, 'fault')}{more}."
    if diagnosed.confirmed:
        line += f" Confirmed on {diagnosed.confirmed:,} that were not used to find it."
    if diagnosed.rule_of:
        line += f" That is the rule in the {diagnosed.rule_of} game."
    for other in diagnosed.alternatives:
        line += f" These games fit equally well with: {other.summary}."
    return line


def remainder(report: RecordReport) -> list[str]:
    """What the diagnoses leave."""
    lines = []
    if alone := sum(not fault.causes for fault in report.faults):
        lines.append(f"{plural(alone, 'fault')} that happened only once.")
    if unlisted := report.summary.unlisted:
        lines.append(f"Counted, but too many to examine: {plural(unlisted, 'fault')} more.")
    if report.diagnosis_error:
        fault = printable(report.diagnosis_error)
        lines.append(
            f"The diagnosis stopped on a fault in the referee ({fault}). The verdict stands."
        )
    return lines


def place(fault: FaultReport) -> str:
    return printable(f"{fault.file}:{fault.line} (game {fault.game:,}, deal {fault.deal})")


def facts(fault: FaultReport) -> list[Fact]:
    lines = [(group.label, labels(group.cards)) for group in fault.cards]
    lines += listed("Count", fault.working) + rule_facts(fault.rule)
    return [(printable(label), printable(text)) for label, text in lines if text]


def unjudged(report: RecordReport) -> list[str]:
    """What a reader might wrongly take to have been checked."""
    summary, lines = report.summary, []
    if summary.unpegged_games:
        games = plural(summary.unpegged_games, "game")
        lines.append(f"There are no peg lines in {games}, so no pegging was judged there.")
    if summary.unfinished_games:
        games = plural(summary.unfinished_games, "game")
        lines.append(f"The record stops short in {games}. Pegs still to come were not judged.")
    if summary.unjudged_deals:
        deals = plural(summary.unjudged_deals, "deal")
        lines.append(f"{deals} after a win went unjudged. Begin each game with its players line.")
    return lines


def passed_over(report: RecordReport) -> str:
    lines = report.passed_over.lines
    return f"Passed over, as no part of a record: {plural(lines, 'line')}." if lines else ""
