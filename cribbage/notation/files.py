"""Reads text files however they were saved, and writes them safely."""

import codecs
import os
from pathlib import Path
from typing import IO

from cribbage.engine.errors import CribbageError


class FileError(CribbageError):
    """A file cannot be read or written."""


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), limit)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from None


def read_stream(stream: IO[bytes], name: str, limit: int) -> str:
    """The text, with every line ending made a line feed."""
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise FileError(f"{name} is over the limit of {limit // 1_000_000} MB: split it up.")
    text = _decode(data)
    if "\0" in text:
        raise FileError(f"{name} is not text: if it is a spreadsheet, save it as CSV.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    # With no byte-order mark, UTF-16 gives itself away by a zero beside each ASCII letter.
    if data.startswith(codecs.BOM_UTF16_LE) or data[1::2].count(0) > len(data) / 4:
        return data.decode("utf-16-le", "replace")
    if data.startswith(codecs.BOM_UTF16_BE) or data[0::2].count(0) > len(data) / 4:
        return data.decode("utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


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


def printable(text: str) -> str:
    """Somebody else's text, with anything that could steer a terminal or break XML spelled out."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
