"""What was set, and the submissions that came in."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from cribbage.files import FileError
from cribbage.verify.command import split_line
from cribbage.verify.program import NoVerdictError
from cribbage.verify.settings import Settings
from cribbage.verify.starters import STARTERS

REPORTS = "reports"
_FILE = re.compile(r"(?:[\w.-]+/)*(?:[\w-]+|\*)\.[a-z]{1,5}")
_FILES_LISTED = 6


class Submission(NamedTuple):
    """`slug` names its reports, and is safe in any file system and any link."""

    name: str
    folder: Path
    slug: str


@dataclass(frozen=True)
class Assignment:
    """`builds` are commands to run first. The `time_limit` is in seconds, for each submission."""

    settings: Settings
    builds: tuple[tuple[str, ...], ...]
    time_limit: float

    @property
    def commands(self) -> list[tuple[str, ...]]:
        plain = (tuple(split_line(line)) for line in self.settings.plain_commands.values())
        return [command for command in (self.settings.command, *plain) if command]

    def as_done_in(self, folder: Path) -> "Assignment":
        """If no command was given, it is that of whichever starter the folder holds."""
        if self.commands:
            return self
        starter = next((each for each in STARTERS.values() if (folder / each.file).is_file()), None)
        if starter is None:
            files = ", ".join(each.file for each in STARTERS.values())
            raise NoVerdictError(f"There is no adapter: none of {files}. {_contents(folder)}")
        builds = self.builds or tuple(filter(None, [starter.build]))
        return replace(
            self, settings=replace(self.settings, command=starter.command), builds=builds
        )


def submissions_in(folder: Path, out: Path) -> tuple[list[Submission], list[str]]:
    """One for each subfolder, in order. Also the names of any loose files, which are not marked."""
    try:
        entries = [each for each in folder.iterdir() if not _is_litter(each.name)]
    except OSError as error:
        raise FileError(f"Cannot read the folder {folder}: {error.strerror}.") from None
    ours = (out.resolve(), (out / REPORTS).resolve())
    entries = sorted((each for each in entries if each.resolve() not in ours), key=_in_order)
    submissions, taken = [], set[str]()
    for each in filter(Path.is_dir, entries):
        slug = base = "-".join(re.findall(r"\w+", each.name.casefold()))[:60] or "submission"
        while slug in taken:
            slug = f"{base}-{len(taken) + 1}" if slug == base else f"{slug}x"
        taken.add(slug)
        submissions.append(Submission(each.name, each.resolve(), slug))
    if not submissions:
        raise FileError(f"{folder} has no submissions: put each student's files in a subfolder.")
    return submissions, [each.name for each in entries if not each.is_dir()]


def files_expected(assignment: Assignment) -> list[str]:
    """The words that look like a student's files, in whatever is run first."""
    first = assignment.builds[:1] or assignment.commands
    built = {Path(command[0]).name for command in assignment.commands if assignment.builds}
    words = (word for command in first for word in command if word not in built)
    return [word for word in words if _FILE.fullmatch(word)]


def missing_file(folder: Path, expected: list[str]) -> str:
    """What to say if one is missing, which tells a misnamed file from a broken program."""
    missing = [word for word in expected if not any(folder.glob(word))]
    return f"There is no {missing[0]}. {_contents(folder)}" if missing else ""


def _contents(folder: Path) -> str:
    paths = (each.relative_to(folder) for each in folder.rglob("*") if each.is_file())
    own = (path for path in paths if not any(map(_is_litter, path.parts)))
    files = sorted(path.as_posix() for path in own)
    more = ", and more" if len(files) > _FILES_LISTED else ""
    return f"The folder holds {', '.join(files[:_FILES_LISTED]) or 'nothing'}{more}."


def _is_litter(name: str) -> bool:
    return name.startswith((".", "__MACOSX", "__pycache__"))


def _in_order(path: Path) -> list[str]:
    """As people sort: by letter whatever its case, and with 2 before 10."""
    return [
        part.zfill(12) if part.isdigit() else part
        for part in re.split(r"(\d+)", path.name.casefold())
    ]
