"""Reads one line of a list: a hand, with any number before it and any points or note after it."""

import re
from typing import NamedTuple

from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import RuleSet
from cribbage.notation.list_words import NUMBERING
from cribbage.notation.reading import TypedHand, read_hand
from cribbage.notation.rows import ListError
from cribbage.notation.signs import SIGNS, bears_on_the_count, has_suits, is_prose, on_one_line
from cribbage.notation.text import quoted

_LOST_SUITS = "The suits were lost in saving: save the list as UTF-8, or write C, D, H and S."


class Entry(NamedTuple):
    """`points` are those that the list expects, as written. `aside` is the text left unread."""

    hand: TypedHand
    points: str
    aside: str
    notes: list[str]


def read_entry(text: str, lead: str, crib: bool, rules: RuleSet) -> Entry:
    """`lead` is what a header says of every line: "starter", "crib", both or neither."""
    text = on_one_line(text)
    aside = "".join(SIGNS["note"].findall(text))
    text, points = _without_claim(SIGNS["label"].sub(r"\1 ", SIGNS["note"].sub("", text)))
    try:
        # A number is a card wherever it can be one, as it is in a hand typed alone.
        return Entry(read_listed(f"{lead} {text}".strip(), crib, rules), points, aside, [])
    except CribbageError:
        cards, before, after = _trimmed(text)
        if not cards:
            raise
    numbers = [part for part in after if SIGNS["number"].fullmatch(part)]
    if not points and len(numbers) == 1:
        points = numbers[0]
        after.remove(points)
    unread = [part for part in before if not part.isdigit()] + after
    notes = [f"{quoted(part)} is not read." for part in unread]
    try:
        hand = read_listed(f"{lead} {cards}".strip(), crib, rules)
    except CribbageError as error:
        raise ListError(" ".join([str(error), *notes])) from None
    return Entry(hand, points, aside, notes)


def read_listed(cards: str, crib: bool, rules: RuleSet) -> TypedHand:
    if len(SIGNS["lost"].findall(cards)) >= 2:
        raise ListError(_LOST_SUITS)
    return read_hand(cards, crib, rules)


def _without_claim(text: str) -> tuple[str, str]:
    """The text, and the points that it states outright."""
    claims = list(SIGNS["claim"].finditer(SIGNS["assigned"].sub(_blanked, text)))
    if len(claims) != 1:
        return text, ""
    [claim] = claims
    return f"{text[: claim.start()]},{text[claim.end() :]}", claim[1] or claim[2]


def _blanked(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _trimmed(text: str) -> tuple[str, list[str], list[str]]:
    """The cards, and the numbers and words that are set apart before and after them."""
    text = re.sub(NUMBERING, "", text.strip())
    text = SIGNS["lastCard"].sub(r"\1,", SIGNS["numberFirst"].sub(r"\1,", text))
    pieces = SIGNS["pause"].split(text)
    parts, suited = [piece.strip() for piece in pieces[::2]], has_suits(text)
    kept = [place for place, part in enumerate(parts) if not _is_aside(part, suited)]
    if not kept:
        return "", [], []
    first, last = kept[0], kept[-1]
    cards = "".join(pieces[2 * first : 2 * last + 1])
    return cards, list(filter(None, parts[:first])), list(filter(None, parts[last + 1 :]))


def _is_aside(part: str, suited: bool) -> bool:
    if number := SIGNS["number"].fullmatch(part):
        # Among ranks alone, 7 and 4686 may be cards.
        return suited or int(number[1]) == 0 or 10 < int(number[1]) < 100
    if SIGNS["tag"].fullmatch(part):
        return suited
    is_telling = bears_on_the_count(part) or SIGNS["yes"].fullmatch(part)
    return not part or (is_prose(part) and not is_telling)
