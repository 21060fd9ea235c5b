"""The report as JUnit XML: a suite for each chapter."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cribbage.notation.text import printable
from cribbage.protocol.shapes import Message
from cribbage.verify.reports import wording


def junit(report: Message) -> str:
    root = Element("testsuites", name=wording.heading(report))
    summaries = {entry["id"]: entry["summary"] for entry in report["diagnoses"]}
    for chapter, counts in report["chapters"].items():
        suite = _suite(root, chapter, report)
        listed = [case for case in report["cases"] if case["id"].partition(".")[0] == chapter]
        for case in listed:
            _case(suite, case, summaries)
        if generated := counts["passed"] - sum(case["outcome"] == "passed" for case in listed):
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


def _suite(root: Element, name: str, report: Message) -> Element:
    suite = SubElement(root, "testsuite", name=printable(name))
    SubElement(
        SubElement(suite, "properties"), "property", name="rulebook", value=report["rulebook"]
    )
    return suite


def _case(suite: Element, case: Message, summaries: dict[str, str]) -> None:
    test = SubElement(
        suite, "testcase", classname=suite.get("name", ""), name=printable(case["id"])
    )
    if case["outcome"] == "skipped" or case.get("known"):
        why = "known failure" if case.get("known") else case["reason"]
        SubElement(test, "skipped", message=printable(why))
    elif case["outcome"] != "passed":
        causes = "; ".join(summaries[id] for id in case.get("causes", ()))
        message = printable(case.get("reason") or causes or "Not explained")
        tag = "failure" if case["outcome"] == "failed" else "error"
        text = "\n".join(f"{label:13} {line}" for label, line in wording.facts(case))
        SubElement(test, tag, message=message).text = text
