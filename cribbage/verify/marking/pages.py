"""The files that marking writes."""

from collections.abc import Iterator

from cribbage.drawing.templates import templates
from cribbage.notation.text import plural, printable
from cribbage.verify.marking.assignment import REPORTS, Submission
from cribbage.verify.marking.marks import Marked, Marks
from cribbage.verify.marking.sheet import as_csv
from cribbage.verify.reports import explanation, wording
from cribbage.verify.reports.html import Mark, html
from cribbage.verify.reports.json import as_json

PAGE, SHEET = "index.html", "marks.csv"


def paths(submissions: list[Submission]) -> list[str]:
    """Those that `files` may give."""
    reports = (f"{REPORTS}/{each.slug}.{kind}" for each in submissions for kind in ("html", "json"))
    return [PAGE, SHEET, *reports]


def files(marks: Marks) -> Iterator[tuple[str, str]]:
    """Each path with its text. A student's own reports say nothing of any other."""
    reports = []
    for student in marks.students:
        if student.report:
            reports.append(student.report)
            yield _report_of(student), html(student.report, _mark(student, marks))
            yield f"{REPORTS}/{student.submission.slug}.json", as_json(student.report)
    page = templates(__package__, "cribbage.verify.reports").get_template("class.html")
    yield SHEET, as_csv(marks)
    yield (
        PAGE,
        page.render(
            marks=marks,
            summary=summary(marks),
            house_rules=wording.house_rules(reports[0]) if reports else [],
            sheet=SHEET,
            report_of=_report_of,
            explanation=explanation,
            plural=plural,
            printable=printable,
        ),
    )


def summary(marks: Marks) -> str:
    students = marks.students
    right = sum(each.is_clean and each.counts.passed == marks.out_of for each in students)
    unreached = sum(each.report is None for each in students)
    answered = sum(each.has_answered for each in students)
    parts = {
        "with full marks": right,
        "with marks lost": answered - right,
        "that gave no answer": len(students) - answered - unreached,
        "not marked": unreached,
    }
    said = ", ".join(f"{number} {what}" for what, number in parts.items() if number)
    return f"{plural(len(students), 'submission')}: {said}"


def _mark(student: Marked, marks: Marks) -> Mark:
    return Mark(student.counts.passed, marks.out_of, student.problem)


def _report_of(student: Marked) -> str:
    return f"{REPORTS}/{student.submission.slug}.html"
