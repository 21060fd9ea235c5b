"""The report as one self-contained page, with the cards drawn."""

from cribbage.drawing.templates import templates
from cribbage.notation.text import printable
from cribbage.scenarios.judge import Outcome
from cribbage.verify.report import Report
from cribbage.verify.reports import explanation, wording


def html(report: Report) -> str:
    scenarios = [case for case in report.bad_cases if not case.batch]
    generated = [case for case in report.bad_cases if case.batch]
    one_of_each_error = {case.reason: case for case in generated if case.outcome is Outcome.ERROR}
    bad = [*report.probes, *report.findings, *scenarios, *one_of_each_error.values()]
    template = templates(__package__).get_template("report.html")
    return template.render(
        report=report, bad=bad, wording=wording, explanation=explanation, printable=printable
    )
