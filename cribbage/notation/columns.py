"""The header of a list of hands, and the reading of a row by it."""

import re
from typing import NamedTuple

from cribbage.engine.rules import RuleSet
from cribbage.notation.entries import Entry, read_entry, read_listed
from cribbage.notation.list_words import HAND_HEADINGS, NUMBERING
from cribbage.notation.rows import ListError, Row, role_of
from cribbage.notation.signs import SIGNS, bears_on_the_count, cards_in, has_suits, on_one_line
from cribbage.notation.text import quoted

_HELD = ("hand", "cards", "cribCards")
_STARTERS = ("starter", "turn")
_UNREAD = ("", "other")
_LONGEST_HEADING = 3
_LONGEST_HEADER = 30
KNOWN = "the headings are Hand or Card 1, Card 2 and so on, Starter, Crib and Points"


class Header(NamedTuple):
    """Without `has_cells`, the headings are only words, and so are the lines below."""

    headings: list[str]
    roles: list[str]
    has_cells: bool

    @property
    def unread(self) -> list[str]:
        pairs = zip(self.headings, self.roles, strict=True)
        return [heading for heading, role in pairs if heading and role in _UNREAD]

    @property
    def names_the_crib(self) -> bool:
        return any(role in ("crib", "cribCards", "kind") for role in self.roles)


NO_HEADER = Header([], [], False)


def header_in(row: Row) -> Header | None:
    """Raises if the row is a header, but cannot be followed."""
    if len(row.filled) == 1:
        return _worded(row.filled[0])
    roles = [role_of(cell, HAND_HEADINGS) for cell in row.cells]
    # C1, C2, C3 and so on name columns, but C5, C2, C9 are clubs.
    if not _count_up([cell[1:] for cell in row.cells if re.fullmatch("[cC][0-9]+", cell)]):
        return None
    unknown = [cell for cell, role in zip(row.cells, roles, strict=True) if not role]
    if "starter" in roles and unknown == ["1", "2", "3", "4"]:
        roles, unknown = [role or "cards" for role in roles], []
    rest = " ".join(unknown)
    if len(cards_in(rest)) >= 4 or has_suits(rest) or SIGNS["lost"].search(rest):
        return None
    has_cards = any(role in (*_HELD, "crib") for role in roles)
    if not (has_cards or "starter" in roles):
        return None
    for heading in unknown:
        if bears_on_the_count(heading) or not has_cards:
            raise ListError(f"The heading {quoted(heading)} is not understood: {KNOWN}.")
    if roles.count("points") > 1:
        roles = ["other" if role == "points" else role for role in roles]
    return Header(row.cells, roles, True)


def read_row(row: Row, header: Header, crib: bool, rules: RuleSet) -> Entry:
    if not header.has_cells:
        return read_entry(", ".join(row.filled), _lead(header.roles), crib, rules)
    if any(row.cells[len(header.roles) :]):
        raise ListError("It has more cells than the header, so its columns are unclear.")

    def under(*roles: str) -> str:
        cells = (cell for role, cell in zip(header.roles, row.cells, strict=False) if role in roles)
        return on_one_line(" ".join(SIGNS["note"].sub("", cell) for cell in cells))

    hand, cards, in_crib = under("hand"), under("cards"), under("cribCards")
    flag = under("crib")
    if not (SIGNS["yes"].fullmatch(flag) or SIGNS["no"].fullmatch(flag)):
        if not cards_in(flag):
            raise ListError(f"The crib column holds {quoted(flag)}: put yes or no there.")
        in_crib = f"{flag} {in_crib}"
    held = cards if _is_label(hand, f"{cards} {in_crib}") else under("hand", "cards")
    if held and in_crib:
        raise ListError("It holds both a hand and a crib: give each a line of its own.")
    is_crib = in_crib or SIGNS["yes"].fullmatch(flag) or SIGNS["crib"].search(under("kind", "hand"))
    held = re.sub(NUMBERING, "", held or in_crib)
    starter = _starter(header.roles, under("starter"), under("turn"), held)
    typed = read_listed(f"{held} {starter}", crib or bool(is_crib), rules)
    return Entry(typed, under("points"), under(*_UNREAD), [])


def _worded(text: str) -> Header | None:
    """A header such as "Starter Card 1 Card 2", in which every word must be known."""
    words = re.findall(r"[^\s|/+&]+(?: [0-9]+)?", text)
    if len(words) > _LONGEST_HEADER:
        return None
    if not _count_up(re.findall(r"\b[cC]([0-9]+)\b", text)):
        return None
    headings = []
    while words:
        starts = (words[:size] for size in range(_LONGEST_HEADING, 0, -1))
        start = next((each for each in starts if role_of(" ".join(each), HAND_HEADINGS)), None)
        if not start:
            return None
        headings.append(" ".join(start))
        words = words[len(start) :]
    roles = [role_of(heading, HAND_HEADINGS) for heading in headings]
    if not any(role in _HELD for role in roles):
        roles = ["cribCards" if role == "crib" else role for role in roles]
    # With no cells to go by, the starter must be at one end, and nothing else may hold cards.
    letters = {
        "hand": "h",
        "cards": "h",
        "cribCards": "c",
        "starter": "s",
        "turn": "s",
        "crib": "?",
    }
    order = "".join(letters.get(role, "") for role in roles)
    is_clear = re.fullmatch("s?(h+|c+)|(h+|c+)s", order)
    return Header(headings, roles, False) if is_clear else None


def _count_up(numbers: list[str]) -> bool:
    return numbers == [str(place + 1) for place in range(len(numbers))]


def _lead(roles: list[str]) -> str:
    first = next((role for role in roles if role in (*_HELD, *_STARTERS)), "")
    crib = "crib" if "cribCards" in roles else ""
    return f"{crib} starter" if first in _STARTERS else crib


def _is_label(hand: str, others: str) -> bool:
    """Beside columns that hold the cards, Hand holds a number or a name."""
    is_cards = has_suits(hand) or (len(cards_in(hand)) > 1 and not hand.isdigit())
    return not is_cards and len(cards_in(others)) >= 3


def _starter(roles: list[str], starter: str, turn: str, held: str) -> str:
    """Turn is the starter only if nothing else is, and if it is not the number of a turn."""
    if "starter" not in roles:
        if "turn" not in roles or (turn.isdigit() and has_suits(held)):
            return ""
        starter = turn
    if not starter:
        raise ListError("The starter column is empty.")
    if len(cards_in(starter)) > 1:
        raise ListError("The starter column holds more than one card.")
    return f"starter {starter}"
