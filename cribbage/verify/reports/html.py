"""The report as one self-contained page, with the cards drawn."""

from cribbage.drawing.templates import templates
from cribbage.notation.text import printable
from cribbage.protocol.shapes import Message
from cribbage.scenarios.telling import cards_in
from cribbage.verify.report import is_clean
from cribbage.verify.reports import wording


def html(report: Message) -> str:
    bad = [case for case in report["cases"] if "known" in case and not case["batch"]]
    errors = [case for case in report["cases"] if case["outcome"] == "error" and case["batch"]]
    bad += {case["reason"]: case for case in errors}.values()
    return (
        templates(__package__)
        .get_template("report.html")
        .render(
            report=report,
            bad=report["findings"] + bad,
            clean=is_clean(report),
            wording=wording,
            cards_in=cards_in,
            printable=printable,
        )
    )
