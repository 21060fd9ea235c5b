"""The check that no command's output replaces its own input."""

import os
import stat
from collections.abc import Iterable
from pathlib import Path

import click

from cribbage.cli.options import RULES_FILES
from cribbage.files import STANDARD


def protect(inputs: Iterable[Path | None], outputs: Iterable[Path | None]) -> None:
    """Call it before the work. The files given as --rules are inputs too."""
    rules_files = click.get_current_context().meta.get(RULES_FILES, [])
    read = {_identity(0 if each == STANDARD else each) for each in (*inputs, *rules_files) if each}
    for output in outputs:
        if output and output != STANDARD and _identity(output) in read - {None}:
            raise click.UsageError(
                f"{output} is read by this command, so it cannot be written too: "
                "choose another name for the output."
            )


def _identity(file: Path | int) -> tuple[int, int] | None:
    """The same for every path and link to a file. None for what has nothing to lose."""
    try:
        # Resolved as it will be to write, when "new/../list.csv" needs no folder called new.
        found = os.stat(file if isinstance(file, int) else os.path.realpath(file))  # noqa: PTH116
    except OSError:
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None
