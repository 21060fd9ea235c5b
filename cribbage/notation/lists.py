"""Reads a list of hands as people save one: plain lines, or rows from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from cribbage.engine.errors import CribbageError, UnreadableCardsError
from cribbage.engine.rules import RuleSet
from cribbage.notation import words
from cribbage.notation.reading import TypedHand, read_hand
from cribbage.notation.text import printable
from cribbage.notation.tokens import Face, read_word, split_words

MAX_LIST_BYTES = 5_000_000

_CARD_COLUMN = re.compile(r"(the |my |\d\w\w )?(hand|cards?|c|hand cards?|crib cards?) ?\d*")
_RANK_AND_SUIT = re.compile(
    rf"""
    (?: [0-9] | \b[atjqk] )    # A digit, or a rank's letter at the start of a word,
    {words.SUIT}               # then a suit,
    (?! [b-gi-pr-z] )          # and no letter next that shows it to be a word, as in "the".
    """,
    re.VERBOSE,
)
_STARTER_FIRST = "starter, then the hand"
_YES, _NO = ("yes", "y", "true", "1", "x", "crib", "box"), ("", "no", "n", "false", "0", "hand")


@dataclass
class HandList:
    """Hands by line number. Every other line that is not blank is in `notes` or `errors`.

    A hand that may have been misread has a note too.
    """

    hands: dict[int, TypedHand] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def read_list(text: str, crib: bool, rules: RuleSet) -> HandList:
    found = HandList()
    header: list[str] = []
    for line, cells in _rows(text):
        quoted = f"Line {line} ({printable(' '.join(filter(None, cells))[:60])})"
        for below in range(line + 1, line + _height(cells)):
            found.notes.append(f"Line {below} is taken as part of a quoted cell on line {line}.")
        if roles := _header(cells):
            header = roles
            others = [cell for cell, role in zip(cells, roles, strict=False) if cell and not role]
            note = f"{quoted} is taken as a header."
            if others:
                note += f" These columns are not read: {printable(', '.join(others))}."
            found.notes.append(note)
            continue
        try:
            typed = found.hands[line] = read_hand(_arranged(cells, header), crib, rules)
            if typed.doubt:
                found.notes.append(f"{quoted}: {typed.doubt}")
        except CribbageError as error:
            comment = cells[0].startswith("#")
            title = not (found.hands or found.errors or header)
            if (comment or title) and not _looks_like_cards(cells):
                found.notes.append(f"{quoted} is taken as a {'comment' if comment else 'title'}.")
            else:
                found.errors.append(f"Line {line}: {error}")
    return found


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    lines = text.split("\n")
    # The separator is the one on most lines. A comma also parts the cards within a cell.
    separator = max("\t;,", key=lambda mark: sum(mark in line for line in lines))
    number = 1
    for cells in _split(text, separator):
        if any(cell.strip(" \t\u00a0;,") for cell in cells):
            yield number, [cell.strip(" \t\u00a0") for cell in cells]
        number += _height(cells)


def _split(text: str, separator: str) -> list[list[str]]:
    try:
        return list(
            csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # A stray quote must not swallow the lines below it.
        if "\n" not in text:
            return [text.split(separator)]
        return [(_split(line, separator) or [[]])[0] for line in text.split("\n")]


def _height(cells: list[str]) -> int:
    """How many lines a row takes up: a spreadsheet's cell may hold line breaks."""
    return 1 + sum(cell.count("\n") for cell in cells)


def _role(cell: str) -> str:
    name = " ".join(_words(cell.lower().replace("?", "")))
    if name.removeprefix("the ").partition(" ")[0] in words.STARTER_WORDS and len(name) < 20:
        return "" if _cards_among([cell]) else "starter"
    if name.removeprefix("is ") in words.CRIB_WORDS:
        return "crib"
    return "cards" if _CARD_COLUMN.fullmatch(name) else ""


def _header(cells: list[str]) -> list[str]:
    """What each column holds, if this row is a header."""
    if len(cells) == 1 and _words(cells[0].lower())[1:] in (["hand"], ["cards"]):
        return [_STARTER_FIRST] if _role(_words(cells[0])[0]) == "starter" else []
    roles = list(map(_role, cells))
    faces = _cards_among([cell for cell, role in zip(cells, roles, strict=True) if not role])
    # C1, C2, C3 and so on name columns, but C5, C2, C9 are clubs.
    numbers = [cell[1:] for cell in cells if re.fullmatch("[cC][0-9]+", cell)]
    in_order = numbers == [str(n + 1) for n in range(len(numbers))]
    if len(cells) < 2 or not in_order or len(faces) >= 4 or any(face.suit for face in faces):
        return []
    if "cards" in roles or {"crib", "starter"} <= set(roles):
        return roles
    # Beside a starter, columns with names that we do not know can only be the hand.
    return [role or "cards" for role in roles] if "starter" in roles else []


def _words(text: str) -> list[str]:
    return [word for word in split_words(text) if word != ","]


def _arranged(cells: list[str], header: list[str]) -> str:
    """The row as one typed hand."""
    if not header:
        return ", ".join(cells)
    if header == [_STARTER_FIRST]:
        return "starter " + " ".join(cells)
    if any(cells[len(header) :]):
        raise UnreadableCardsError("It has more cells than the header, so its columns are unclear.")
    by_role: dict[str, list[str]] = {"cards": [], "starter": [], "crib": [], "": []}
    for role, cell in zip(header, cells, strict=False):
        by_role[role].append(cell)
    cards, starter, crib = (
        " ".join(by_role[role]).strip() for role in ("cards", "starter", "crib")
    )
    if crib.lower() in _NO:
        crib = ""
    elif crib.lower() in _YES:
        crib = "crib"
    elif cards:
        raise UnreadableCardsError(f"The crib column holds {crib[:40]!r}: put yes or no there.")
    else:
        crib = f"crib {crib}"
    if not starter and "starter" in header:
        raise UnreadableCardsError("The starter column is empty.")
    if len(_cards_among([starter])) > 1:
        raise UnreadableCardsError("The starter column holds more than one card.")
    return f"{crib} {cards} starter {starter}" if starter else f"{crib} {cards}"


def _cards_among(cells: list[str]) -> list[Face]:
    faces: list[Face] = []
    for word in _words(" ".join(cells)):
        try:
            faces += [each for each in read_word(word) if isinstance(each, Face) and each.rank]
        except UnreadableCardsError:
            continue
    return faces


def _looks_like_cards(cells: list[str]) -> bool:
    """So that a mistyped first hand is an error, and never passes for a title."""
    text = " ".join(cells).lower()
    typed, faces = _words(text), _cards_among(cells)
    suited = _RANK_AND_SUIT.findall(text)
    all_short = len(typed) >= 4 and all(len(word) <= 3 for word in typed)
    return len(suited) >= 2 or all_short or len(faces) >= 4 or 2 * len(faces) > len(typed)
