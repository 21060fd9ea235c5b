"""The referee's report as JUnit XML: each fault fails, and what never came up is skipped."""

from xml.etree.ElementTree import Element, SubElement

from cribbage.notation.text import plural, printable
from cribbage.verify.refereeing.report import RecordReport
from cribbage.verify.refereeing.reports import wording
from cribbage.verify.reports.junit import add_suite, add_test, document


def junit(report: RecordReport) -> str:
    root = Element("testsuites", name=wording.heading(report), time="0")
    deals = add_suite(root, "deals")
    if report.summary.clean_deals:
        add_test(deals, f"{plural(report.summary.clean_deals, 'deal')} with no fault")
    for fault in report.faults:
        test = add_test(deals, wording.place(fault))
        failure = SubElement(test, "failure", message=printable(fault.summary))
        failure.text = "\n".join(f"{label:13} {line}" for label, line in wording.facts(fault))
    if report.interrupted:
        SubElement(add_test(deals, "the rest"), "error", message="It was interrupted.")
    if report.unexercised:
        unexercised = add_suite(root, "unexercised")
        for each in report.unexercised:
            SubElement(add_test(unexercised, each.summary), "skipped", message="It never came up.")
    return document(root)
