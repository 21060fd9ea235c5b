"""The one place that reads and writes users' files."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import IO, TYPE_CHECKING

from cribbage.engine.errors import CribbageError, HouseRulesError, UnknownRulesError
from cribbage.engine.rules import RULE_SETS, RuleSet
from cribbage.notation.text import shortened

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# UTF-16 needs its byte-order mark: guessing at it without one misreads short files in the others.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_MAX_RULES_BYTES = 1_000_000
_SAMPLE_BYTES = 1 << 16
_MAX_LINE = 10_000
# In place of a file, this means standard input or output.
STANDARD = Path("-")


class FileError(CribbageError):
    """A file cannot be read or written."""


def read_text(path: Path, limit: int) -> str:
    return _text(_read_bytes(path, limit), str(path))


def read_stream(stream: IO[bytes], name: str, limit: int) -> str:
    return _text(_limited(stream, name, limit), name)


def read_list_text(path: Path, limit: int) -> tuple[str, list[str]]:
    """The text of a file, a workbook or standard input, and notes of any part that is left out."""
    if path == STANDARD:
        return read_stream(sys.stdin.buffer, "The input", limit), []
    if path.suffix.lower() not in _WORKBOOKS:
        return read_text(path, limit), []
    from cribbage.spreadsheets import pasted_from  # Most lists are text.

    return pasted_from(_read_bytes(path, limit), str(path))


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return _limited(file, str(path), limit)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from None


def _limited(stream: IO[bytes], name: str, limit: int) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise FileError(f"{name} is over the limit of {limit // 1_000_000} MB: split it up.")
    return data


def _text(data: bytes, name: str) -> str:
    """With every line ending made a line feed."""
    text = str(_decoded(data, name)).removeprefix("\ufeff").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a file of any size, or of standard input. A very long one is cut short."""
    is_input = path == STANDARD
    try:
        with open(0 if is_input else path, "rb", _SAMPLE_BYTES, closefd=not is_input) as file:
            assert isinstance(file, io.BufferedReader)
            encoding = _decoded(_whole_characters(file.peek()), str(path)).encoding
            text = io.TextIOWrapper(file, encoding, "replace")
            while line := text.readline(_MAX_LINE):
                yield line
                while line and not line.endswith("\n"):
                    line = text.readline(_MAX_LINE)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from None


def _whole_characters(sample: bytes) -> bytes:
    """It is cut before an ASCII byte, at a multiple of four, which suits every encoding listed."""
    ends = (at for at in reversed(range(0, len(sample), 4)) if sample[at] < 0x80)
    return sample[: next(ends, 0)]


def _decoded(data: bytes, name: str) -> "CharsetMatch":
    from charset_normalizer import from_bytes  # `cribbage score` seldom needs it.

    decoded = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if decoded is None or "\0" in str(decoded):
        raise FileError(f"{name} is not text: save it as CSV or plain text, in UTF-8.")
    return decoded


def read_rules(path: Path | str) -> RuleSet:
    """Read house rules from a TOML file. Unless it gives a name, they take the file's."""
    from cribbage.notation.house import parse_rules  # `cribbage score` seldom needs it.

    path = Path(path)
    text = read_text(path, _MAX_RULES_BYTES)
    try:
        return parse_rules(text, path.stem)
    except HouseRulesError as error:
        raise HouseRulesError(f"{path}: {error}") from None


def rules_called(text: str) -> RuleSet:
    """A named rule set, or else a file of house rules."""
    if text.lower() in RULE_SETS:
        return RULE_SETS[text.lower()]
    if "." in text or os.path.exists(text):  # noqa: PTH110 (Path raises on a very long name)
        return read_rules(text)
    raise UnknownRulesError(
        f"There is no rule set called {shortened(text, 40)!r}: choose from "
        f"{', '.join(RULE_SETS)}, or give a TOML file of house rules."
    )


def make_folder(path: Path) -> None:
    """Call it first, so that long work is not done for nothing."""
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"Cannot write in {path}: {error.strerror}.") from None


def keep_a_copy(path: Path, replacement: str) -> Path | None:
    """If a file is about to change, save it under a number first. Returns the copy, if any."""
    if not path.is_file() or (data := path.read_bytes()) == replacement.encode():
        return None
    copies = (path.with_stem(f"{path.stem}-earlier-{number}") for number in count(1))
    copy = next(each for each in copies if not each.exists())
    write_new(copy, data)
    return copy


def write_each(texts: Iterable[tuple[Path, str]]) -> None:
    """One that cannot be written does not cost the others. All are UTF-8, whatever the console."""
    faults = []
    # Standard output comes last, because its reader may have gone.
    for path, text in sorted(texts, key=lambda each: each[0] == STANDARD):
        if path == STANDARD:
            sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
            continue
        try:
            write_text(path, text)
        except FileError as error:
            faults.append(str(error))
    if faults:
        raise FileError(" ".join(faults))


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="backslashreplace"))


def write_bytes(path: Path, data: bytes) -> None:
    """Write all of it or none of it, so that no file is left half replaced."""
    try:
        if path.exists() and not path.is_file():  # Such as /dev/stdout, which has no half.
            path.write_bytes(data)
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}.part")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}.") from None


def write_new(path: Path, data: bytes) -> None:
    """Write a file that must not exist yet."""
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise FileError(f"{path} already exists, and was left as it is.") from None
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}.") from None
