"""The report as JUnit XML: a suite for each chapter."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cribbage.notation.text import printable
from cribbage.scenarios.judge import Outcome
from cribbage.verify.report import BadCase, CaseReport, Report
from cribbage.verify.reports import wording


def junit(report: Report) -> str:
    root = Element("testsuites", name=wording.heading(report))
    for chapter, counts in report.chapters.items():
        suite = _suite(root, chapter, report)
        listed = [case for case in report.cases if case.id.partition(".")[0] == chapter]
        for case in listed:
            _case(suite, case, report)
        if generated := counts.passed - sum(case.outcome is Outcome.PASSED for case in listed):
            SubElement(suite, "testcase", classname=chapter, name=f"{generated} generated cases")
    if problems := wording.problems(report):
        suite = _suite(root, "known-failures", report)
        for problem in problems:
            test = SubElement(suite, "testcase", classname="known-failures", name=problem)
            SubElement(test, "failure", message=problem)
    for element in (root, *root):
        tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
        for name, tag in tags.items():
            element.set(name, str(len(list(element.iter(tag)))))
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode") + "\n"


def _suite(root: Element, name: str, report: Report) -> Element:
    suite = SubElement(root, "testsuite", name=printable(name))
    SubElement(SubElement(suite, "properties"), "property", name="rulebook", value=report.rulebook)
    return suite


def _case(suite: Element, case: CaseReport, report: Report) -> None:
    test = SubElement(suite, "testcase", classname=suite.get("name", ""), name=printable(case.id))
    if isinstance(case, BadCase) and case.known:
        SubElement(test, "skipped", message="known failure")
    elif case.outcome is Outcome.SKIPPED:
        SubElement(test, "skipped", message=printable(case.reason))
    elif case.outcome is not Outcome.PASSED:
        message = printable(case.reason or report.causes_of(case) or "Not explained")
        tag = "failure" if case.outcome is Outcome.FAILED else "error"
        text = "\n".join(f"{label:13} {line}" for label, line in wording.facts(case))
        SubElement(test, tag, message=message).text = text
