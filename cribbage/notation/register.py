"""Reads a class list: names, and perhaps levels."""

import re
from typing import NamedTuple

from cribbage.notation.list_words import NUMBERING
from cribbage.notation.list_words import REGISTER_CELLS as CELLS
from cribbage.notation.list_words import REGISTER_HEADINGS as HEADINGS
from cribbage.notation.rows import ListError, Row, left_out, match_whole, role_of, rows_of
from cribbage.notation.text import quoted

_MOST_TITLES = 5


class Pupil(NamedTuple):
    name: str
    level: int | None


class Register(NamedTuple):
    """`notes` name the lines and columns that are not read."""

    pupils: list[Pupil]
    notes: list[str]


class _Columns(NamedTuple):
    """Which columns to read, counted from 0."""

    name: list[int]
    level: int | None
    notes: list[str]


def read_register(text: str, most: int) -> Register:
    rows = rows_of(text)
    header = next((row for row in rows[: _MOST_TITLES + 1] if _is_header(row, rows)), None)
    notes, listed = [], []
    for row in rows:
        if taken := _taken_as(row, header):
            notes.append(f"{row.cited} is taken as a {taken}.")
        else:
            listed.append(row)
    if len(listed) > most:
        raise ListError(f"A class list has at most {most} pupils, not {len(listed):,}.")
    for row in listed:
        if _is_header(row, rows):
            raise ListError(f"{row.cited} is a header: keep just one, at the top.")
    columns = _headed_columns(header, listed) if header else _plain_columns(listed)
    pupils = [Pupil(_name_in(row, columns, header), _level_in(row, columns)) for row in listed]
    return Register(_unnumbered(pupils), notes + columns.notes)


def _is_header(row: Row, rows: list[Row]) -> bool:
    roles = [role_of(cell, HEADINGS) for cell in row.filled]
    telling = {"name", "first", "last", *(("level", "detail") if len(roles) > 1 else ())}
    if telling.isdisjoint(roles) or any(re.search("@|^[0-9]+$", cell) for cell in row.cells):
        return False
    # "Child, Jo" is a pupil, and so is "Pupil,One" above "Pupil,Two".
    is_echoed = any(
        each.cells[0] == row.cells[0] and each.cells[1:2] != row.cells[1:2] for each in rows
    )
    return roles[1:2] != [""] or not (is_echoed or match_whole("(child|last), [^,]+", row.text))


def _taken_as(row: Row, header: Row | None) -> str:
    """What a row is, if it is not a pupil."""
    if header and row.line < header.line:
        return "title"
    if header and row.cells == header.cells:
        return "header"
    is_title = len(row.filled) == 1 or match_whole("total:?|# .*", row.filled[0])
    words = " ".join(row.filled)
    if is_title and match_whole(CELLS["title"], words) and not re.match(NUMBERING, words):
        return "title"
    return ""


def _headed_columns(header: Row, rows: list[Row]) -> _Columns:
    line, _, cells = header
    roles = [role_of(cell, HEADINGS) for cell in cells]

    def column(role: str) -> list[int]:
        places = [place for place, each in enumerate(roles) if each == role]
        if len(places) > 1:
            both = " and ".join(quoted(cells[place]) for place in places[:2])
            raise ListError(f"Line {line}: {both} head the same thing: keep one.")
        return places

    whole, first, last = map(column, ("name", "first", "last"))
    # Beside a surname, "Name" is the first name, and beside a first name it is the surname.
    name = first + last if first and last else first + whole + last
    if not name:
        raise ListError(
            f"Line {line}: No column of {quoted(', '.join(cells))} is known to hold names: "
            "head one Name."
        )
    level = next(iter(column("level")), None)
    others = [place for place in range(len(cells)) if place not in (*name, level)]
    for place in others:
        held = _filled_in(rows, place)
        if level is None and not roles[place] and held and all(map(_as_level, held)):
            raise ListError(
                f"Line {line}: The heading {quoted(cells[place])} is not understood: "
                "call it Level if it holds levels, or else take the column out."
            )
    unread = [place for place in others if cells[place] or _filled_in(rows, place)]
    return _Columns(name, level, left_out([cells[at] or f"column {at + 1}" for at in unread]))


def _plain_columns(rows: list[Row]) -> _Columns:
    """With no header, a column is known by what it holds."""
    used = sorted({place for row in rows for place, cell in enumerate(row.cells) if cell})
    if len(used) < 2:
        return _Columns(used, None, [])
    kinds = {place: _kind_of(_filled_in(rows, place), place == used[0]) for place in used}

    def holding(*wanted: str) -> list[int]:
        return [place for place in used if kinds[place] in wanted]

    words, levels = holding("words"), holding("level")
    firsts = _filled_in(rows, words[0]) if words else []
    is_whole = len(firsts) > 1 and all(re.search("[A-Za-z] ", cell) for cell in firsts)
    unclear = "name" if not words or len(words) > (1 if is_whole else 2) else "level"
    if unclear == "name" or len(levels) > 1:
        line = next((row for row in rows if len(row.filled) > 1), rows[0]).line
        raise ListError(
            f"Line {line}: It is unclear which column holds the {unclear}: "
            "put one pupil on each line, and add a header, such as Name, Level."
        )
    notes = [f"Column {place + 1} is taken as the level." for place in levels]
    if len(words) == 2:
        notes.append(f"Columns {words[0] + 1} and {words[1] + 1} are joined as the name.")
    notes += left_out([f"column {place + 1}" for place in holding("detail")])
    return _Columns(holding("words", "suffix"), next(iter(levels), None), notes)


def _kind_of(held: list[str], is_first: bool) -> str:
    def every(pattern: str) -> bool:
        return all(match_whole(pattern, cell) for cell in held)

    if is_first and every("[0-9]+[.)]?"):
        counts = all(cell.strip(".)").lstrip("0") == str(n) for n, cell in enumerate(held, 1))
        return "detail" if counts or not all(map(_as_level, held)) else "level"
    if not is_first and (
        every(CELLS["ability"]) or any(map(_as_level, held)) or every(CELLS["level"])
    ):
        return "level"
    if every(CELLS["detail"]):
        return "detail"
    return "suffix" if every(CELLS["suffix"]) else "words"


def _name_in(row: Row, columns: _Columns, header: Row | None) -> str:
    overflows = header is not None and any(row.cells[len(header.cells) :])
    if header and overflows and (len(header.cells) > 1 or any(map(_as_level, row.cells))):
        raise ListError(
            f"Line {row.line}: It has more cells than the header: "
            "head every column, and put a name with a comma in quotes."
        )
    parts = row.filled if overflows else [c for at in columns.name for c in _filled_in([row], at)]
    if not parts:
        raise ListError(f"Line {row.line}: There is no name.")
    # The comma of "Surname, Forename" is part of the name.
    has_comma = (overflows or not header) and ", ".join(parts) in row.text
    return re.sub(r"\s*\n\s*", " ", (", " if has_comma else " ").join(parts))


def _level_in(row: Row, columns: _Columns) -> int | None:
    cell = "" if columns.level is None else "".join(_filled_in([row], columns.level))
    if cell and not _as_level(cell):
        raise ListError(f"Line {row.line}: The level is {quoted(cell)}, but must be 1, 2 or 3.")
    return _as_level(cell)


def _as_level(cell: str) -> int | None:
    match = match_whole(CELLS["level"], cell)
    return int(match[1]) if match and int(match[1]) in (1, 2, 3) else None


def _unnumbered(pupils: list[Pupil]) -> list[Pupil]:
    """A bare number is a line's number only if every line has one."""
    bare = r"^[0-9]+\s+(?=[^0-9\s])"
    is_bare = len(pupils) > 1 and all(re.match(bare, name) for name, _ in pupils)
    numbering = bare if is_bare else NUMBERING
    return [Pupil(re.sub(numbering, "", name), level) for name, level in pupils]


def _filled_in(rows: list[Row], place: int) -> list[str]:
    return [cell for row in rows for cell in row.cells[place : place + 1] if cell]
