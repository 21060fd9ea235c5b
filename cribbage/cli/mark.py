"""The mark command."""

from pathlib import Path
from typing import Any

import click

from cribbage.cli.options import PATH
from cribbage.cli.overwriting import protect
from cribbage.cli.reports import tell
from cribbage.cli.settings import settings_options
from cribbage.files import keep_a_copy, make_folder, write_each
from cribbage.notation.text import plural, printable
from cribbage.verify import interrupts
from cribbage.verify.command import split_line
from cribbage.verify.marking import pages
from cribbage.verify.marking.assignment import Assignment, submissions_in
from cribbage.verify.marking.marks import Marked, Marks
from cribbage.verify.marking.pool import mark_each
from cribbage.verify.program import NoVerdictError
from cribbage.verify.settings import Settings

_COMMONEST_PRINTED = 5


@click.command()
@click.argument("folder", type=PATH)
@click.argument("command", nargs=-1, metavar="[-- COMMAND...]")
@click.option("--out", required=True, type=PATH, metavar="DIR", help="Where to write the marks.")
@click.option(
    "--build", multiple=True, metavar="LINE", help="Run this in each folder first. May be repeated."
)
@click.option(
    "--time-limit",
    type=click.FloatRange(0, min_open=True),
    default=300.0,
    metavar="SECONDS",
    help="How long each submission may take in all. The default is 300.",
)
@settings_options
def mark(folder: Path, out: Path, build: tuple[str, ...], time_limit: float, **given: Any) -> int:
    """Verify the program in each subfolder, and write a page, a spreadsheet and reports.

    It runs the students' code with your permissions. With no command, each folder holds a starter.
    For example: cribbage mark class --out marks --show-command "python3 hand.py {cards}"
    """
    builds = tuple(filter(None, (tuple(split_line(line)) for line in build)))
    assignment = Assignment(Settings(**given), builds, time_limit)
    submissions, loose_files = submissions_in(folder, out)
    inputs = [*assignment.settings.sources, assignment.settings.known_failures]
    protect(inputs, (out / path for path in pages.paths(submissions)))
    _check_that_it_is_nobodys(out, folder)
    make_folder(out)
    done: dict[str, Marked] = {}
    tell(f"Marking {plural(len(submissions), 'submission')}.")
    with interrupts.caught():
        for student in mark_each(assignment, submissions):
            done[student.submission.slug] = student
            tell(f"[{len(done)}/{len(submissions)}] {_progress(student)}")
        students = [done[each.slug] for each in submissions]
        _write(Marks(folder.resolve().name, students, loose_files), out)
    return 0 if all(each.is_clean for each in students) else 1


def _check_that_it_is_nobodys(out: Path, folder: Path) -> None:
    """Within the class's folder, files that are not earlier marks are a student's work."""
    is_within = folder.resolve() in out.resolve().parents
    if is_within and any(out.glob("*")) and not (out / pages.SHEET).exists():
        raise click.UsageError(f"{out} holds work to be marked: give --out a folder of its own.")


def _write(marks: Marks, out: Path) -> None:
    """A run in which nothing worked is likely a slip in the command, so it replaces no marks."""
    is_in_vain = not any(each.has_answered for each in marks.students)
    if is_in_vain and (out / pages.SHEET).exists():
        raise NoVerdictError(f"No submission answered any case, so {out} is left as it was.")
    files = dict(pages.files(marks))
    lines = _summary(marks)
    if copy := keep_a_copy(out / pages.SHEET, files[pages.SHEET]):
        lines.append(f"The spreadsheet that was there is kept as {copy}.")
    write_each((out / path, text) for path, text in files.items())
    lines.append(f"Open {out / pages.PAGE}. The spreadsheet is {out / pages.SHEET}.")
    click.echo("\n".join(map(printable, lines)))
    if is_in_vain:
        raise NoVerdictError("No submission answered any case: check the command.")


def _progress(student: Marked) -> str:
    counts = student.counts
    said = f"{counts.passed:,} passed, {counts.failed:,} failed, {counts.errors:,} errors"
    return f"{student.submission.name}: {said if student.has_answered else student.problem}"


def _summary(marks: Marks) -> list[str]:
    lines = [f"{pages.summary(marks)}."]
    if marks.loose_files:
        lines.append(f"Not marked, as they are not folders: {', '.join(marks.loose_files)}.")
    if commonest := marks.commonest[:_COMMONEST_PRINTED]:
        lines.append("The commonest mistakes:")
        lines += [
            f"  - {each.diagnosed.summary}: {plural(len(each.students), 'student')}."
            for each in commonest
        ]
    return lines
