"""The marks as a spreadsheet."""

import csv
import re
from io import StringIO

from cribbage.notation.text import printable
from cribbage.verify.marking.marks import Marked, Marks

_COLUMNS = ("name", "passed", "failed", "errors", "skipped", "mistakes", "problem", "out_of")
_FORMULA = r"\s*[-=+@]"
# Such as 007, 3-4 or 1e5. A plain whole number loses nothing by being read as one.
_NUMBER_OR_DATE = r"(?![1-9]\d{0,10}$)[\d.][-\d.,/:eE%]*$"


def as_csv(marks: Marks) -> str:
    """It opens with a byte-order mark, without which Excel misreads accents."""
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow([*_COLUMNS, *map(_as_text, marks.chapters)])
    for student in marks.students:
        counts = student.counts
        numbers = [counts.passed, counts.failed, counts.errors, counts.skipped]
        by_chapter = [student.passed_in(chapter) for chapter in marks.chapters]
        writer.writerow(
            [
                _as_text(student.submission.name),
                *_if_marked(student, numbers),
                _as_text("; ".join(student.mistakes)),
                _as_text(student.problem),
                marks.out_of,
                *_if_marked(student, by_chapter),
            ]
        )
    return f"\ufeff{text.getvalue()}"


def _if_marked(student: Marked, numbers: list[int]) -> list[int | None]:
    """No mark is not a mark of 0."""
    return [number if student.report else None for number in numbers]


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running it, or making a number of it."""
    cell = printable(cell)
    return f"'{cell}" if re.match(f"{_FORMULA}|{_NUMBER_OR_DATE}", cell) else cell
