"""Turns a workbook into the text that would be pasted from it."""

import csv
import io
import zipfile
from typing import NamedTuple

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cribbage.engine.errors import CribbageError
from cribbage.notation.rows import match_whole
from cribbage.notation.text import quoted

MAX_UNPACKED_BYTES = 100_000_000
MAX_CELLS = 5_000_000
_COVER = "read ?me|notes?|instructions|cover|about|info"


class SpreadsheetError(CribbageError):
    """A workbook cannot be read."""


class Pasted(NamedTuple):
    text: str
    notes: list[str]


def pasted_from(data: bytes, name: str) -> Pasted:
    """The first sheet that shows anything but a cover note, with a line for each of its rows."""
    try:
        unpacked = sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise SpreadsheetError(
                f"{name} unpacks to over {MAX_UNPACKED_BYTES // 1_000_000} MB: split it up."
            )
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = (
            book.get_sheet_by_name(each.name)
            for each in book.sheets_metadata
            if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet
        )
        sheets = [sheet for sheet in shown if sheet.height]
    except (zipfile.BadZipFile, CalamineError) as error:
        raise SpreadsheetError(
            f"{name} cannot be read as a workbook ({error}): save the list as CSV."
        ) from None
    if not sheets:
        return Pasted("", [])
    first, *others = sorted(sheets, key=lambda sheet: bool(match_whole(_COVER, sheet.name)))
    bottom, right = first.end or (0, 0)
    if (bottom + 1) * (right + 1) > MAX_CELLS:
        raise SpreadsheetError(f"{name} spreads over more than {MAX_CELLS:,} cells: split it up.")
    text = io.StringIO()
    # A tab ends every row, so that a comma in a lone column does not part it.
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        [*map(_shown, row), ""] for row in first.to_python(skip_empty_area=False)
    )
    unread = ", ".join(quoted(sheet.name) for sheet in others)
    notes = [f"Only the sheet {quoted(first.name)} is read, and not {unread}."] if others else []
    return Pasted(text.getvalue(), notes)


def _shown(value: object) -> str:
    """On one line, so that a line's number is its row's."""
    whole = int(value) if isinstance(value, float) and value.is_integer() else value
    return " ".join(str(whole).splitlines())
