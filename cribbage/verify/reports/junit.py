"""The report as JUnit XML: a suite for each chapter."""

from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cribbage.about import __version__
from cribbage.notation.text import printable
from cribbage.scenarios.judge import Outcome
from cribbage.verify.report import BadCase, CaseReport, Report
from cribbage.verify.reports import wording

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def junit(report: Report, seconds: Mapping[str, float]) -> str:
    """`seconds` are by the id of a scenario's case or of a batch."""
    root = Element("testsuites", name=wording.heading(report), time=_time(seconds.values()))
    for chapter, counts in report.chapters.items():
        times = {id: each for id, each in seconds.items() if id.partition(".")[0] == chapter}
        suite = add_suite(root, chapter, times.values())
        listed = [case for case in report.cases if case.id.partition(".")[0] == chapter]
        for case in listed:
            _outcome(add_test(suite, case.id, [times.pop(case.id, 0)]), case, report)
        if generated := counts.passed - sum(case.outcome is Outcome.PASSED for case in listed):
            add_test(suite, f"{generated} generated cases", times.values())
    if problems := wording.problems(report):
        suite = add_suite(root, "known-failures")
        for problem in problems:
            SubElement(add_test(suite, problem), "failure", message=problem)
    return document(root)


def document(root: Element) -> str:
    """The suites as XML, with their counts filled in."""
    for element in (root, *root):
        for name, tag in _COUNTED.items():
            element.set(name, str(len(list(element.iter(tag)))))
    del root.attrib["skipped"]  # Jenkins's schema allows it only on a suite.
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode") + "\n"


def add_suite(root: Element, name: str, seconds: Iterable[float] = ()) -> Element:
    suite = SubElement(root, "testsuite", name=printable(name), time=_time(seconds))
    SubElement(SubElement(suite, "properties"), "property", name="rulebook", value=__version__)
    return suite


def add_test(suite: Element, name: str, seconds: Iterable[float] = ()) -> Element:
    chapter = suite.get("name", "")
    return SubElement(
        suite, "testcase", classname=chapter, name=printable(name), time=_time(seconds)
    )


def _time(seconds: Iterable[float]) -> str:
    return f"{sum(seconds):.3f}"


def _outcome(test: Element, case: CaseReport, report: Report) -> None:
    if isinstance(case, BadCase) and case.known:
        SubElement(test, "skipped", message="known failure")
    elif case.outcome is Outcome.SKIPPED:
        SubElement(test, "skipped", message=printable(case.reason))
    elif case.outcome is not Outcome.PASSED:
        message = printable(case.reason or report.causes_of(case) or "Not explained")
        tag = "failure" if case.outcome is Outcome.FAILED else "error"
        text = "\n".join(f"{label:13} {line}" for label, line in wording.facts(case))
        SubElement(test, tag, message=message).text = text
