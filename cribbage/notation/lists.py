"""Reads a list of hands as people save one: plain lines, or rows from a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from cribbage.engine.errors import CribbageError, UnreadableCardsError
from cribbage.engine.rules import RuleSet
from cribbage.notation import words
from cribbage.notation.files import printable
from cribbage.notation.reading import TypedHand, read_hand
from cribbage.notation.tokens import Face, read_word, split_words

MAX_LIST_BYTES = 5_000_000

_CARD_COLUMN = re.compile(r"(the |my |\d\w\w )?(hand|cards?|c|hand cards?|crib cards?) ?\d*")
_YES, _NO = ("yes", "y", "true", "1", "x", "crib", "box"), ("", "no", "n", "false", "0", "hand")


@dataclass
class HandList:
    """Hands by line number. Every other line that is not blank is in `notes` or `errors`."""

    hands: dict[int, TypedHand] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def read_list(text: str, crib: bool, rules: RuleSet) -> HandList:
    found = HandList()
    header: list[str] = []
    for line, cells in _rows(text):
        quoted = f"Line {line} ({printable(' '.join(filter(None, cells))[:60])})"
        try:
            found.hands[line] = read_hand(_arranged(cells, header), crib, rules)
        except CribbageError as error:
            roles = list(map(_role, cells))
            if _is_header(cells, roles):
                header = roles
                others = [
                    cell for cell, role in zip(cells, roles, strict=True) if cell and not role
                ]
                unread = f" These columns are not read: {printable(', '.join(others))}."
                found.notes.append(f"{quoted} is taken as a header.{unread * bool(others)}")
            elif cells[0].startswith("#") and not _looks_like_cards(cells):
                found.notes.append(f"{quoted} is taken as a comment.")
            elif not (found.hands or found.errors or header or _looks_like_cards(cells)):
                found.notes.append(f"{quoted} is taken as a title.")
            else:
                found.errors.append(f"Line {line}: {error}")
    return found


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    lines = text.split("\n")
    # The separator is the one on most lines. A comma also parts the cards within a cell.
    separator = max("\t;,", key=lambda mark: sum(mark in line for line in lines))
    for number, line in enumerate(lines, 1):
        try:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        except csv.Error:
            cells = [line]
        if any(cell.strip(" \t\u00a0;,") for cell in cells):
            yield number, [cell.strip() for cell in cells]


def _role(cell: str) -> str:
    name = " ".join(split_words(cell.lower().replace("?", "")))
    if name.removeprefix("the ").partition(" ")[0] in words.STARTER_WORDS and len(name) < 20:
        return "" if _cards_among([cell]) else "starter"
    if name.removeprefix("is ") in words.CRIB_WORDS:
        return "crib"
    return "cards" if _CARD_COLUMN.fullmatch(name) else ""


def _is_header(cells: list[str], roles: list[str]) -> bool:
    others = [cell for cell, role in zip(cells, roles, strict=True) if not role]
    named = "cards" in roles or {"crib", "starter"} <= set(roles)
    return named and len(cells) > 1 and not _cards_among(others)


def _arranged(cells: list[str], header: list[str]) -> str:
    """The row as one typed hand."""
    if not header:
        return " ".join(cells)
    by_role: dict[str, list[str]] = {"cards": [], "starter": [], "crib": [], "": []}
    for place, cell in enumerate(cells):
        by_role[header[place] if place < len(header) else "cards"].append(cell)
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
    for word in split_words(" ".join(cells)):
        try:
            faces += [each for each in read_word(word) if isinstance(each, Face) and each.rank]
        except UnreadableCardsError:
            continue
    return faces


def _looks_like_cards(cells: list[str]) -> bool:
    """So that a mistyped first hand is an error, and never passes for a title."""
    text = " ".join(cells)
    faces = _cards_among(cells)
    suited = len(re.findall(f"(?<![a-z])(?:{words.RANK}){words.SUIT}(?![b-gi-pr-z])", text.lower()))
    short = [word for word in split_words(text) if len(word) <= 3]
    mostly_short = len(short) >= 4 and len(short) == len(split_words(text))
    return suited >= 2 or mostly_short or 2 * len(faces) > len(split_words(text)) or len(faces) >= 4
