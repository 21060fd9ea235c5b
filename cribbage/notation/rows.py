"""Splits a list into rows of cells: plain lines, CSV or a Markdown table."""

import csv
import re
from typing import NamedTuple

from cribbage.engine.errors import CribbageError
from cribbage.notation.list_words import RULED

MAX_LIST_BYTES = 5_000_000

_TABLE_LINE = re.compile(r"\s*\|.*\|\s*|[ :]*-+[ :]*\|[-|: ]+")


class ListError(CribbageError):
    """A list, or a line of one, cannot be read."""


class Row(NamedTuple):
    """`text` is the row as it was written, from `line` on."""

    line: int
    text: str
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def cited(self) -> str:
        """How a note names it."""
        return f"Line {self.line} ({' '.join(' '.join(self.cells).split())[:60]})"


def rows_of(text: str) -> list[Row]:
    """The rows that hold anything."""
    lines = text.split("\n")
    if any(map(_TABLE_LINE.fullmatch, lines)):
        split = [re.sub(r"^\s*\||\|\s*$|\*\*", "", line).split("|") for line in lines]
    else:
        split = _csv_cells(lines, _separator(lines))
    rows = []
    above = 0
    for cells in split:
        height = 1 + "".join(cells).count("\n")  # A spreadsheet's cell may hold line breaks.
        written = "\n".join(lines[above : above + height])
        if re.search(r"[^\s,;]", "".join(cells)) and not match_whole(RULED, written):
            rows.append(Row(above + 1, written.strip(), [cell.strip() for cell in cells]))
        above += height
    return rows


def match_whole(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, text, re.IGNORECASE)


def role_of(cell: str, headings: dict[str, str]) -> str:
    """Which of these patterns a heading fits, if any."""
    words = " ".join(re.findall(r"[^\W_]+", cell.lower()))
    return next((role for role, pattern in headings.items() if match_whole(pattern, words)), "")


def left_out(columns: list[str]) -> list[str]:
    return [f"These columns are not read: {', '.join(columns)}."] if columns else []


def _separator(lines: list[str]) -> str:
    """The one on most lines. Tabs count double, as nobody types one within a cell."""
    weights = {"\t": 2, ";": 1, ",": 1}
    return max(weights, key=lambda mark: weights[mark] * sum(mark in line for line in lines))


def _csv_cells(lines: list[str], mark: str) -> list[list[str]]:
    ended = (f"{line}\n" for line in lines)
    try:
        return list(csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:  # A stray quote must not swallow the lines below it.
        if len(lines) == 1:
            return [lines[0].split(mark)]
        return [cells for line in lines for cells in _csv_cells([line], mark)]
