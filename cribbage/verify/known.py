"""A known-failures list: one id or * pattern a line, and comments after #."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from cribbage.files import FileError, read_text

GENERATED = ("sweep", "exhaustive", "fuzz", "generated")
_MAX_BYTES = 5_000_000


class KnownFailures:
    def __init__(self, text: str = "") -> None:
        self.lines = text.splitlines()
        self.entries = list(dict.fromkeys(filter(None, map(_entry, self.lines))))
        self._ids = set(self.entries)
        self._patterns = [entry for entry in self.entries if "*" in entry]
        self._passed: set[str] = set()
        self._failed: set[str] = set()

    @classmethod
    def read(cls, path: Path) -> "KnownFailures":
        known = cls(read_text(path, _MAX_BYTES))
        for number, line in enumerate(known.lines, 1):
            if not re.fullmatch(r"([^\s.]*[.*][^\s(){}\"']*)?", _entry(line)):
                raise FileError(f"{path}:{number}: This is not an id, or a comment after #.")
        return known

    def excuses(self, id: str) -> bool:
        """Record a failure, and say whether it was expected."""
        matching = self._matching(id)
        self._failed.update(matching)
        return bool(matching)

    def passed(self, id: str) -> None:
        self._passed.update(self._matching(id))

    def problems(self, ids: list[str]) -> dict[str, str]:
        """The entries that should go, with why. `ids` are those of every scenario's case."""
        problems = {}
        for entry in self.entries:
            if entry in self._failed:
                continue
            if entry in self._passed:
                problems[entry] = "is listed as a known failure, but it passes"
            elif entry.partition(".")[0] not in GENERATED and not any(
                _matches(entry, id) for id in ids
            ):
                problems[entry] = "is listed as a known failure, but no case has that id"
        return problems

    def rewritten(self, failures: dict[str, str], ids: list[str]) -> str:
        """The list after a run: its comments and standing entries, then the new failures."""
        gone = self.problems(ids)
        kept = [line for line in self.lines if _entry(line) not in gone]
        added = [f"{id}  # {why}" for id, why in failures.items() if not self._matching(id)]
        return "".join(f"{line}\n" for line in (*kept, *added))

    def _matching(self, id: str) -> Iterable[str]:
        patterns = [each for each in self._patterns if _matches(each, id)]
        return [id, *patterns] if id in self._ids else patterns


def _entry(line: str) -> str:
    return line.partition("#")[0].strip().removeprefix("@id:")


def _matches(entry: str, id: str) -> bool:
    return fnmatchcase(id, re.sub(r"([\[?])", r"[\1]", entry)) if "*" in entry else entry == id
