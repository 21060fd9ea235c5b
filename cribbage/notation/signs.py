"""Tells the cards in a list from the words around them, even where they are mistyped."""

import re

from cribbage.engine.errors import UnreadableCardsError
from cribbage.notation.list_words import HAND_SIGNS
from cribbage.notation.tokens import Face, read_word, split_words

# ASCII, so that a word ends where it does in the browser.
SIGNS = {name: re.compile(each, re.IGNORECASE | re.ASCII) for name, each in HAND_SIGNS.items()}


def on_one_line(text: str) -> str:
    """A tab sets cards apart, as a comma does."""
    return " ".join(text.replace("\t", ", ").split())


def words_in(text: str) -> list[str]:
    return [word for word in split_words(text) if word != ","]


def cards_in(text: str) -> list[Face]:
    found = (token for word in words_in(text) for token in _read(word) or [])
    return [token for token in found if isinstance(token, Face) and token.rank]


def has_suits(text: str) -> bool:
    return any(face.suit for face in cards_in(text))


def looks_like_cards(text: str) -> bool:
    """So that a mistyped hand is an error, and never passes for a title."""
    typed, faces = words_in(text), len(cards_in(text))
    all_short = len(typed) >= 4 and all(len(word) <= 3 for word in typed)
    garbled = sum(bool(re.match("[0-9]+[^0-9]", word)) for word in typed) >= 3
    suited = len(SIGNS["suited"].findall(text))
    return suited >= 2 or all_short or garbled or faces >= 4 or 2 * faces > len(typed)


def is_prose(text: str) -> bool:
    """Whether it has a word, such as a name, that cannot be a card or a slip for one."""
    words = (word for word in words_in(text) if re.fullmatch("[^0-9]{3,}|[A-Z][a-z]", word))
    return any(_read(word) is None for word in words) and not looks_like_cards(text)


def bears_on_the_count(text: str) -> bool:
    return bool(SIGNS["crib"].search(text) or SIGNS["starter"].search(text))


def _read(word: str) -> list[Face | str] | None:
    try:
        return list(read_word(word))
    except UnreadableCardsError:
        return None
