"""What the commands that write reports share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import click

from cribbage.cli.options import PATH, together
from cribbage.files import STANDARD, write_each
from cribbage.notation.text import printable

# Where a report is wanted, if at all, and how to make it.
Output = tuple[Path | None, Callable[[], str]]

_SLOW = 5.0

report_options = together(
    click.option(
        "--json", type=PATH, metavar="FILE", help="Write a JSON report. Use - for standard output."
    ),
    click.option("--junit", type=PATH, metavar="FILE", help="Write a JUnit XML report."),
    click.option("--html", type=PATH, metavar="FILE", help="Write a self-contained HTML report."),
)


def tell(line: str) -> None:
    click.echo(printable(line), err=True)


@contextmanager
def notice_if_slow(line: str) -> Iterator[None]:
    notice = Timer(_SLOW, tell, [line])
    notice.start()
    try:
        yield
    finally:
        notice.cancel()


def deliver(verdict: str, outputs: Iterable[Output]) -> None:
    """The verdict goes to standard error if a report has standard output."""
    wanted = [(path, text()) for path, text in outputs if path]
    try:
        write_each(wanted)
    finally:  # A report that cannot be written must not cost the verdict.
        click.echo(verdict, err=any(path == STANDARD for path, _ in wanted))
