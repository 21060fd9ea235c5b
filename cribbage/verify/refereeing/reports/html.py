"""The referee's report as one self-contained page, with the deals drawn."""

from cribbage.notation.text import printable
from cribbage.verify.refereeing.report import RecordReport
from cribbage.verify.refereeing.reports import wording


def html(report: RecordReport) -> str:
    from cribbage.drawing.templates import templates  # Jinja is slow to import.

    template = templates(__package__, "cribbage.verify.reports").get_template("referee.html")
    diagnoses = {each.id: each for each in report.diagnoses}
    return template.render(report=report, diagnoses=diagnoses, wording=wording, printable=printable)
