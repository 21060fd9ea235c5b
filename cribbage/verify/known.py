"""A known-failures list: one id or * pattern a line, and comments after #."""

import re
from collections.abc import Iterable
from fnmatch import translate
from functools import cache
from pathlib import Path

from cribbage.files import FileError, read_text
from cribbage.scenarios.reader import the_rulebook

LAPSES = "adapter"
# The chapters whose ids come from a run, and not from scenarios.
_UNWRITTEN = ("sweep", "exhaustive", "fuzz", "generated", LAPSES)
_ID_OR_PATTERN = re.compile(r"([\w:-]+|[^\s.]*[.*][^\s(){}\"']*)?")
_MAX_BYTES = 5_000_000


class KnownFailures:
    """`own_ids` are those of the user's own scenarios, which may hold any character but a space."""

    def __init__(self, text: str = "", own_ids: Iterable[str] = ()) -> None:
        self.lines = text.splitlines()
        self._own_ids = set(own_ids)
        self.entries = list(dict.fromkeys(filter(None, map(self._entry, self.lines))))
        self._ids = set(self.entries)
        self._patterns = [entry for entry in self.entries if "*" in entry]
        self._passed: set[str] = set()
        self._failed: set[str] = set()

    @classmethod
    def read(cls, path: Path, own_ids: Iterable[str] = ()) -> "KnownFailures":
        known = cls(read_text(path, _MAX_BYTES), own_ids)
        for number, entry in enumerate(map(known._entry, known.lines), 1):
            if not (entry in known._own_ids or _ID_OR_PATTERN.fullmatch(entry)):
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
        """The entries that should go, with why. `ids` are those of every scenario's case.

        The rulebook's entries stand while other scenarios are run in its place.
        """
        unmatched = _naming_none(
            [each for each in self.entries if each.partition(".")[0] not in _UNWRITTEN], ids
        )
        if unmatched:
            unmatched = _naming_none(unmatched, [case.id for case in the_rulebook().cases])
        problems = {}
        for entry in self.entries:
            if entry in self._failed:
                continue
            if entry in self._passed:
                problems[entry] = "is listed as a known failure, but it passes"
            elif entry in unmatched:
                problems[entry] = "is listed as a known failure, but no case has that id"
        return problems

    def rewritten(self, failures: dict[str, str], ids: list[str]) -> str:
        """The list after a run: its comments and standing entries, then the new failures."""
        gone = self.problems(ids)
        kept = [line for line in self.lines if self._entry(line) not in gone]
        added = [f"{id}  # {why}" for id, why in failures.items() if not self._matching(id)]
        return "".join(f"{line}\n" for line in (*kept, *added))

    def _matching(self, id: str) -> Iterable[str]:
        patterns = [each for each in self._patterns if _matches(each, id)]
        return [id, *patterns] if id in self._ids else patterns

    def _entry(self, line: str) -> str:
        text = line.strip().removeprefix("@id:")
        first_word = "".join(text.split()[:1])
        return first_word if first_word in self._own_ids else text.partition("#")[0].strip()


def _naming_none(entries: Iterable[str], ids: list[str]) -> set[str]:
    return {
        entry
        for entry in set(entries).difference(ids)
        if "*" not in entry or not any(_matches(entry, id) for id in ids)
    }


def _matches(entry: str, id: str) -> bool:
    return bool(_pattern(entry).fullmatch(id))


@cache
def _pattern(entry: str) -> re.Pattern[str]:
    """Only * is special."""
    return re.compile(translate(re.sub(r"([\[?])", r"[\1]", entry)))
