"""Reads text files however they were saved."""

import codecs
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
