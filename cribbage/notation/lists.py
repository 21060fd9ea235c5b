"""Reads a list of hands as people save one: plain lines, a table, or rows from a spreadsheet."""

from dataclasses import dataclass, field

from cribbage.engine.cards import Rank
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Kind
from cribbage.notation.columns import KNOWN, NO_HEADER, Header, header_in, read_row
from cribbage.notation.entries import Entry
from cribbage.notation.reading import TypedHand
from cribbage.notation.rows import ListError, Row, left_out, rows_of
from cribbage.notation.signs import SIGNS, is_prose, looks_like_cards
from cribbage.notation.text import quoted


@dataclass
class HandList:
    """Hands by line number. Every other line that holds anything is in `notes` or `errors`.

    A hand that may have been misread has a note too. `wrong` names the lines whose expected points
    are not what they score.
    """

    hands: dict[int, TypedHand] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)


class _HeaderError(ListError):
    """Nothing below it can be trusted."""

    def __init__(self, row: Row, cause: str = "") -> None:
        cause = cause or (
            f"{quoted(', '.join(row.filled))} is not understood as a header: {KNOWN}. "
            "If it is a title, put # before it."
        )
        super().__init__(f"Line {row.line}: {cause} The lines below it are not read.")


def read_list(
    text: str, crib: bool, rules: RuleSet, most: int | None = None, kinds: tuple[Kind, ...] = ()
) -> HandList:
    """A worksheet takes at `most` so many hands, and expects the points of its `kinds` alone."""
    reader = _Reader(crib, rules, kinds or tuple(Kind))
    found = reader.found
    for row in rows_of(text):
        try:
            reader.read(row)
        except _HeaderError as error:
            found.errors.append(str(error))
            break
        if most is not None and len(found.hands) + len(found.errors) > most:
            return HandList(errors=[f"Line {row.line}: A sheet takes at most {most:,} hands."])
    return found


class _Reader:
    def __init__(self, crib: bool, rules: RuleSet, kinds: tuple[Kind, ...]) -> None:
        self.found = HandList()
        self._crib, self._rules, self._kinds = crib, rules, kinds
        self._header = NO_HEADER
        # Since the last hand. Unless a header follows, any of them may be one that we do not know.
        self._titles: list[Row] = []
        self._crib_title: Row | None = None

    def read(self, row: Row) -> None:
        for below in range(row.line + 1, row.line + 1 + row.text.count("\n")):
            self._note(f"Line {below} is taken as part of a quoted cell on line {row.line}.")
        if header := _header_in(row):
            self._follow(header, row)
        elif SIGNS["comment"].match(row.filled[0]):
            self._note(f"{row.cited} is taken as a comment.")
        else:
            self._read_hand(row)

    def _follow(self, header: Header, row: Row) -> None:
        is_one_word = len(header.roles) == 1
        if is_one_word and len(self._header.roles) > 1:  # It heads a section, not the columns.
            self._take_as_title(row)
            return
        if self._crib_title and not header.names_the_crib:
            raise _HeaderError(self._crib_title)
        self._header, self._titles = header, []
        self._crib_title = row if is_one_word and header.names_the_crib and not self._crib else None
        self._note(" ".join([f"{row.cited} is taken as a header.", *left_out(header.unread)]))

    def _read_hand(self, row: Row) -> None:
        try:
            entry = read_row(row, self._header, self._crib, self._rules)
        except CribbageError as error:
            if self._is_title(row):
                self._take_as_title(row)
                return
            self._check_titles(row)
            self.found.errors.append(f"Line {row.line}: {error}")
            return
        self._check_titles(row)
        self.found.hands[row.line] = entry.hand
        for note in _notes_on(entry):
            self._note(f"{row.cited}: {note}")
        self._check_points(row, entry)

    def _is_title(self, row: Row) -> bool:
        text = " ".join(row.filled)
        if not (self.found.hands or self.found.errors or self._header.roles):
            is_hand = looks_like_cards(text) or SIGNS["lost"].search(text)
            return not is_hand or bool(SIGNS["numberedCard"].search(text))
        is_total = SIGNS["total"].fullmatch(text)
        is_words = len(row.filled) == 1 or not self._header.has_cells
        return bool(is_total) or (is_words and is_prose(text) and not SIGNS["suited"].search(text))

    def _take_as_title(self, row: Row) -> None:
        self._titles.append(row)
        self._note(f"{row.cited} is taken as a title.")

    def _check_titles(self, hand: Row) -> None:
        for title in self._titles:
            text = " ".join(title.filled)
            has_columns = len(title.filled) == len(hand.filled) > 1 and not self._header.has_cells
            telling = ("starter", "numberedCard", *(() if self._crib else ("crib",)))
            if has_columns or any(SIGNS[sign].search(text) for sign in telling):
                self.found.notes.remove(f"{title.cited} is taken as a title.")
                raise _HeaderError(title)
        self._titles, self._crib_title = [], None

    def _check_points(self, row: Row, entry: Entry) -> None:
        if not entry.points:
            return
        number = SIGNS["number"].fullmatch(entry.points)
        if not number:
            self._note(f"{row.cited}: {quoted(entry.points)} is not a number, so is not checked.")
            return
        found = entry.hand.score.combinations
        expected = int(number[1])
        points = sum(each.points for each in found if each.kind in self._kinds)
        said = f"{row.cited}: The list says {expected}, but it scores {points}"
        if points != entry.hand.score.points:
            said += " in this topic"
        if Kind.FLUSH in self._kinds and points < expected <= points + _most_for_suits(entry.hand):
            self._note(f"{said} without flush and nobs, which need suits.")
        elif expected != points:
            self.found.wrong.append(f"{said}.")

    def _note(self, note: str) -> None:
        self.found.notes.append(note)


def _header_in(row: Row) -> Header | None:
    # A lone # heads a column of numbers.
    is_comment = SIGNS["comment"].match(row.filled[0]) and row.filled[0] != "#"
    try:
        header = header_in(row)
    except ListError as error:
        if is_comment:
            return None
        raise _HeaderError(row, str(error)) from None
    # A comment is a header only if it can be nothing else, as in "# Starter, Hand".
    if header and is_comment and ("" in header.roles or len(header.roles) == 1):
        return None
    return header


def _notes_on(entry: Entry) -> list[str]:
    notes = [*entry.notes, *filter(None, [entry.hand.doubt])]
    if SIGNS["crib"].search(entry.aside) and not entry.hand.crib:
        notes.append("It is counted as a hand. If it is a crib, write crib before its cards.")
    return notes


def _most_for_suits(typed: TypedHand) -> int:
    """What suits could add to a hand that was given without them."""
    if typed.suited:
        return 0
    ranks, points = [card.rank for card in typed.hand], typed.rules.points
    flush = points.flush * (len(ranks) + 1) if len(set(ranks)) == len(ranks) else 0
    return flush + (points.nobs if Rank.JACK in ranks else 0)
